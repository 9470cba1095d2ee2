"""Writes a row of a document's table as lines of text, with tabs between the cells."""

from collections.abc import Sequence
from itertools import zip_longest

from decks.reading.cells import one_line, without_bullet

_MOST_WORDS_IN_AN_ITEM = 4


def row_lines(cells: Sequence[Sequence[str]]) -> list[str]:
    """Each cell is given as its lines. Several lines may be one wrapped entry, or a list inside a box."""
    cells = [[line for line in cell if line.strip()] for cell in cells]
    filled = [cell for cell in cells if cell]
    if not filled:
        return [""]
    if len(cells) == 1 or any(
        len(cell) > 1 and all("\t" in line.strip() for line in cell) for cell in filled
    ):
        return [line for cell in filled for line in cell]
    # Two lines beside cells of one are a wrapped entry.
    wrapped = len(filled) > 1 and len(filled[0]) == 2 and all(len(cell) == 1 for cell in filled[1:])
    # Unless the second has a number or a bullet of its own.
    wrapped = wrapped and without_bullet(filled[0][1]) == filled[0][1]
    if _is_list(filled[0]) and all(map(_has_short_lines, filled)) and not wrapped:
        return ["\t".join(map(one_line, line)) for line in zip_longest(*cells, fillvalue="")]
    if len(filled[0]) > 2:
        return [line for cell in filled for line in cell]
    return ["\t".join(one_line(" ".join(cell)) if wrapped else _on_one_line(cell) for cell in cells)]


def _has_short_lines(cell: Sequence[str]) -> bool:
    return all(len(line.split()) <= _MOST_WORDS_IN_AN_ITEM for line in cell)


def _is_list(cell: Sequence[str]) -> bool:
    return len(cell) > 1 and _has_short_lines(cell) and not any(line.startswith("(") for line in cell[1:])


def _on_one_line(cell: Sequence[str]) -> str:
    items = [without_bullet(line.strip()) for line in cell]
    words_or_names = all(" " not in item or item.istitle() for item in items)
    if _is_list(items) and words_or_names:
        return ", ".join(item.rstrip(",") for item in items)
    return one_line(" ".join(cell))
