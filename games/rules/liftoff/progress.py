"""How long each phase lasts, and what anyone may know of a crew."""

from games.rules.liftoff.state import State
from games.rules.shared import Step, Summary
from games.rules.shared import gettext_noop as _

LAUNCH_SECONDS = 4
LANDING_SECONDS = 30
PHASES = {"launch": _("Lifting off"), "flight": _("Flying"), "landing": _("Landed"), "over": _("Finished")}


def step(state: State) -> Step:
    """A flight and its landing are one step, so that a word sent just as the rocket lands still counts."""
    key = "over" if state.phase == "over" else f"leg-{state.leg}"
    if state.phase == "over" or not state.aboard or (state.phase == "landing" and state.alone):
        return Step(key, part="waiting")
    seconds = {"launch": LAUNCH_SECONDS, "flight": state.rules.leg_seconds, "landing": LANDING_SECONDS}
    return Step(key, seconds=seconds[state.phase], part=state.phase)


def summary(state: State) -> Summary:
    return Summary(
        phase=PHASES[state.phase],
        round=state.leg,
        rounds=state.rules.legs,
        scores=(),
        waiting=(),
        leader=None,
        seats=len(state.seats),
        can_add_seat=state.can_add_seat,
        last_round=state.last_round,
        over=state.phase == "over",
    )
