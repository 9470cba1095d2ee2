"""Builds the workbooks that the readers' tests open."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlwt
from openpyxl import Workbook
from openpyxl.xml.constants import SHEET_MAIN_NS


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(sheets, change=None):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def xlsx_with_rows(xml):
    sheet = f'<worksheet xmlns="{SHEET_MAIN_NS}"><sheetData>{xml}</sheetData></worksheet>'
    return zipped({**unzipped(xlsx({"Sheet": []})), "xl/worksheets/sheet1.xml": sheet})


def xls(sheets, change=None):
    """A cell is a value, or a value and its number format."""
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, tuple):
                    sheet.write(line, column, cell[0], xlwt.easyxf(num_format_str=cell[1]))
                else:
                    sheet.write(line, column, cell)
    if change:
        change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{escape(text)}</text:p></table:table-cell>"


def ods_row(*cells, repeats=1, visibility="visible"):
    xml = "".join(cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    attributes = f'table:number-rows-repeated="{repeats}" table:visibility="{visibility}"'
    return f"<table:table-row {attributes}>{xml}</table:table-row>"


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
