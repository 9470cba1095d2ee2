"""Rows written as files in which text stays text."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from classroom.progress.reports.sheets import Rows
from decks.export import safe_cell

COLUMN_WIDTH = 17
ROWS_AT_ONCE = 200
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_csv(rows: Rows, for_excel: bool = True) -> Iterator[bytes]:
    if for_excel:
        # The byte order mark is how Excel knows to keep accents.
        yield codecs.BOM_UTF8
    safe = lru_cache(maxsize=8192)(safe_cell)
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        out = io.StringIO()
        csv.writer(out).writerows(
            [safe(cell) if isinstance(cell, str) else cell for cell in row] for row in batch
        )
        yield out.getvalue().encode()


def to_xlsx(sheets: dict[str, Rows]) -> bytes:
    # Imported late: it is large, and most days nobody exports.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    def cell_for(sheet: Any, value: str | int | None, heading: bool) -> Any:
        if not isinstance(value, str) or not value:
            return None if value == "" else value
        text = _NOT_IN_XML.sub("\ufffd", value)
        if text[0].isalpha() and not heading:
            return text
        # Typed as text, and kept so if it is edited: 007 keeps its zeros, and =1+1 is never run.
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.number_format = "s", "@"
        if heading:
            cell.font = Font(bold=True)
        return cell

    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        sheet.sheet_format.defaultColWidth = COLUMN_WIDTH
        for number, row in enumerate(rows):
            sheet.append([cell_for(sheet, value, number == 0) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
