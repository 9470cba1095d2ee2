"""Which answers classmates may see: the rude-word filter, the teacher's lists, and approval."""

from decks.blanks import matching_form
from decks.cards import Cue
from decks.safety import is_rude_answer
from games.rules.pair.state import State
from games.rules.shared import WordLists


def is_listed(lists: WordLists, cue: Cue, word: str) -> bool:
    """On the card, or on the teacher's allowed list."""
    listed = (*cue.answers, *lists.allowed)
    return word in listed or matching_form(word, True) in (matching_form(entry, True) for entry in listed)


def needs_approval(state: State, cue: Cue, word: str) -> bool:
    return state.rules.approve and bool(word) and not is_listed(state.words, cue, word)


def is_held(lists: WordLists, cue: Cue, word: str) -> bool:
    """Whether classmates must not see this answer (C8). The teacher's lists outrank the filter."""
    if _is_on(lists.blocked, cue, word, plurals=True):
        return True
    return is_rude_answer(cue, word) and not is_allowed(lists, cue, word)


def is_allowed(lists: WordLists, cue: Cue, word: str) -> bool:
    return _is_on(lists.allowed, cue, word, plurals=False)


def with_cue(cue: Cue, word: str) -> str:
    """The whole result, as one word."""
    return word if cue.pattern else word + cue.word if cue.blank == "before" else cue.word + word


def _is_on(entries: tuple[str, ...], cue: Cue, word: str, plurals: bool) -> bool:
    """A teacher may list the answer alone, or together with its cue."""
    if not entries:
        return False
    forms = {matching_form(text.replace(" ", ""), plurals) for text in (word, with_cue(cue, word))}
    return any(matching_form(entry.replace(" ", ""), plurals) in forms for entry in entries)
