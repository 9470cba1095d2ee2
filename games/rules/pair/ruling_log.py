"""A revealed round is its answers as written, plus a list of rulings.

Every change replays the list from the start, so a ruling that is undone leaves no trace.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from decks.blanks import matching_form
from games.rules.pair.screening import is_held, needs_approval
from games.rules.pair.state import FORGOTTEN, Answer, Round, Ruling, State, scored


class Outcome(Struct):
    """What a round's rulings add up to."""

    # By seat. Answers match when these are equal.
    groups: list[int]
    struck: set[int]
    approved: set[int]
    # By seat, the numbers of the rulings that bear on its answer, oldest first. Undo takes the last.
    rulings: list[list[int]]


def outcome(played: Round) -> Outcome:
    """For a round that has its log."""
    seats = range(len(played.answers))
    result = Outcome(list(played.as_written), set(), set(), [[] for _ in seats])
    for number, ruling in enumerate(played.rulings):
        if ruling.undone:
            continue
        touched = {ruling.seat}
        match ruling.kind:
            case "merge":
                moved, joined = result.groups[ruling.seat], result.groups[ruling.other]
                result.groups = [joined if group == moved else group for group in result.groups]
                members = {seat for seat in seats if result.groups[seat] == joined}
                touched |= {ruling.other} | (members - result.struck)
            case "split":
                result.groups[ruling.seat] = len(seats) + number
            case "strike":
                result.struck.add(ruling.seat)
            case "approve":
                word = played.answers[ruling.seat].word
                touched = {seat for seat in seats if played.answers[seat].word == word}
                result.approved |= touched
        for seat in touched:
            result.rulings[seat].append(number)
    return result


def replayed(state: State, played: Round) -> Round:
    """With the answers and points that follow from its log and the teacher's lists."""
    result, card = outcome(played), state.card_of(played)

    def is_hidden(seat: int, word: str) -> bool:
        is_unread = seat not in result.approved and needs_approval(state, card, word)
        return word == FORGOTTEN or is_unread or is_held(state.words, card, word)

    answers = tuple(
        replace(
            answer,
            # A number and not the word, so that erasing a word leaves no copy of it.
            group=str(result.groups[seat]),
            struck=seat in result.struck,
            approved=seat in result.approved,
            hidden=is_hidden(seat, answer.word),
        )
        if answer.word
        else answer
        for seat, answer in enumerate(played.answers)
    )
    return replace(played, answers=answers, points=scored(played.cue, played.selector, answers).points)


def with_log(state: State, played: Round) -> Round:
    """Start the round's log, if it has none, with the rulings that its answers already show.

    Those were made before the reveal, or stored by a release that kept no log.
    """
    if played.as_written:
        return played
    forms = [_written_form(state, answer) for answer in played.answers]
    rulings = (*_approvals(state, played), *_regroupings(played.answers, forms), *_strikes(played.answers))
    return replace(played, as_written=tuple(map(forms.index, forms)), rulings=rulings)


def _written_form(state: State, answer: Answer) -> str:
    return answer.group if answer.word == FORGOTTEN else matching_form(answer.word, state.rules.plurals)


def _approvals(state: State, played: Round) -> Iterator[Ruling]:
    if not state.rules.approve:
        return
    card = state.card_of(played)
    shown = {
        answer.word: seat
        for seat, answer in enumerate(played.answers)
        if answer.approved or (not answer.hidden and needs_approval(state, card, answer.word))
    }
    yield from (Ruling("approve", seat) for seat in shown.values())


def _regroupings(answers: tuple[Answer, ...], forms: list[str]) -> Iterator[Ruling]:
    """Splits, then merges, that turn the answers as written into the groups that they are in."""
    # One seat for each set of answers that is still together after the splits.
    leaders: list[int] = []
    for seat, answer in enumerate(answers):
        same_word = [other for other, form in enumerate(forms) if form == forms[seat]]
        stayed = next((other for other in same_word if answers[other].group == forms[seat]), same_word[0])
        if answer.group != answers[stayed].group:
            yield Ruling("split", seat)
            leaders.append(seat)
        elif seat == stayed:
            leaders.append(seat)
    first_in_group: dict[str, int] = {}
    for seat in leaders:
        if (first := first_in_group.setdefault(answers[seat].group, seat)) != seat:
            yield Ruling("merge", seat, first)


def _strikes(answers: tuple[Answer, ...]) -> Iterator[Ruling]:
    return (Ruling("strike", seat) for seat, answer in enumerate(answers) if answer.struck)
