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
# Nearly every word has these, or they are about meaning.
_NEVER_SORTED = ("consonant", "reversal", "homophone")
# Features that are taught side by side: rain, day and cake, or hopping and hoping.
_SORTED_TOGETHER = (
    ("vowel_team", "final_e"),
    ("vowel_team", "final_e", "long_vowel", "final_y"),
    ("vowel_team", "other_vowel"),
    ("short_vowel", "final_e"),
    ("suffix_double", "suffix_drop_e", "suffix_y_to_i"),
    ("suffix", "shun"),
)


class SortWord(NamedTuple):
    word: str
    feature: str
    # The word with its pattern marked.
    runs: Runs


def sort_list(words: Sequence[str], accent: Accent = "us") -> dict[str, list[SortWord]]:
    """The columns, by heading, of the sort that takes in most of the words. Empty if they offer none."""
    # Of two that take in as many, the later lesson is the likelier subject of the list.
    alone = [feature for feature in reversed(FEATURES) if feature not in _NEVER_SORTED]
    headings = {word: {one: sort_heading(word, one, accent) for one in alone} for word in words}
    families = [*((feature,) for feature in alone), *_SORTED_TOGETHER]
    best = max((_columns(headings, family) for family in families), key=_size)
    if _size(best) < LEAST_SHARE * len(headings):
        return {}
    return {
        heading: [SortWord(word, feature, feature_parts(word, feature, accent)) for word, feature in column]
        for heading, column in sorted(best.items())
    }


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
