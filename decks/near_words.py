"""The everyday words that some letters could be a try at."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from heapq import nlargest

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from decks.known_words import COMMON
from decks.letters import letters_of
from decks.likeness import distance
from decks.phonics import sound_code
from decks.wordtable import table

_LEAST_LIKENESS = 0.85
_LOOK_ALIKES = 20


class WordIndex:
    """Finds the few words of a long list that are worth the slow comparison."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = defaultdict(list)
        self._by_sound: dict[str, str] = defaultdict(str)
        for word in words:
            self._by_start[word[0]].append(word)
            self._by_sound[sound_code(word)] += f" {word}"

    def near(self, typed: str) -> set[str]:
        """Those with the same first letter and at most two slips, and those with the same sound code."""
        same_start = self._by_start.get(typed[0], ())
        found = process.extract(typed, same_start, scorer=OSA.distance, score_cutoff=2, limit=_LOOK_ALIKES)
        return {word for word, _, _ in found} | set(self._by_sound.get(sound_code(typed), "").split())


def closest(letters: str, words: Iterable[str], most: int) -> tuple[tuple[float, str], ...]:
    """The distance to each of the likeliest words, and the word, nearest first."""
    code = sound_code(letters)
    rough = {
        word: Indel.normalized_similarity(letters, word)
        + Indel.normalized_similarity(code, sound_code(word))
        + 0.2 * (word[0] == letters[0])
        for word in words
    }
    likely = sorted(word for word in rough if rough[word] >= _LEAST_LIKENESS)
    shortlist = nlargest(most, likely, key=rough.__getitem__)
    return tuple(sorted((distance(letters_of(word), letters), word) for word in shortlist))


# One answer is looked up by the rude-word filter and by both kinds of suggestion.
@lru_cache(maxsize=256)
def closest_common_words(typed: str) -> tuple[tuple[float, str], ...]:
    """For normalised text that has at least one letter."""
    return closest(letters_of(typed), _common_words().near(typed), 8)


@cache
def _common_words() -> WordIndex:
    return WordIndex(word for word, rank in table("words").rows() if int(rank) >= COMMON)
