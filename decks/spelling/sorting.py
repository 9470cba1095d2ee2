"""The word sort that a list offers: its own words, under the patterns that set them apart."""

from collections.abc import Sequence
from typing import NamedTuple

from decks.cards import Accent
from decks.spelling.features import FEATURES
from decks.spelling.highlights import Runs, feature_parts, sort_heading

MOST_COLUMNS = 4
FEWEST_IN_A_COLUMN = 2
# A sort that takes in less of the list than this is an accident, and not what the list teaches.
LEAST_SHARE = 0.4
# A list is about a feature that this much of it has.
SUBJECT_SHARE = 0.8
# Nearly every word has these.
_NEVER_SORTED = ("consonant", "reversal")
# Any list has plenty of these, so they are sorted only where nearly all of it fits.
_EVERYDAY = frozenset({"short_vowel", "blend", "unstressed_vowel"})
_ENDINGS = frozenset({"plural", "past_ed", "ing_ending", "suffix"})
_JOINS = ("suffix_double", "suffix_drop_e", "suffix_y_to_i")
# Features that are taught side by side: rain, day and cake, or hopping and hoping.
_SORTED_TOGETHER = (
    ("vowel_team", "final_e"),
    ("vowel_team", "final_e", "long_vowel", "final_y"),
    ("vowel_team", "other_vowel"),
    ("short_vowel", "final_e"),
    _JOINS,
    ("suffix", "shun"),
)


class SortWord(NamedTuple):
    word: str
    feature: str
    # The word with its pattern marked.
    runs: Runs


def sort_list(words: Sequence[str], accent: Accent = "us") -> dict[str, list[SortWord]]:
    """The columns, by heading, of the sort that takes in most of the words. Empty if they offer none.

    A list that is about one feature is sorted by it or not at all. Twins differ by meaning, and have no sort.
    """
    # Of two that take in as many, the later lesson is the likelier subject of the list.
    alone = [feature for feature in reversed(FEATURES) if feature not in _NEVER_SORTED]
    headings = {word: {one: sort_heading(word, one, accent) for one in alone} for word in words}
    families = [*((feature,) for feature in alone), *_SORTED_TOGETHER]
    subjects = {
        feature
        for feature in alone
        if feature not in _EVERYDAY
        and sum(bool(own[feature]) for own in headings.values()) >= SUBJECT_SHARE * len(headings)
    }
    if subjects & _ENDINGS:
        # A list about an ending is also about what happens to the word before it.
        subjects.update(_JOINS)
    sorts = [
        columns
        for family in families
        if family != ("homophone",) and (not subjects or subjects.intersection(family))
        if _size(columns := _columns(headings, family)) >= _least_share(family) * len(headings)
    ]
    best = max(sorts, key=_size, default={})
    return {
        heading: [SortWord(word, feature, feature_parts(word, feature, accent)) for word, feature in column]
        for heading, column in sorted(best.items())
    }


def _least_share(family: Sequence[str]) -> float:
    return LEAST_SHARE if _EVERYDAY.isdisjoint(family) else SUBJECT_SHARE


def _columns(headings: dict[str, dict[str, str]], family: Sequence[str]) -> dict[str, list[tuple[str, str]]]:
    """Each word and its feature. A word that could go in two columns is in neither."""
    columns: dict[str, list[tuple[str, str]]] = {}
    for word, own in headings.items():
        if len(features := [feature for feature in family if own[feature]]) == 1:
            columns.setdefault(own[features[0]], []).append((word, features[0]))
    fullest = sorted(columns, key=lambda heading: -len(columns[heading]))[:MOST_COLUMNS]
    kept = {heading: columns[heading] for heading in fullest if len(columns[heading]) >= FEWEST_IN_A_COLUMN}
    return kept if len(kept) > 1 else {}


def _size(columns: dict[str, list[tuple[str, str]]]) -> int:
    return sum(map(len, columns.values()))
