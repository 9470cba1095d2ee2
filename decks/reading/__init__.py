"""Reads the word lists that teachers paste or upload. docs/file-formats.md describes what it takes."""

from decks.reading.canonical import problem, tidy
from decks.reading.decks import read_cards
from decks.reading.headings import ROLES
from decks.reading.limits import MAX_BYTES, MAX_ROWS
from decks.reading.results import Choice, Column, Group, Reading, Skipped, Unreadable

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "ROLES",
    "Choice",
    "Column",
    "Group",
    "Reading",
    "Skipped",
    "Unreadable",
    "problem",
    "read_cards",
    "tidy",
]
