"""The teacher's say over answers. Totals are sums over the rounds played, so they follow.

Each move names what it is about, so one that arrives twice changes nothing the second time.
"""

from msgspec.structs import replace

from games.rules.authors import is_erased
from games.rules.pair.ruling_log import outcome, replayed, with_log
from games.rules.pair.screening import is_held, is_listed
from games.rules.pair.state import FORGOTTEN, Answer, Round, Ruling, State
from games.rules.shared import Move, WordLists, require, with_item
from games.rules.shared import gettext_noop as _

ALREADY_SHOWN = _("That word has been shown already. You can strike it under Look in.")
ALREADY_STRUCK = _("That word has been struck already. You can undo that under Look in.")
BLOCKED = _("That word is blocked. To show it, change your list under Allow or block words.")


def rule(state: State, move: Move) -> State:
    """Merge, split or strike an answer in a round that has been revealed."""
    number, played = _round_named(state, move)
    seat = _seat_named(played, move, "seat")
    groups = [answer.group for answer in played.answers]
    match move.kind:
        case "merge":
            other = _seat_named(played, move, "other")
            ruling, is_new = Ruling("merge", seat, other), groups[seat] != groups[other]
        case "split":
            ruling, is_new = Ruling("split", seat), groups.count(groups[seat]) > 1
        case _:
            ruling, is_new = Ruling("strike", seat), not played.answers[seat].struck
    return _with_rulings(state, number, played, (*played.rulings, ruling)) if is_new else state


def undo(state: State, move: Move) -> State:
    """Take back the latest ruling on an answer, for every answer that it changed."""
    number, played = _round_named(state, move)
    standing = outcome(played).rulings[_seat_named(played, move, "seat")]
    if not standing or move.text("ruling") not in ("", str(standing[-1])):
        return state
    undone = replace(played.rulings[standing[-1]], undone=True)
    return _with_rulings(state, number, played, with_item(played.rulings, standing[-1], undone))


def unapproved(state: State) -> tuple[str, ...]:
    return tuple(sorted({one.word for one in state.answers if one and one.hidden and not one.struck}))


def vet(state: State, move: Move) -> State:
    """Show or strike a word that needs approval, even if its round has gone on without the teacher."""
    word, approved = move.text("word"), move.kind == "approve"
    number = move.optional_index("round", state.round)
    if number is None:
        number = state.round - 1
    is_revealed = number < len(state.played)
    require(is_revealed or state.phase == "approve")
    answers = state.played[number].answers if is_revealed else state.answers
    written = {seat: one for seat, one in enumerate(answers) if one and one.word == word}
    require(written and word not in ("", FORGOTTEN))
    waiting = [seat for seat, one in written.items() if one.hidden and not one.struck]
    if not waiting:
        is_struck = all(one.struck for one in written.values())
        require(is_struck != approved, ALREADY_STRUCK if is_struck else ALREADY_SHOWN)
        return state
    if is_revealed:
        played = with_log(state, state.played[number])
        require(not (approved and is_held(state.words, state.card_of(played), word)), BLOCKED)
        added = [Ruling("approve", waiting[0])] if approved else [Ruling("strike", seat) for seat in waiting]
        return _with_rulings(state, number, played, (*played.rulings, *added))
    for seat in waiting:
        vetted = replace(written[seat], approved=approved, hidden=not approved, struck=not approved)
        state = replace(state, answers=with_item(state.answers, seat, vetted))
    return state


def with_lists(state: State, lists: WordLists) -> State:
    """New lists reach the answers that are already in, as well as those to come."""
    rounds = [with_log(state, played) for played in state.played]
    state = replace(state, words=lists)
    answers = tuple(answer and _screened(state, answer) for answer in state.answers)
    return replace(state, answers=answers, played=tuple(replayed(state, played) for played in rounds))


def forget(state: State, seat: int, move: Move) -> State:
    """Erase one holder's words. Everyone keeps their points."""
    if seat >= state.seats:
        return state
    rounds = tuple(_without(state, played, seat, move) for played in state.played)
    if (own := state.answers[seat]) and is_erased(own.by, move):
        blank = Answer(by=own.by) if state.phase == "approve" else None
        state = replace(state, answers=with_item(state.answers, seat, blank))
    return replace(state, played=rounds)


def _round_named(state: State, move: Move) -> tuple[int, Round]:
    number = move.index("round", len(state.played))
    return number, with_log(state, state.played[number])


def _seat_named(played: Round, move: Move, field: str) -> int:
    seat = move.index(field, len(played.answers))
    require(played.answers[seat].word)
    return seat


def _with_rulings(state: State, number: int, played: Round, rulings: tuple[Ruling, ...]) -> State:
    ruled = replayed(state, replace(played, rulings=rulings))
    return replace(state, played=with_item(state.played, number, ruled))


def _screened(state: State, answer: Answer) -> Answer | None:
    if any(word and is_held(state.words, state.cue, word) for word in (answer.word, answer.suggestion)):
        # While there is still time, the player is asked for another word.
        return None if state.phase == "answer" else replace(answer, hidden=True, struck=True)
    if answer.hidden and not answer.struck and is_listed(state.words, state.cue, answer.word):
        return replace(answer, hidden=False)
    return answer


def _without(state: State, played: Round, seat: int, move: Move) -> Round:
    if seat >= len(played.answers) or not (own := played.answers[seat]).word or not is_erased(own.by, move):
        return played
    played = with_log(state, played)
    # Show was about the word, so it passes to someone else who wrote it.
    writers = (other for other, one in enumerate(played.answers) if one.word == own.word and other != seat)
    heir = next(writers, seat)
    rulings = tuple(
        replace(ruling, seat=heir) if (ruling.kind, ruling.seat) == ("approve", seat) else ruling
        for ruling in played.rulings
    )
    answers = with_item(played.answers, seat, Answer(FORGOTTEN, tag=own.tag, by=own.by))
    return replayed(state, replace(played, answers=answers, rulings=rulings))
