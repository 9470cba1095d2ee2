"""Echo, a tiny third game: everyone copies a word, and a true copy scores a point."""

from msgspec import Struct
from msgspec.structs import replace

from decks.cards import HomophoneSet, Word
from games.rules.shared import Game, Move, Shortage, Spelt, Step, Summary, Wait, require, with_item


class State(Struct, frozen=True):
    seed: str
    word: str
    copies: tuple[str | None, ...]
    ended: bool = False


class View(Struct, frozen=True):
    word: str
    screen: str


def waiting(state):
    return tuple(seat for seat, copy in enumerate(state.copies) if copy is None and not state.ended)


def apply(state, move):
    if move.seat is None:
        return replace(state, ended=state.ended or move.kind == "end"), ()
    require(move.kind == "copy" and move.seat in waiting(state))
    typed = move.text("word")
    spelt = Spelt(state.word, HomophoneSet((Word(state.word),)), typed, "", "copied")
    return replace(state, copies=with_item(state.copies, move.seat, typed)), (spelt,)


def summary(state):
    scores = tuple(int(copy == state.word) for copy in state.copies)
    return Summary(
        "Copying", 1, 1, scores, waiting(state), None, len(scores), False, True, not waiting(state)
    )


def computer_player(view, knowledge, dice, standing_in):
    yield Move("copy", fields={"word": "oops"})


GAME = Game(
    key="echo",
    title="Echo",
    blurb="Copy the word.",
    art="pencil",
    leader_title="",
    deck_kinds=("words",),
    min_seats=2,
    max_seats=2,
    usual_seats=2,
    usual_minutes=5,
    house_rules=(),
    rulings=(),
    state_type=State,
    shortages=lambda cards, seats, accent: [] if cards["words"] else [Shortage("words", 0, 1, True)],
    start=lambda setup: State(setup.seed, setup.cards["words"][0].word, (None,) * setup.seats),
    apply=apply,
    step=lambda state: Step(
        "1-copy" if waiting(state) else "1-over", dict.fromkeys(waiting(state), Wait("copy"))
    ),
    summary=summary,
    view=lambda state, audience: View(state.word, "copy" if isinstance(audience, int) else "teacher"),
    knowledge=lambda state: None,
    slides=lambda state: (),
)
