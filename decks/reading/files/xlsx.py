"""Reads an Excel workbook with openpyxl."""

import posixpath
import re
import warnings
from collections.abc import Collection
from itertools import islice
from typing import Any
from xml.etree import ElementTree

from decks.reading import limits
from decks.reading.files.archives import Archive, repack
from decks.reading.files.cell_values import shown
from decks.reading.files.contents import Workbook

_LAST_ROW = 1_048_576
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?</(?:\w+:)?row>|</(?:\w+:)?(?:v|is)>.*", re.DOTALL)
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
_HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row(?=[^<>]*\shidden=["'][1t])[^<>]*\sr=["'](\d+)""")
# Excel's "Strict Open XML" differs from its usual format in these names, which openpyxl doesn't know.
_STRICT_NAMES = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def read_xlsx(archive: Archive) -> Workbook:
    parts = archive.read_all()
    visible, hidden = _sheet_paths(parts)
    parts |= dict.fromkeys(hidden.values(), b"<worksheet/>")
    _check_size([parts[path] for path in visible.values()], parts)
    for path in visible.values():
        # Formatting a whole sheet stores its empty cells, and openpyxl would build each one.
        parts[path] = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", parts[path]))
    for strict, usual in _STRICT_NAMES.items():
        parts = {name: content.replace(strict, usual) for name, content in parts.items()}

    from openpyxl import load_workbook

    # It warns of styles and extensions that it would lose in saving, and nothing is saved.
    warnings.filterwarnings("ignore", module="openpyxl")
    workbook = Workbook()
    for sheet in load_workbook(repack(parts), read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.title in visible:
            # Only read-only mode leaves merged and empty ranges unexpanded, but it drops what is hidden.
            hidden_lines = set(map(int, _HIDDEN_ROW.findall(parts[visible[sheet.title]])))
            _add_sheet(workbook, sheet, hidden_lines)
    return workbook


def _sheet_paths(parts: dict[str, bytes]) -> tuple[dict[str, str], dict[str, str]]:
    """The parts that hold the visible sheets and the hidden ones, by the sheet's name."""
    book, links = parts["xl/workbook.xml"], parts["xl/_rels/workbook.xml.rels"]
    limits.check_cells(book.count(b"<") + links.count(b"<"))
    paths = {
        part.get("Id"): posixpath.normpath(posixpath.join("/xl", part.attrib["Target"])).lstrip("/")
        for part in ElementTree.fromstring(links)
    }
    visible: dict[str, str] = {}
    hidden: dict[str, str] = {}
    for sheet in ElementTree.fromstring(book).iterfind("{*}sheets/{*}sheet"):
        group = visible if sheet.get("state", "visible") == "visible" else hidden
        if link := next((value for key, value in sheet.items() if key.endswith("}id")), None):
            group[sheet.attrib["name"]] = paths[link]
    return visible, hidden


def _check_size(sheets: list[bytes], parts: dict[str, bytes]) -> None:
    """Counting tags refuses a large workbook in a fraction of the time that parsing it would take."""
    strings = parts.get("xl/sharedStrings.xml", b"")
    limits.check_unpacked_bytes(sum(map(len, sheets)))
    for xml in sheets:
        limits.check_rows(sum(1 for _ in islice(_FILLED_ROW.finditer(xml), limits.MAX_ROWS + 2)), spare=1)
    limits.check_cells(sum(xml.count(b"</v>") + xml.count(b"</is>") for xml in sheets))
    limits.check_padding(sum(xml.count(b"<") for xml in (*sheets, strings)))
    limits.check_cells(parts.get("xl/styles.xml", b"").count(b"<"))


def _add_sheet(workbook: Workbook, sheet: Any, hidden_lines: Collection[int]) -> None:
    from openpyxl.utils.escape import unescape

    workbook.add_sheet(sheet.title)
    # The size that a sheet states is often wrong, in either direction.
    sheet.reset_dimensions()
    visited = 0
    for line, row in enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1):
        if row:
            visited += len(row)
            limits.check_padding(visited)
            workbook.add_row(line, [unescape(_text(cell)) for cell in row], line in hidden_lines)


def _text(cell: Any) -> str:
    if cell.value is None or cell.data_type == "e":
        return ""
    return shown(cell.value, cell.number_format if cell.data_type == "n" and cell.has_style else "")
