"""Show of Hands: 30 seats vote, the teacher sets the pace, and the wall shows a tally."""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.shared import Game, Shortage, Step, Summary, require, with_item

ROUNDS = 2


class State(Struct, frozen=True):
    seed: str
    words: tuple[str, ...]
    votes: tuple[str, ...]
    round: int = 1
    present: str = ""

    @property
    def is_over(self):
        return self.round > ROUNDS


class View(Struct, frozen=True):
    screen: str
    word: str = ""
    vote: str = ""
    count: int = 0


def apply(state, move):
    match move.kind:
        case "vote":
            require(move.seat is not None)
            return replace(state, votes=with_item(state.votes, move.seat, move.text("vote"))), ()
        case "advance":
            return replace(state, round=state.round + 1, votes=("",) * len(state.votes)), ()
        case "present":
            return replace(state, present=move.text("seats")), ()
        case "end":
            return replace(state, round=ROUNDS + 1), ()
    return state, ()


def view(state, audience):
    vote = state.votes[audience] if isinstance(audience, int) else ""
    return View("vote" if isinstance(audience, int) else "tally", state.words[state.round - 1], vote)


def tally(states):
    return View("tally", count=sum(state.votes.count("yes") for state in states.values()))


GAME = Game(
    key="hands",
    title="Show of Hands",
    blurb="Do you know this word?",
    art="pencil",
    leader_title="",
    deck_kinds=("words",),
    min_seats=1,
    max_seats=30,
    usual_seats=30,
    usual_minutes=0,
    house_rules=(),
    rulings=(),
    state_type=State,
    dealt=("words",),
    has_computer_players=False,
    shortages=lambda cards, seats, accent: [] if cards["words"] else [Shortage("words", 0, 1, True)],
    start=lambda setup: State(
        setup.seed, (setup.cards["words"][0].word,) * (ROUNDS + 1), ("",) * setup.seats
    ),
    apply=apply,
    step=lambda state: Step(f"{state.round}-vote", teacher="" if state.is_over else "Next word"),
    summary=lambda state: Summary(
        "Voting", state.round, ROUNDS, (), (), None, len(state.votes), False, False, state.is_over
    ),
    view=view,
    tile=lambda state: tally({1: state}),
    projector=tally,
    knowledge=lambda state: None,
    slides=lambda state: (),
)
