"""The teacher's say over answers. Totals are sums over the rounds played, so they follow."""

from msgspec.structs import replace

from decks.cards import Cue
from games.rules.pair.answers import answer_of, is_blocked, is_held, is_listed
from games.rules.pair.state import Answer, Round, State, scored
from games.rules.shared import Move, WordLists, require, with_item

FORGOTTEN = "?"


def rule(state: State, move: Move) -> State:
    number = move.index("round", len(state.played))
    played = state.played[number]
    answers = played.answers
    seat = move.index("seat", len(answers))
    answer = answers[seat]
    require(answer.word)
    match move.kind:
        case "merge":
            other = answers[move.index("other", len(answers))]
            require(other.word)
            answers = tuple(replace(a, group=other.group) if a.group == answer.group else a for a in answers)
        case "split":
            answers = with_item(answers, seat, replace(answer, group=_unused_group(answers)))
        case "strike":
            answers = with_item(answers, seat, replace(answer, struck=True))
        case _ if answer.word == FORGOTTEN:
            answers = with_item(answers, seat, replace(answer, struck=False))
        case _:
            answers = with_item(answers, seat, answer_of(state, answer.word, answer.tag))
    return replace(
        state, played=with_item(state.played, number, scored(played.cue, played.selector, answers))
    )


def unapproved(state: State) -> tuple[str, ...]:
    return tuple(sorted({one.word for one in state.answers if one and one.hidden and not one.struck}))


def vet(state: State, word: str, approved: bool) -> State:
    require(word in unapproved(state))
    answers = tuple(
        replace(one, hidden=not approved, struck=not approved) if one and one.word == word else one
        for one in state.answers
    )
    return replace(state, answers=answers)


def with_lists(state: State, lists: WordLists) -> State:
    """New lists reach the answers that are already in, as well as those to come."""
    state = replace(state, words=lists)
    answers = tuple(answer and _screened(state, answer) for answer in state.answers)
    return replace(state, answers=answers, played=tuple(_covered(played, lists) for played in state.played))


def _screened(state: State, answer: Answer) -> Answer | None:
    if any(word and is_held(state, word) for word in (answer.word, answer.suggestion)):
        # While there is still time, the player is asked for another word.
        return None if state.phase == "answer" else replace(answer, hidden=True, struck=True)
    if answer.hidden and not answer.struck and is_listed(state, answer.word):
        return replace(answer, hidden=False)
    return answer


def _covered(played: Round, lists: WordLists) -> Round:
    cue = Cue.from_text(played.cue)
    answers = (
        replace(answer, hidden=True) if answer.word and is_blocked(lists, cue, answer.word) else answer
        for answer in played.answers
    )
    return replace(played, answers=tuple(answers))


def forget(state: State, seat: int) -> State:
    """Erase one seat's words. Everyone keeps their points."""
    if seat >= state.seats:
        return state
    rounds = tuple(replace(played, answers=_without(state, played.answers, seat)) for played in state.played)
    current = with_item(state.answers, seat, Answer() if state.phase == "approve" else None)
    return replace(state, played=rounds, answers=current)


def _without(state: State, answers: tuple[Answer, ...], seat: int) -> tuple[Answer, ...]:
    if seat >= len(answers) or not (own := answers[seat]).word:
        return answers
    answers = with_item(answers, seat, Answer(FORGOTTEN, own.group, own.tag, own.struck, hidden=True))
    # A group is named after a word, which must go unless someone else wrote it too.
    name = answer_of(state, own.word, None).group
    if any(answer_of(state, other.word, None).group == name for other in answers):
        return answers
    unused = _unused_group(answers)
    return tuple(replace(answer, group=unused) if answer.group == name else answer for answer in answers)


def _unused_group(answers: tuple[Answer, ...]) -> str:
    # No answer starts with a space, so these never match one by chance.
    used = {answer.group for answer in answers}
    return next(group for number in range(len(answers) + 1) if (group := f" {number}") not in used)
