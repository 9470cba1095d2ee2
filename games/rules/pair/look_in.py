"""What the teacher sees on looking in at a table of Perfect Pair."""

from msgspec import Struct
from msgspec.structs import replace

from games.rules.authors import Author
from games.rules.pair.ruling_log import outcome, with_log
from games.rules.pair.rulings import unapproved
from games.rules.pair.screening import is_held
from games.rules.pair.state import FORGOTTEN, Answer, Round, State
from games.rules.shared import gettext_noop as _

UNDO = {
    "merge": _("Undo merge"),
    "split": _("Undo split"),
    "strike": _("Undo strike"),
    "approve": _("Hide again"),
}


class Mark(Struct, frozen=True):
    """A badge that says what has become of an answer."""

    label: str
    tone: str = "neutral"
    # Follow the label, and are not translated.
    words: str = ""


SPLIT = Mark(_("Split off"))
STRUCK = Mark(_("Struck"), "error")
BLOCKED = Mark(_("Hidden: blocked word"), "warning")
UNREAD = Mark(_("Hidden: not approved"), "warning")
APPROVED = Mark(_("Approved"), "success")
ERASED = Mark(_("Erased"))
PASSED = Mark(_("Passed"))
THINKING = Mark(_("Still thinking"))


class Undo(Struct, frozen=True):
    label: str
    ruling: int


class Row(Struct, frozen=True):
    """One seat's answer, and what the teacher can do about it."""

    seat: int
    word: str
    marks: tuple[Mark, ...]
    points: int = 0
    struck: bool = False
    # A seat and a word for each other set of matching answers.
    merge_with: tuple[tuple[int, str], ...] = ()
    can_split: bool = False
    can_show: bool = False
    undo: Undo | None = None
    # None while the seat is still thinking.
    by: Author | None = None


class PlayedRound(Struct, frozen=True):
    # From 0, as rulings name it.
    index: int
    cue: str
    rows: tuple[Row, ...]

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def marks(self) -> list[Mark]:
        """For the heading, so that the teacher need not open every round to find a ruling."""
        found = (mark for row in self.rows for mark in row.marks if mark not in (PASSED, APPROVED))
        return list(dict.fromkeys(Mark(_("Merged")) if mark.words else mark for mark in found))


class Overview(Struct, frozen=True):
    # These two are empty unless a round is being answered.
    cue: str
    so_far: tuple[Row, ...]
    newest_first: tuple[PlayedRound, ...]
    screen: str = "teacher"


class ToApprove(Struct, frozen=True):
    words: tuple[str, ...]
    round_index: int
    screen: str = "to_approve"


def tile(state: State) -> ToApprove | None:
    """Every answer is in by now, so a teacher who has a seat learns nothing early."""
    return ToApprove(unapproved(state), state.round - 1) if state.phase == "approve" else None


def overview(state: State) -> Overview:
    rounds = tuple(
        PlayedRound(index, played.cue, _rows(state, with_log(state, played)))
        for index, played in reversed(list(enumerate(state.played)))
    )
    if state.phase not in ("answer", "approve"):
        return Overview("", (), rounds)
    so_far = tuple(_credited(_open_row(seat, answer), answer) for seat, answer in enumerate(state.answers))
    return Overview(state.cue.text, so_far, rounds)


def _credited(row: Row, answer: Answer | None) -> Row:
    if answer is None:
        return row
    by = answer.by or Author(row.seat)
    return replace(row, by=by, points=0 if by.stand_in else row.points)


def _open_row(seat: int, answer: Answer | None) -> Row:
    if answer is None or not answer.word:
        return Row(seat, "", (PASSED if answer else THINKING,))
    marks = (STRUCK,) if answer.struck else (UNREAD,) if answer.hidden else ()
    return Row(seat, answer.word, marks, struck=answer.struck)


def _rows(state: State, played: Round) -> tuple[Row, ...]:
    standing = outcome(played).rulings
    rows = (_row(state, played, seat, numbers) for seat, numbers in enumerate(standing))
    return tuple(map(_credited, rows, played.answers))


def _row(state: State, played: Round, seat: int, rulings: list[int]) -> Row:
    answer = played.answers[seat]
    if not answer.word:
        return Row(seat, "", (PASSED,))
    kinds = [played.rulings[number].kind for number in rulings]
    undo = Undo(UNDO[kinds[-1]], rulings[-1]) if rulings else None
    cover = _cover_marks(state, played, answer)
    if answer.struck:
        return Row(seat, answer.word, (STRUCK, *cover), struck=True, undo=undo)
    others = {at: one for at, one in enumerate(played.answers) if one.word and not one.struck and at != seat}
    matches = {at: one.word for at, one in others.items() if one.group == answer.group}
    merged = [word for at, word in matches.items() if played.as_written[at] != played.as_written[seat]]
    if merged:
        grouping: tuple[Mark, ...] = (Mark(_("Merged with"), words=", ".join(dict.fromkeys(merged))),)
    else:
        grouping = (SPLIT,) if "split" in kinds and not matches else ()
    rivals: dict[str, tuple[int, str]] = {}
    for at, one in others.items():
        if at not in matches:
            rivals.setdefault(one.group, (at, one.word))
    return Row(
        seat=seat,
        word=answer.word,
        marks=(*grouping, *cover),
        points=played.points[seat],
        merge_with=tuple(rivals.values()),
        can_split=bool(matches),
        can_show=UNREAD in cover,
        undo=undo,
    )


def _cover_marks(state: State, played: Round, answer: Answer) -> tuple[Mark, ...]:
    """Whether classmates see the word, and why."""
    if answer.word == FORGOTTEN:
        return (ERASED,)
    if answer.hidden:
        return (BLOCKED if is_held(state.words, state.card_of(played), answer.word) else UNREAD,)
    return (APPROVED,) if answer.approved else ()
