"""The teacher's say over answers. Totals are sums over the rounds played, so they follow."""

from msgspec.structs import replace

from games.rules.pair.answers import answer_of
from games.rules.pair.state import Answer, State, scored
from games.rules.shared import Move, require, with_item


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


def forget(state: State, seat: int) -> State:
    """Erase one seat's words. Everyone keeps their points."""
    rounds = []
    for played in state.played:
        answers = played.answers
        if seat < len(answers) and (own := answers[seat]).word:
            group = _unused_group(answers)
            answers = tuple(replace(a, group=group) if a.group == own.group else a for a in answers)
            answers = with_item(answers, seat, Answer("?", group, own.tag, own.struck, hidden=True))
        rounds.append(replace(played, answers=answers))
    current = with_item(state.answers, seat, Answer() if state.phase == "approve" else None)
    return replace(state, played=tuple(rounds), answers=current)


def _unused_group(answers: tuple[Answer, ...]) -> str:
    # No answer has a digit, so these never match one by chance.
    used = {answer.group for answer in answers}
    return next(group for group in map(str, range(len(answers) + 1)) if group not in used)
