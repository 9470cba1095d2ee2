"""Rude words as children misspell them: no word, and about as near to a rude word as to any clean one."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from decks.near_words import WordIndex, closest, closest_common_words
from decks.phonics import sound_distance
from decks.safety.wordlist import rude_words
from decks.speech import pronunciations


class Limit(NamedTuple):
    # How far the letters may be from a rude word.
    reach: float
    # How much nearer a clean word may be. Below zero, every clean word must be that much further off.
    clean_lead: float


_SMALL_SLIP = Limit(0.15, -0.01)
_CLOSE = Limit(0.3, 0.1)
_NOTHING_CLOSER = Limit(0.45, -0.1)
# For letters that read aloud as the rude word, however unlike it they look.
_SAME_SOUND = Limit(0.45, 0.1)
_SHORTEST_OBSCURE = 5


@lru_cache(maxsize=256)
def is_misspelt_rude_word(letters: str) -> bool:
    """For lower-case letters that are not in the dictionary."""
    for far, word in _closest_well_known(letters):
        if _has_letters_swapped(word, letters) or _is_within(letters, far, _CLOSE, _NOTHING_CLOSER):
            return True
        if (
            far <= _SAME_SOUND.reach
            and _sounds_the_same(word, letters)
            and _is_within(letters, far, _SAME_SOUND)
        ):
            return True
    # Children seldom know the other words, so a likeness to one is more often chance.
    obscure = closest(letters, _obscure_words().near(letters), 1)
    return any(_is_within(letters, far, _SMALL_SLIP) for far, _ in obscure)


def is_slip_from_rude_word(letters: str) -> bool:
    """A stricter test, for letters that were not typed as a word of their own."""
    return any(_is_within(letters, far, _SMALL_SLIP) for far, _ in _closest_well_known(letters))


def _closest_well_known(letters: str) -> tuple[tuple[float, str], ...]:
    # The first letter may be wrong too, and the list is short enough to try them all.
    alike = process.extract(letters, rude_words().well_known, scorer=OSA.distance, score_cutoff=2, limit=None)
    return closest(letters, {word for word, _, _ in alike} | _well_known_words().near(letters), 2)


def _is_within(letters: str, far: float, *limits: Limit) -> bool:
    return any(far <= limit.reach and far - _nearest_clean(letters) <= limit.clean_lead for limit in limits)


def _has_letters_swapped(word: str, letters: str) -> bool:
    """A disguise more often than a slip. In three letters it could be anything."""
    return len(word) > 3 and OSA.distance(word, letters) == 1 and sorted(word) == sorted(letters)


def _sounds_the_same(word: str, letters: str) -> bool:
    return any(sound_distance(sounds, letters) == 0 for sounds in pronunciations(word))


def _nearest_clean(letters: str) -> float:
    clean = (far for far, word in closest_common_words(letters) if not rude_words().holds(word))
    return next(clean, math.inf)


@cache
def _well_known_words() -> WordIndex:
    return WordIndex(rude_words().well_known)


@cache
def _obscure_words() -> WordIndex:
    obscure = rude_words().words.difference(rude_words().well_known)
    return WordIndex(sorted(word for word in obscure if len(word) >= _SHORTEST_OBSCURE))
