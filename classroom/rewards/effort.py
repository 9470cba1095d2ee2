"""Tells trying from tapping through. It never asks whether a spelling was right."""

from collections.abc import Iterable

from rapidfuzz.distance import Indel

from decks.text import normalise

# The share of their letters that a try and its word have in common, in order: `nit` for `knight` has 0.67.
LEAST_LIKENESS = 0.4


def is_real_try(word: str, typed: str) -> bool:
    """Neither "I don't know" nor a handful of any keys."""
    return Indel.normalized_similarity(normalise(word), normalise(typed)) >= LEAST_LIKENESS


def really_tried(answers: Iterable[tuple[str, str]]) -> bool:
    """Whether half of the words had a real try, at any asking. An answer is a word and what was typed."""
    tried: dict[str, bool] = {}
    for word, typed in answers:
        tried[word] = tried.get(word, False) or is_real_try(word, typed)
    return bool(tried) and 2 * sum(tried.values()) >= len(tried)
