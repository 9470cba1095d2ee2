"""Which planets a session can reach (L7), and which of them a crew votes on."""

from collections.abc import Sequence

from games.rules.dice import Dice
from games.rules.liftoff.planets import PLANETS
from games.rules.liftoff.state import State

PLANETS_ON_A_CHART = 6
# However often a class plays, so that the collection lasts a school year.
NEW_IN_A_WEEK = 4
ON_THE_BALLOT = 2


def chart_for(found: Sequence[str], shared_seed: str) -> tuple[str, ...]:
    """The next planets that the class has not found, and some old friends."""
    dice, known = Dice(shared_seed, "chart"), set(found)
    unfound = [key for key in PLANETS if key not in known]
    old = dice.shuffled(key for key in PLANETS if key in known)
    chosen = [*unfound[:NEW_IN_A_WEEK], *old, *unfound[NEW_IN_A_WEEK:]][:PLANETS_ON_A_CHART]
    return tuple(dice.shuffled(chosen))


def ballot(state: State) -> list[str]:
    if state.is_last_leg:
        return []
    visited = {state.destination, *(visit.planet for visit in state.visits)}
    return on_offer(
        [key for key in state.chart if key not in visited], state.new_planets, state.seed, state.leg
    )


def on_offer(planets: Sequence[str], new_planets: Sequence[str], seed: str, leg: int) -> list[str]:
    """The first is a new planet while there are any."""
    first, *rest = sorted(Dice(seed, "first", leg).shuffled(planets), key=lambda key: key not in new_planets)
    return [first, *Dice(seed, "rest", leg).shuffled(rest)][:ON_THE_BALLOT]
