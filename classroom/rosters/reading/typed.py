"""Splits a list of names that has no headings."""

import re

from classroom.rosters.reading.names import SUFFIX, clean, looks_like_name
from decks.reading import limits
from decks.reading.rows import Row, filled_lines, split_by, split_rows
from decks.reading.titles import is_title
from decks.reading.typed import without_bullets


def split_names(text: str) -> list[Row]:
    text = re.sub(rf", ({SUFFIX})(?=,|\n|$)", r" \1", without_bullets(text))
    lines = filled_lines(text)
    separator = next((mark for mark in "\t;|" if sum(mark in line for line in lines) >= len(lines) / 2), "")
    rows = list(split_by(text, separator) if separator else split_rows(text, _separator_of))
    if len(rows) == 1 and rows[0].joint == ", ":
        rows[0].cells[-1:] = filter(None, re.split(r"(?:^| )and ", rows[0].cells[-1], maxsplit=1))
    if _are_all_students([row for row in rows if not is_title(row)]):
        limits.check_rows(sum(len(row.filled) for row in rows))
        return [Row(row.line, [name], "") for row in rows for name in row.filled]
    return rows


def _separator_of(line: str) -> str:
    return "," if "," in line or " - " not in line else " - "


def _are_all_students(rows: list[Row]) -> bool:
    """Whether each cell is a student, as when names run along a line or wrap over several."""
    names = [clean(cell) for row in rows[:20] for cell in row.filled[:50]]
    if len(names) < 2 or not all(map(looks_like_name, names)):
        return False
    whole = all(" " in name for name in names)
    if len(rows) > 1:
        widths = {len(row.filled) for row in rows[:20]}
        return whole and len(set(names)) == len(names) and widths != {2} and widths != {1}
    if len(names) == 2:
        return whole and (rows[0].joint.strip() == ";" or "@" in rows[0].filled[0])
    return len({name[0].islower() for name in names}) == 1
