"""Splits a list of names that has no headings."""

import re
from itertools import pairwise

from classroom.rosters.reading.labels import is_label
from classroom.rosters.reading.name_words import share
from classroom.rosters.reading.names import SUFFIX, clean
from decks.reading import limits
from decks.reading.cells import without_bullet
from decks.reading.rows import Row, filled_lines, split_by, split_rows

_WIDE_GAP = re.compile(r"(?<=[^\s,;:]) {2,}+(?=\S)")
# "100234 Fisk, Lena" is one cell: an id and a name.
_ID_THEN_SURNAME = re.compile(r"\d{3,} [^\d,;\t]+, [^\d,;\t]+")
_COUNTER = re.compile(r" *(\d{1,3}) +(?=[^\s\d])")


class UnfinishedLine(Row):
    """A line of names that ends in a comma, and so runs on into the next."""


def split_names(text: str) -> list[Row]:
    limits.check_rows(sum(1 for line in text.split("\n") if line.strip(" \t,;|")), spare=1)
    text = re.sub(rf", ({SUFFIX})(?=,|\n|$)", r" \1", _without_bullets(text))
    lines = filled_lines(text)
    if share(_WIDE_GAP.search, lines) >= 0.5 and share(lambda line: "\t" in line, lines) < 0.5:
        text = _WIDE_GAP.sub("\t", text)
        lines = filled_lines(text)
    separator = next((mark for mark in "\t;|" if sum(mark in line for line in lines) >= len(lines) / 2), "")
    rows = list(split_by(text, separator) if separator else split_rows(text, _separator_of))
    limits.check_rows(max((len(row.cells) for row in rows), default=0))
    _mend_wrapped_names(rows)
    unfinished = {row.line for row in rows[:-1] if row.joint == ", " and not row.cells[-1]}
    if rows and rows[-1].cells[-1:] != [""]:
        rows = [UnfinishedLine(**vars(row)) if row.line in unfinished else row for row in rows]
    return [row for row in rows if row.filled]


def _without_bullets(text: str) -> str:
    """Takes bullets and numbers off the lines first, as their tabs and dashes look like separators."""
    lines = [line and without_bullet(line.lstrip(" ")) for line in text.replace("**", "").split("\n")]
    numbers = [int(found[1]) for line in lines if line and (found := _COUNTER.match(line))]
    if len(numbers) > 1 and numbers[0] == 1:
        lines = [
            re.sub(r"(?:^|(?<=\s))\d{1,3} +(?=[^\s\d])", "", line) if _COUNTER.match(line) else line
            for line in lines
        ]
    return re.sub(r"(?m)^[-*](?=[^\W\d])", "", "\n".join(lines))


def _separator_of(line: str) -> str:
    if _ID_THEN_SURNAME.fullmatch(line):
        return ""
    if mark := next((mark for mark in "\t;," if mark in line), ""):
        return mark
    # A dash after a label, or before a remark, is no edge of a column.
    return " - " if " - " in line and " - " in clean(line) and not is_label(line.partition(" - ")[0]) else ""


def _mend_wrapped_names(rows: list[Row]) -> None:
    """In a paragraph of full names, a line may end between a first name and a last."""
    inner = [cell for row in rows if row.joint == ", " for cell in row.filled[1:-1]]
    if share(lambda cell: " " in cell, inner) < 0.8:
        return
    for above, row in pairwise(rows):
        ends = above.cells[-1:] + row.cells[:1]
        if above.joint == ", " and row.line == above.line + 1 and all(end and " " not in end for end in ends):
            above.cells[-1] += f" {row.cells.pop(0)}"
