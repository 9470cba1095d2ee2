"""Reads an Excel 97–2003 workbook with xlrd."""

import io
from typing import Any

from msgspec import Struct

from decks.reading import limits
from decks.reading.files.archives import password_protected
from decks.reading.files.cell_values import shown
from decks.reading.files.child_process import run_in_child
from decks.reading.files.contents import Workbook


class _Sheet(Struct):
    name: str
    # Each row's line, its cells, and whether it is hidden.
    rows: list[tuple[int, list[str], bool]]


class _Book(Struct):
    sheets: list[_Sheet] = []
    stored_cells: int = 0
    locked: bool = False


def read_xls(data: bytes) -> Workbook:
    book = run_in_child(_open, data, _Book)
    if book.locked:
        raise password_protected()
    limits.check_padding(book.stored_cells)
    workbook = Workbook()
    for sheet in book.sheets:
        workbook.add_sheet(sheet.name)
        for row in sheet.rows:
            workbook.add_row(*row)
    return workbook


def _open(data: bytes) -> _Book:
    import xlrd

    try:
        source = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            return _Book(locked=True)
        raise
    book = _Book()
    for sheet in source:
        if sheet.visibility:
            continue
        book.stored_cells += sum(map(sheet.row_len, range(sheet.nrows)))
        if book.stored_cells > limits.MAX_PADDED_CELLS:
            return _Book(stored_cells=book.stored_cells)
        filled = [at for at in range(sheet.nrows) if set(sheet.row_values(at)) - {""}]
        hidden = {at for at, row in sheet.rowinfo_map.items() if row.hidden}
        rows = [
            (at + 1, [_text(source, cell) for cell in sheet.row(at)], at in hidden)
            for at in filled[: limits.MAX_ROWS + 2]
        ]
        book.sheets.append(_Sheet(sheet.name, rows))
    return book


def _text(book: Any, cell: Any) -> str:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            return str(cell.value)
        case xlrd.XL_CELL_BOOLEAN:
            return shown(bool(cell.value))
        case xlrd.XL_CELL_DATE if 0 < cell.value < 100_000:
            return shown(xlrd.xldate_as_datetime(cell.value, book.datemode))
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            return shown(cell.value, (number_format and number_format.format_str) or "")
    return ""
