"""Splits a list of names that has no headings."""

import re

from classroom.rosters.reading.names import SUFFIX, clean, looks_like_name
from decks.reading import limits
from decks.reading.rows import Row, filled_lines, split_by, split_rows
from decks.reading.typed import without_bullets


def split_names(text: str) -> list[Row]:
    text = re.sub(rf", ({SUFFIX})(?=,|\n|$)", r" \1", without_bullets(text))
    lines = filled_lines(text)
    separator = next((mark for mark in "\t;|" if sum(mark in line for line in lines) >= len(lines) / 2), "")
    rows = list(split_by(text, separator) if separator else split_rows(text, _separator_of))
    if len(rows) == 1 and _is_several_names(rows[0]):
        limits.check_rows(len(rows[0].filled))
        return [Row(rows[0].line, [name.removeprefix("and ")], "") for name in rows[0].filled]
    return rows


def _separator_of(line: str) -> str:
    return "," if "," in line or " - " not in line else " - "


def _is_several_names(row: Row) -> bool:
    names = [clean(cell) for cell in row.filled[:100]]
    if len(names) < 2 or not all(map(looks_like_name, names)):
        return False
    if row.joint.strip() == ";" or any("@" in cell for cell in row.cells):
        return all(" " in name for name in names) or len(names) > 2
    return len(names) > 2 and len({name[0].islower() for name in names}) == 1
