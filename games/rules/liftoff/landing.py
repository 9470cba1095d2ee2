"""The landing (L6): a sort, a creature and a vote."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from msgspec.structs import replace

from decks.cards import Accent
from decks.clues import words_in
from decks.spelling import sort_heading
from games.rules.dice import Dice
from games.rules.liftoff.chart import ballot
from games.rules.liftoff.lesson import features_first
from games.rules.liftoff.planets import PLANETS
from games.rules.liftoff.state import Cargo, State
from games.rules.liftoff.tank import CARGO_BONUS
from games.rules.shared import Events, Move, Shown, require

CARDS_EACH = 3
MOST_CRATES = 3
# A vote where there is nowhere left to fly.
READY = "ready"


def join(state: State, number: int) -> tuple[State, Events]:
    """Each player sorts their own words into the crew's hold, so nobody sees a crewmate's list."""
    seat, entries = state.seats[number], state.queues[number].entries
    words = Dice(state.seed, "cargo", state.leg).shuffled({entries[place].word for place in seat.finished})
    features = features_first(words, state.accent, state.queues[number].features)
    cargo = _cargo_of(words, features, state.accent, Dice(state.seed, "cards", state.leg))
    planet = PLANETS[state.destination]
    shown = {*(word for word, _heading in cargo.cards), *words_in(planet.creature, planet.fact)}
    state = state.with_seat(number, replace(seat, cargo=cargo, turn=seat.turn + 1))
    return state, (Shown(number, tuple(sorted(shown))),)


def _cargo_of(words: Sequence[str], features: Sequence[str], accent: Accent, dice: Dice) -> Cargo:
    """By the first feature that splits the words. With none, there is nothing to sort."""
    # A homophone's heading is the word itself, beside a twin that may still be asked.
    for feature in (key for key in features if key != "homophone"):
        crates: dict[str, list[tuple[str, str]]] = {}
        for word in words:
            if heading := sort_heading(word, feature, accent):
                crates.setdefault(heading, []).append((word, heading))
        if len(crates) > 1:
            in_turn = chain.from_iterable(zip_longest(*list(crates.values())[:MOST_CRATES]))
            return Cargo(feature, tuple(dice.shuffled([card for card in in_turn if card][:CARDS_EACH])))
    return Cargo()


def crates(cargo: Cargo) -> list[str]:
    return sorted({heading for _word, heading in cargo.cards})


def sort(state: State, number: int, move: Move) -> State:
    """A wrong crate costs only another tap, and is not logged."""
    seat = state.seats[number]
    cargo = seat.cargo or Cargo()
    require(not cargo.is_loaded)
    headings = crates(cargo)
    if headings[move.index("crate", len(headings))] != cargo.cards[cargo.loaded][1]:
        return state.with_seat(number, replace(seat, cargo=replace(cargo, slipped=True)))
    cargo = replace(cargo, loaded=cargo.loaded + 1, slipped=False)
    return state.with_seat(number, replace(seat, cargo=cargo, turn=seat.turn + 1))


def with_cargo_bonus(state: State) -> State:
    """It comes when half the crew have sorted, so that it never hangs on the slowest."""
    done = [seat for seat in state.aboard if seat.cargo and seat.cargo.is_loaded and seat.finished]
    if state.phase != "landing" or state.cargo_loaded or not done or 2 * len(done) < len(state.aboard):
        return state
    bonus = max(1, round(state.tank.size * CARGO_BONUS))
    return replace(state, cargo_loaded=True, tank=replace(state.tank, fuel=state.tank.fuel + bonus))


def vote(state: State, number: int, move: Move) -> State:
    seat = state.seats[number]
    require(seat.cargo and seat.cargo.is_loaded)
    choices = ballot(state)
    chosen = choices[move.index("planet", len(choices))] if choices else READY
    return state.with_seat(number, replace(seat, vote=chosen))


def everyone_has_voted(state: State) -> bool:
    return state.phase == "landing" and bool(state.aboard) and all(seat.vote for seat in state.aboard)


def winner(state: State) -> str:
    """A tie goes to the first on the ballot."""
    votes = [seat.vote for seat in state.seats]
    return max(ballot(state), key=votes.count)
