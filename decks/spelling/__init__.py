"""Marking a spelling, and saying what kind of mistake it was."""

from decks.spelling.advice import KINDS, PATTERNS, Advice
from decks.spelling.marking import Verdict, differences, judge

__all__ = ["KINDS", "PATTERNS", "Advice", "Verdict", "differences", "judge"]
