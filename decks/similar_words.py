"""Dictionary words with the same features as a list, for when the list runs out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, islice, zip_longest
from statistics import median_low
from typing import NamedTuple
from zlib import crc32

from decks import dictionary
from decks.cards import Accent
from decks.safety import is_rude
from decks.spelling import FEATURES, features_of, sort_heading
from decks.spelling.chances import familiar_twins, plain_letters, spots_of
from decks.spelling.word_sums import parts_of

NEW_WORDS = 60
USUAL_GRADE = 3
# Finding a word's features is slow, so the search for one pattern looks closely at no more than this.
MOST_EXAMINED = 150
MOST_PATTERNS = 8
# Nearly every word has these, so no list is about them.
TOO_COMMON = ("consonant", "reversal")


class Pattern(NamedTuple):
    feature: str
    heading: str
    # A quick search that a word must pass before it is examined.
    letters: str


def main_features(words: Sequence[str], accent: Accent) -> list[str]:
    """What these words are most likely to be about, first. A later stage is the more telling."""
    counts = Counter(key for word in words for key in features_of(word, accent) if key not in TOO_COMMON)
    return sorted(counts, key=lambda key: -counts[key] * (4 + FEATURES[key].stage))


@lru_cache(maxsize=64)
def words_like(words: tuple[str, ...], accent: Accent) -> tuple[str, ...]:
    """The closest first. Words of the same grade make up the number."""
    grades = [grade for word in words if (grade := dictionary.grade_of(word))]
    listed = set(map(plain_letters, words))
    candidates = [
        word for word in _nearest(median_low(grades or [USUAL_GRADE]), accent) if word not in listed
    ]
    features = main_features(words, accent)
    patterns = Counter(pattern for word in words if (pattern := _pattern_of(word, features, accent)))
    searches = [_showing(pattern, candidates, accent) for pattern, _ in patterns.most_common(MOST_PATTERNS)]
    # One word for each base: "raining" would be no new word after "rain".
    bases, found = {parts_of(word).base for word in listed}, []
    for word in chain(filter(None, chain.from_iterable(zip_longest(*searches))), candidates):
        if (base := parts_of(word).base) not in bases and not is_rude(word):
            bases.add(base)
            found.append(word)
        if len(found) == NEW_WORDS:
            break
    return tuple(found)


def _pattern_of(word: str, features: Sequence[str], accent: Accent) -> Pattern | None:
    plain = plain_letters(word)
    clear = [key for key in features if sort_heading(word, key, accent)]
    spots = [spot for spot in spots_of(plain, accent) if spot.heading and spot.feature in clear]
    if not spots:
        return None
    spot = min(spots, key=lambda spot: features.index(spot.feature))
    if spot.feature == "homophone":
        return Pattern(spot.feature, "", "")
    letters = ".".join(re.escape(plain[start:end]) for start, end in spot.marks)
    at_end = "$" * (spot.end == len(plain))
    return Pattern(spot.feature, sort_heading(word, spot.feature, accent), letters + at_end)


def _showing(pattern: Pattern, candidates: Sequence[str], accent: Accent) -> Iterator[str]:
    if pattern.feature == "homophone":
        return (word for word in candidates if familiar_twins(word, accent))
    likely = islice(filter(re.compile(pattern.letters).search, candidates), MOST_EXAMINED)
    return (word for word in likely if sort_heading(word, pattern.feature, accent) == pattern.heading)


@cache
def _nearest(grade: int, accent: Accent) -> list[str]:
    """Plain words up to a grade above this one: the nearest first, and those without an ending."""
    near = [
        (abs(own - grade) + 2 * word.endswith(("s", "ed", "ing")), own, crc32(word.encode()), word)
        for word, own in dictionary.words(accent)
        if own <= grade + 1 and re.fullmatch("[a-z']{3,}", word)
    ]
    return [word for *_order, word in sorted(near)]
