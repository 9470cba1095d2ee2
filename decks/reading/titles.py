"""Tells a title or a section heading from an entry in a list."""

import re

from decks.reading.rows import Row
from decks.translation import gettext_noop

TITLE = gettext_noop("This looks like a title.")

NUMBERED_SECTION = (
    r"(?:week|wk|unit|lesson|list|set|group|year|grade|class|term|period|room|table|level|stage|page)"
    r"\s*#?(?:\d+\w?|one|two|three|four|five|six)\b"
)
_SECTION = re.compile(rf"\W*{NUMBERED_SECTION}", re.IGNORECASE)
_TOPIC = re.compile(
    r"\b(?:spellings?|homophones|vocab(?:ulary)?|words|list|cues|signals|class|roster|register|report"
    r"|students|pupils|grade|homeroom|school|export(?:ed)?|printed|generated)\b",
    re.IGNORECASE,
)
_ONE_WORD_TITLES = {"spellings", "homophones", "vocabulary", "roster", "register"}


def is_title(row: Row) -> bool:
    first, *rest = row.filled
    if len(first) > 200:
        return False
    if _SECTION.match(first) and len(rest) < 2:
        return True
    if rest:
        return False
    if first.startswith("# ") or first.endswith(":"):
        return True
    if " " not in first:
        return first[0].isupper() and first.lower() in _ONE_WORD_TITLES
    return not first[0].islower() and "_" not in first and _TOPIC.search(first) is not None


def split_titles(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The titles and the entries of a list that has no headings."""
    titles: list[Row] = []
    entries: list[Row] = []
    for index, row in enumerate(rows):
        (titles if is_title(row) or (index == 0 and _stands_apart(rows)) else entries).append(row)
    return titles, entries


def _stands_apart(rows: list[Row]) -> bool:
    """Whether the first line is a lone phrase over a gap, unlike the lines below it."""
    first, *rest = rows[:50]
    if len(rest) < 2 or len(first.filled) > 1 or rest[0].line == first.line + 1:
        return False
    text = first.filled[0]
    if text[0].islower() or re.search(r"[_/,&]|\.\.", text) or rest[1].line > rest[0].line + 1:
        return False
    if all(len(row.filled) > 1 for row in rest):
        return True
    return all(row.filled[0][0].islower() for row in rest)
