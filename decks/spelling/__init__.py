"""Marking a spelling, and naming what a mistake shows there is to teach."""

from decks.speech import Grapheme, graphemes
from decks.spelling.advice import KINDS, PATTERNS, REMINDERS, Advice
from decks.spelling.chances import features_of
from decks.spelling.explaining import Explanation, explain
from decks.spelling.features import FEATURES, Feature
from decks.spelling.highlights import differences, feature_parts, sort_heading
from decks.spelling.marking import Verdict, judge
from decks.spelling.sameness import same_spelling
from decks.spelling.sequences import letter_sequences
from decks.spelling.word_sums import word_sum

__all__ = [
    "FEATURES", "KINDS", "PATTERNS", "REMINDERS", "Advice", "Explanation", "Feature", "Grapheme", "Verdict",
    "differences", "explain", "feature_parts", "features_of", "graphemes", "judge", "letter_sequences",
    "same_spelling", "sort_heading", "word_sum",
]  # fmt: skip
