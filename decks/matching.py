"""Perfect Pair's "Did you mean"."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from heapq import nlargest

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from decks.cards import MAX_WORD
from decks.known_words import COMMON, familiarity, is_word, singular, us_spelling
from decks.letters import letters_of, normalise
from decks.likeness import distance
from decks.phonics import sound_code
from decks.safety import is_rude
from decks.wordtable import table

# How far a candidate may be, by the familiarity of what was typed: a common word was probably meant.
_REACH = (0.68, 0.6, 0.52, 0.42, 0.36, 0.32, 0.31, 0.31, 0.31, 0.31)
_DICTIONARY_REACH = 0.25
# What one step of familiarity is worth, and the lead that the best word needs over the next.
_FAMILIARITY_BONUS = 0.035
_CLEAR_LEAD = 0.1
_LEAST_LIKENESS = 0.85
_SHORTLIST = 5
_DICTIONARY_SHORTLIST = 8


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
    scored = [(distance(letters_of(form), letters), form) for form in _shortlist(letters, forms, _SHORTLIST)]
    reach = _REACH[familiarity(word)]
    near = [
        (far, form) for far, form in scored if far <= reach or _is_classic_slip(letters_of(form), letters)
    ]
    return by_form[min(near)[1]] if near else None


def suggest_from_dictionary(typed: str) -> str | None:
    """A common, clean word, when the typed one is not a word and one reading is clearly the best."""
    word = normalise(typed) if len(typed) <= 10 * MAX_WORD else ""
    if not re.fullmatch("[a-z']{3,24}", word) or is_word(word) or not (letters := letters_of(word)):
        return None
    by_start, by_sound = _common_words()
    look_alikes = process.extract(
        word, by_start.get(word[0], ()), scorer=OSA.distance, score_cutoff=2, limit=20
    )
    near = {found for found, _, _ in look_alikes} | set(by_sound.get(sound_code(letters), "").split())
    ranked = []
    for form in _shortlist(letters, sorted(near), _DICTIONARY_SHORTLIST):
        far = distance(letters_of(form), letters)
        ranked.append((far - _FAMILIARITY_BONUS * familiarity(form), far, form))
    if not ranked:
        return None
    (score, far, best), *others = sorted(ranked)
    rivals = [other for other, _, form in others if us_spelling(form) != us_spelling(best)]
    if far > _DICTIONARY_REACH or (rivals and rivals[0] - score < _CLEAR_LEAD) or is_rude(best):
        return None
    return best


def _is_classic_slip(word: str, typed: str) -> bool:
    """Slips that often make another real word, and seldom happen by chance: letters mixed, an ending lost."""
    if sorted(word) == sorted(typed):
        return OSA.distance(word, typed) <= 2
    lost = word.removeprefix(typed)
    return len(typed) > 2 and lost != word and re.fullmatch(f"{typed[-1]}?(?:e?[sd]|ing)", lost) is not None


def _shortlist(letters: str, forms: list[str], size: int) -> list[str]:
    """The few that are worth the slow comparison."""
    code = sound_code(letters)
    rough = {
        form: Indel.normalized_similarity(letters, form)
        + Indel.normalized_similarity(code, sound_code(form))
        + 0.2 * (form[0] == letters[0])
        for form in forms
    }
    return nlargest(
        size, sorted(form for form in forms if rough[form] >= _LEAST_LIKENESS), key=rough.__getitem__
    )


@cache
def _common_words() -> tuple[dict[str, list[str]], dict[str, str]]:
    """By first letter, and by sound code."""
    by_start: dict[str, list[str]] = defaultdict(list)
    by_sound: dict[str, str] = defaultdict(str)
    for word, rank in table("words").rows():
        if int(rank) >= COMMON:
            by_start[word[0]].append(word)
            by_sound[sound_code(word)] += f" {word}"
    return by_start, by_sound
