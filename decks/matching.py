"""Perfect Pair's "Did you mean"."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from decks.cards import MAX_WORD
from decks.known_words import familiarity, is_word, singular, us_spelling
from decks.letters import letters_of, normalise
from decks.near_words import closest, closest_common_words
from decks.safety import is_rude

# How far a candidate may be, by the familiarity of what was typed: a common word was probably meant.
_REACH = (0.68, 0.6, 0.52, 0.42, 0.35, 0.32, 0.31, 0.31, 0.31, 0.31)
# A candidate fits the cue, so it may be this much further off than the nearest word in the dictionary.
_HEAD_START = 0.38
_DICTIONARY_REACH = 0.25
# What one step of familiarity is worth, and the lead that the best word needs over the next.
_FAMILIARITY_BONUS = 0.035
_CLEAR_LEAD = 0.1
_SHORTLIST = 5


def suggest(typed: str, candidates: Iterable[str]) -> str | None:
    """The candidate that was probably meant, or None if the typed word should stand."""
    word = normalise(typed) if len(typed) <= 10 * MAX_WORD else ""
    letters = letters_of(word)
    if not 0 < len(letters) <= MAX_WORD:
        return None
    by_form = {normalise(candidate): candidate for candidate in candidates}
    if us_spelling(word) in map(us_spelling, by_form):
        return None
    # A plural is a different answer, not a slip (P8).
    if is_word(word):
        by_form.pop(singular(word), None)
    forms = [form for form in by_form if 0 < len(letters_of(form)) <= MAX_WORD]
    reach = _REACH[familiarity(word)]
    for far, form in closest(letters, forms, _SHORTLIST):
        if _is_classic_slip(letters_of(form), letters) or (
            far <= reach and not _has_better_reading(word, far)
        ):
            return by_form[form]
    return None


def suggest_from_dictionary(typed: str) -> str | None:
    """A common, clean word, when the typed one is not a word and one reading is clearly the best."""
    word = normalise(typed) if len(typed) <= 10 * MAX_WORD else ""
    if not re.fullmatch("[a-z']{3,24}", word) or is_word(word) or not letters_of(word):
        return None
    ranked = [
        (far - _FAMILIARITY_BONUS * familiarity(form), far, form) for far, form in closest_common_words(word)
    ]
    if not ranked:
        return None
    (score, far, best), *others = sorted(ranked)
    rivals = [other for other, _, form in others if us_spelling(form) != us_spelling(best)]
    if far > _DICTIONARY_REACH or (rivals and rivals[0] - score < _CLEAR_LEAD) or is_rude(best):
        return None
    return best


def _has_better_reading(word: str, far: float) -> bool:
    """Whether an everyday word is much nearer than a candidate this far off: house, not cheese, for howse."""
    if far <= _HEAD_START:
        return False
    return any(other + _HEAD_START < far for other, _ in closest_common_words(word))


def _is_classic_slip(word: str, typed: str) -> bool:
    """Slips that often make another real word, and seldom happen by chance: letters mixed, an ending lost."""
    if sorted(word) == sorted(typed):
        return OSA.distance(word, typed) <= 2
    lost = word.removeprefix(typed)
    return len(typed) > 2 and lost != word and re.fullmatch(f"{typed[-1]}?(?:e?[sd]|ing)", lost) is not None
