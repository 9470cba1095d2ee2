"""Marking a spelling, and saying what kind of mistake it was."""

from decks.spelling.advice import KINDS, PATTERNS, REMINDERS, Advice
from decks.spelling.marking import Verdict, judge
from decks.spelling.patterns import differences
from decks.spelling.sameness import same_spelling

__all__ = ["KINDS", "PATTERNS", "REMINDERS", "Advice", "Verdict", "differences", "judge", "same_spelling"]
