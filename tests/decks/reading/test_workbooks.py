"""What XLSX, XLS and ODS files have in common."""

import subprocess
import sys
from datetime import date

import pytest

from decks.cards import Word
from decks.reading import Unreadable, read_cards
from decks.reading.files import read_file
from tests.decks.reading.workbooks import ods, ods_row, unzipped, xls, xlsx, xlsx_with_rows, zipped

ROWS = [["Word"], ["badge"], ["hedge"], ["lodge"]]


def cells(data):
    return [row.cells for sheet in read_file(data).sheets for row in sheet.rows]


def xlsx_hiding(*lines):
    def hide(book):
        for line in lines:
            book.active.row_dimensions[line].hidden = True

    return xlsx({"A": ROWS}, hide)


def xls_hiding(*lines):
    def hide(book):
        for line in lines:
            book.get_sheet(0).row(line - 1).hidden = True

    return xls({"A": ROWS}, hide)


def ods_hiding(*lines):
    states = ["filter" if line in lines else "visible" for line in range(1, 5)]
    return ods(*(ods_row(*row, visibility=state) for row, state in zip(ROWS, states, strict=True)))


@pytest.mark.parametrize("hiding", [xlsx_hiding, xls_hiding, ods_hiding])
def test_hidden_rows_are_left_out_with_a_note(hiding):
    reading = read_cards("words", hiding(3))
    assert reading.items == [Word("badge"), Word("lodge")]
    assert [(row.line, row.text) for row in reading.skipped] == [(1, "Word"), (3, "hedge")]
    assert "filter" in reading.notes[0]
    with pytest.raises(Unreadable, match="Every row is hidden"):
        read_cards("words", hiding(2, 3, 4))


def test_xls_cells_are_read_as_they_are_shown_and_hidden_sheets_are_not():
    def hide_second(book):
        book.get_sheet(1).visibility = 1

    row = ["Zoë", (417, "00000"), 12, 1.5, True, (date(2016, 3, 4), "dd/mm/yy")]
    assert cells(xls({"A": [row], "B": ROWS}, hide_second)) == [
        ["Zoë", "00417", "12", "1.5", "true", "2016-03-04"]
    ]


def test_empty_cells_that_pad_a_sheet_are_passed_over():
    padding = "".join(f'<row r="{line}"><c r="XFD{line}" s="0"/></row>' for line in range(2, 20_000))
    data = xlsx_with_rows(f'<row r="1"><c r="A1" t="inlineStr"><is><t>badge</t></is></c></row>{padding}')
    assert cells(data) == [["badge"]]


def test_strict_open_xml():
    usual, strict = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
    parts = {name: part.replace(usual, strict) for name, part in unzipped(xlsx({"A": ROWS})).items()}
    assert cells(zipped(parts)) == ROWS


def test_no_format_library_is_loaded_until_a_file_needs_it():
    libraries = {"charset_normalizer", "docx", "odfdo", "openpyxl", "pdfplumber", "xlrd"}
    script = f"import sys, classroom.commands.read; print(sorted({libraries} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
