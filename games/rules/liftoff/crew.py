"""Who is aboard: the deal, latecomers, and people who come and go."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from decks.cards import Accent
from decks.text import normalise
from games.rules.dice import Dice
from games.rules.liftoff import tank
from games.rules.liftoff.chart import chart_for, on_offer
from games.rules.liftoff.queues import held_by_others, queue_for, some_of, with_next_word
from games.rules.liftoff.state import HouseRules, Seat, State, Tank
from games.rules.shared import (
    NOT_NOW,
    Cards,
    Learner,
    Move,
    OwnWord,
    Refused,
    Setup,
    Shortage,
    require,
    words_of,
)

# A practice round is one short hop.
PRACTICE = HouseRules(legs=1, leg_seconds=60)


def shortages(cards: Cards, seats: int, accent: Accent) -> list[Shortage]:
    """One word is enough, because new words follow it."""
    return [] if _table_words(cards) else [Shortage("words", 0, 1, blocking=True)]


def _table_words(cards: Cards) -> list[OwnWord]:
    return words_of(cards.get("words") or cards.get("homophones", ()))


def start(setup: Setup) -> State:
    rules = PRACTICE if setup.practice else msgspec.convert(setup.house_rules, HouseRules)
    chart = chart_for(setup.found, setup.shared_seed)
    new_planets = tuple(key for key in chart if key not in setup.found)
    state = State(
        seed=setup.seed,
        rules=rules,
        accent=setup.accent,
        alone=setup.alone,
        chart=chart,
        new_planets=new_planets,
        words=tuple(some_of(_table_words(setup.cards), Dice(setup.shared_seed, "words"))),
        queues=(),
        seats=(),
        tank=Tank(1, 1),
        destination=on_offer(chart, new_planets, setup.seed, 0)[0],
        blocked=setup.words.blocked,
    )
    for number in range(setup.seats):
        state = _seated(state, number, setup.learners.get(number, Learner()), present=True)
    return replace(state, tank=tank.empty_tank(state.seats))


def _seated(state: State, number: int, learner: Learner, present: bool) -> State:
    """A new seat, or an old one with nothing left of whoever had it."""
    turn = state.seats[number].turn if number < len(state.seats) else 0
    queue = queue_for(learner, state.words, Dice(state.seed, number, turn), state.accent, state.blocked)
    seat = tank.new_seat(learner, state.rules)
    seat = replace(seat, present=present, missed_some=state.phase != "launch", turn=turn)
    state = replace(
        state,
        queues=(*state.queues[:number], queue, *state.queues[number + 1 :]),
        seats=(*state.seats[:number], seat, *state.seats[number + 1 :]),
    )
    return with_next_word(state, number, seat)


def add_seat(state: State) -> State:
    require(state.can_add_seat)
    return _seated(state, len(state.seats), Learner(), present=False)


def newcomer(state: State, move: Move) -> State:
    number = move.index("seat", len(state.seats))
    try:
        learner = msgspec.json.decode(move.text("learner"), type=Learner)
    except msgspec.DecodeError:
        raise Refused(NOT_NOW) from None
    return _with_tank_resized(_seated(state, number, learner, state.seats[number].present))


def forget(state: State, move: Move) -> State:
    """Their queue goes too, because their review words tell what they once missed."""
    number = move.index("seat", len(state.seats))
    return _seated(state, number, Learner(), state.seats[number].present)


def with_present(state: State, numbers: Collection[str]) -> State:
    for number in range(len(state.seats)):
        seat = state.seats[number]
        if seat.present != (str(number) in numbers):
            missed_some = seat.missed_some or state.phase == "flight"
            state = _back_or_gone(
                state, number, replace(seat, present=not seat.present, missed_some=missed_some)
            )
    return _with_tank_resized(state)


def _back_or_gone(state: State, number: int, seat: Seat) -> State:
    """A crewmate may have been given their word while they were away."""
    is_taken = normalise(state.entry(number).word) in held_by_others(state, number)
    if seat.present and is_taken:
        seat = replace(seat, passed_over=(seat.held, *seat.passed_over), asked=seat.asked - 1)
        return with_next_word(state, number, seat)
    return state.with_seat(number, seat)


def _with_tank_resized(state: State) -> State:
    if state.phase == "launch" and state.aboard:
        return replace(state, tank=tank.empty_tank(state.aboard))
    if state.phase == "flight" and state.aboard:
        return replace(state, tank=tank.resized(state.tank, state.aboard))
    return state
