"""Marking a spelling, and saying what kind of mistake it was."""

from decks.spelling.advice import KINDS, PATTERNS, Advice
from decks.spelling.marking import Verdict, judge
from decks.spelling.patterns import differences

__all__ = ["KINDS", "PATTERNS", "Advice", "Verdict", "differences", "judge"]
