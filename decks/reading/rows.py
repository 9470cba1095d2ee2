"""Splits text into rows of cells."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from decks.reading import limits
from decks.reading.cells import excerpt

_EMPTY_LINES = re.compile(r"[ \t,;|\n]*(?:\n|\Z)")


@dataclass
class Row:
    line: int
    cells: list[str]
    # What stood between the cells, so that text which was split by mistake can be put together again.
    joint: str = "\t"

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def whole_text(self) -> str:
        return ", ".join(self.filled)

    @property
    def text(self) -> str:
        return excerpt(self.whole_text)


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    # Unlike the csv module, this keeps a quote that doesn't wrap a whole cell. Flashcard exports never
    # escape quotes, and one stray quote would otherwise swallow every row after it.
    end = re.escape(separator) or r"\n"
    return re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?={end}|\n|\Z)|((?:(?!{end})[^\n])*+)')


def split_rows(text: str, separator_of: Callable[[str], str]) -> Iterator[Row]:
    """Every row that isn't empty. `separator_of` gives a line's separator, or "" to keep it whole."""
    position, line, rows, cells_so_far = 0, 1, 0, 0
    while position < len(text):
        start = position
        if empty := _EMPTY_LINES.match(text, position):
            position = empty.end()
        else:
            end = text.find("\n", position)
            whole = text[position : end if end >= 0 else None]
            separator = separator_of(whole)
            if separator:
                limits.check_cells(cells_so_far + whole.count(separator))
            if '"' in whole:
                cells, position = _quoted_cells(text, position, separator)
            else:
                cells, position = whole.split(separator or "\n"), position + len(whole) + 1
            rows, cells_so_far = rows + 1, cells_so_far + len(cells)
            limits.check_rows(rows, spare=1)
            spaced = separator in (",", ";") and f"{separator} " in whole
            row = Row(line, [cell.strip() for cell in cells], separator + " " * spaced)
            if len(cells) == 1:
                row.joint = ""
            if any(row.cells):
                yield row
        line += text.count("\n", start, position)


def _quoted_cells(text: str, position: int, separator: str) -> tuple[list[str], int]:
    cells: list[str] = []
    pattern = _cell_pattern(separator)
    while match := pattern.match(text, position):
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        position = match.end()
        if not separator or not text.startswith(separator, position):
            break
        position += len(separator)
        limits.check_cells(len(cells))
    return cells, position + 1


def split_by(text: str, separator: str) -> Iterator[Row]:
    return split_rows(text, lambda _line: separator)


def filled_lines(text: str) -> list[str]:
    """The first few hundred lines that hold anything, cut short: enough to tell how a list is laid out."""
    return [line[:2000] for line in text[:200_000].split("\n") if line.strip(" \t,;|")][:500]
