"""Reads an OpenDocument spreadsheet with odfdo, without expanding the empty runs that pad a sheet."""

import re
from itertools import islice
from typing import Any

from decks.reading import limits
from decks.reading.files.archives import Archive, password_protected
from decks.reading.files.contents import Workbook

_FILLED_ROW = re.compile(rb"</text:p>(?:.*?</table:table-row>|.*)", re.DOTALL)
_ROWS = "descendant::table:table-row"
_CELLS = "table:table-cell|table:covered-table-cell"
_FIRST_VALUE = "*[text:p or @office:value-type][1]"
_HIDDEN_STYLES = "//style:style[style:table-properties/@table:display='false']/@style:name"


def read_ods(archive: Archive) -> Workbook:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise password_protected()
    xml = archive.read("content.xml")
    _check_size(xml)

    from odfdo import Element

    content = Element.from_tag(xml[xml.index(b"<office:document-content") :].decode())
    hidden_styles = content.xpath(_HIDDEN_STYLES)
    workbook = Workbook()
    for table in content.get_elements("office:body/office:spreadsheet/table:table"):
        if table.get_attribute_string("table:style-name") not in hidden_styles:
            _add_sheet(workbook, table)
    return workbook


def _check_size(xml: bytes) -> None:
    """Counting tags refuses a large spreadsheet in a fraction of the time that parsing it would take."""
    limits.check_cells(max(xml.count(b"</text:p>"), xml.count(b"<table:table-cell")))
    limits.check_padding(xml.count(b"<"))
    for table in xml.split(b"</table:table>", 100):
        limits.check_rows(sum(1 for _ in islice(_FILLED_ROW.finditer(table), limits.MAX_ROWS + 2)), spare=1)


def _add_sheet(workbook: Workbook, table: Any) -> None:
    workbook.add_sheet(table.get_attribute_string("table:name") or "")
    line = 1
    for row in table.xpath(_ROWS):
        repeats = _repeats(row, "table:number-rows-repeated")
        if row.xpath(_FIRST_VALUE) and any(cells := _cells(row)):
            hidden = row.get_attribute_string("table:visibility") in ("filter", "collapse")
            limits.check_rows(repeats, spare=1)
            for repeat in range(repeats):
                workbook.add_row(line + repeat, cells, hidden)
        line += repeats


def _cells(row: Any) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row.xpath(_CELLS):
        repeats = _repeats(cell, "table:number-columns-repeated")
        if text := _text(cell).strip():
            limits.check_columns(column + repeats)
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells


def _repeats(element: Any, attribute: str) -> int:
    return max(int(element.get_attribute_string(attribute) or 1), 1)


def _text(cell: Any) -> str:
    """The text that is shown, unless the language or the column's width has changed the value."""
    shown = "\n".join(part.inner_text for part in cell.children if part.tag == "text:p")
    stored = cell.get_attribute_string
    match stored("office:value-type"):
        case "boolean":
            return "true" if stored("office:boolean-value") == "true" else "false"
        case "date":
            return str(stored("office:date-value") or shown)[:10]
        case "float" if not shown or re.fullmatch(r"[\d.,]*[.,][\dE+]*", shown):
            return str(stored("office:value") or shown).removesuffix(".0")
    return shown or stored("office:string-value") or ""
