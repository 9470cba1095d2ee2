"""Reads a Word document with python-docx: paragraphs, tables and text boxes, in the document's order.

The library's own `text` leaves out text boxes, content controls and tracked insertions, so this walks
the elements that it has parsed.
"""

from collections.abc import Iterator
from typing import Any

from decks.reading import limits
from decks.reading.files.archives import Archive, repack
from decks.reading.files.contents import Document
from decks.reading.files.table_text import row_lines
from decks.reading.results import Unreadable
from decks.translation import gettext as _

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN, _TEXT_BOX = (
    _W + name for name in ("p", "tbl", "tr", "tc", "r", "txbxContent")
)
# Text that was deleted or moved away, and the copy of a text box that is kept for older versions of Word.
_UNSEEN = (
    _W + "del",
    _W + "moveFrom",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)


def read_docx(archive: Archive) -> Document:
    parts = archive.read_all()
    _check_size([content for name, content in parts.items() if name.endswith((".xml", ".rels"))])

    import docx

    document = docx.Document(repack(parts))
    text = "\n".join(_lines(document.element.body))
    if not text.strip() and any(name.startswith("word/media/") for name in parts):
        raise Unreadable(_("This document holds a picture but no text. Type or paste the list instead."))
    margins = [
        line
        for link in document.part.rels.values()
        if link.reltype.endswith(("/header", "/footer"))
        for line in _lines(link.target_part.element)
        if line.strip()
    ]
    return Document(text, margins=list(dict.fromkeys(margins)))


def _check_size(parts: list[bytes]) -> None:
    """Counting tags refuses a large document in a fraction of the time that parsing it would take."""
    limits.check_padding(sum(xml.count(b"<") for xml in parts))
    for xml in parts:
        limits.check_cells(xml.count(b"<w:p>") + xml.count(b"<w:p ") + xml.count(b"<w:p/>"))
        limits.check_rows(xml.count(b"</w:tr>"), spare=1)
        outside_tables = (piece.partition(b"<w:tbl>")[0] for piece in xml.split(b"</w:tbl>"))
        paragraphs = (paragraph for piece in outside_tables for paragraph in piece.split(b"</w:p>"))
        limits.check_rows(sum(b"</w:t>" in paragraph for paragraph in paragraphs), spare=1)


def _nearest(element: Any, *tags: str) -> Iterator[Any]:
    """The elements with these tags, whatever they are wrapped in, but not those inside one another."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _nearest(child, *tags)


def _lines(container: Any) -> Iterator[str]:
    for block in _nearest(container, _PARAGRAPH, _TABLE):
        if block.tag == _PARAGRAPH:
            yield from _paragraph_lines(block)
        else:
            for row in _nearest(block, _ROW):
                yield from row_lines(_cells(row))


def _paragraph_lines(paragraph: Any) -> Iterator[str]:
    runs = [run for run in _nearest(paragraph, _RUN) if not _is_hidden(run)]
    yield from "".join(map(_run_text, runs)).split("\n")
    for run in runs:
        for box in _nearest(run, _TEXT_BOX):
            yield from _lines(box)


def _run_text(run: Any) -> str:
    for mark in run.iterfind(_W + "br"):
        # The library gives no text for a column or page break, though it ends a line like any other.
        mark.attrib.pop(_W + "type", None)
    return str(run.text)


def _is_hidden(run: Any) -> bool:
    mark = run.find(f"{_W}rPr/{_W}vanish")
    return mark is not None and mark.get(_W + "val") not in ("0", "false", "off")


def _cells(row: Any) -> list[list[str]]:
    """A merged cell's text is given once, and empty cells keep the columns after it in place."""
    limits.check_columns(row.grid_before)
    cells: list[list[str]] = [[] for _skipped in range(row.grid_before)]
    for cell in _nearest(row, _CELL):
        limits.check_columns(len(cells) + cell.grid_span)
        cells += [list(_lines(cell))] + [[] for _spanned in range(cell.grid_span - 1)]
    return cells
