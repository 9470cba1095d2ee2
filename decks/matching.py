"""Perfect Pair's "Did you mean"."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from decks.lexicon import is_common, is_word
from decks.text import normalise


def suggest(typed: str, candidates: Iterable[str]) -> str | None:
    if is_word(typed):
        return None
    found = process.extractOne(typed, list(candidates), scorer=OSA.distance, processor=normalise, score_cutoff=2)
    return found[0] if found and found[1] else None


def suggest_from_dictionary(typed: str) -> str | None:
    word = normalise(typed)[:40]
    near = {word[:i] + vowel + word[i + 1 :] for i in range(len(word)) for vowel in "aeiou"}
    return suggest(word, sorted(filter(is_common, near)))
