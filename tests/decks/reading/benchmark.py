"""Times large reads and refusals: python -m tests.decks.reading.benchmark"""

import os
import time
import zlib
from contextlib import suppress

from decks.cards import HomophoneSet, Word
from decks.export import to_csv
from decks.reading import MAX_BYTES, Unreadable, read_cards
from tests.decks.reading.documents import docx, docx_of_body, pdf, pdf_of_stream
from tests.decks.reading.workbooks import ods, ods_row, xls, xlsx, xlsx_with_rows


def table_xml(rows):
    cell = "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>".format
    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def pad_to_far_corner(book):
    for line in range(65_536):
        book.get_sheet(0).write(line, 255, None)


def cpu_time():
    """PDF and XLS files are read in a child process, whose time counts too."""
    return time.process_time() + sum(os.times()[2:4])


def cases():
    clues = ("a meaning of about the usual length", "Here is a sentence that the word fits into.")
    sets = [HomophoneSet((Word(f"sea{n}", *clues), Word(f"see{n}", *clues))) for n in range(2000)]
    exported = to_csv("homophones", sets)
    rows = [line.split(",") for line in exported.decode("utf-8-sig").splitlines()]
    wide_row = f"<row>{'<c><v>1</v></c>' * 20}</row>"
    paragraph = "<w:p><w:r><w:t>cat</w:t></w:r></w:p>"
    padding = "".join(f'<c r="B{line}" s="0"/>' for line in range(1000))
    bomb = zlib.compress(bytes(1000 * 2**20))
    return {
        "Read 2,000 homophone sets, CSV": exported,
        "Read 2,000 homophone sets, XLSX": xlsx({"Deck": rows}),
        "Read 2,000 homophone sets, ODS": ods(*(ods_row(*row) for row in rows)),
        "Read 2,000 homophone sets, XLS": xls({"Deck": rows}),
        "Read 2,000 homophone sets, DOCX": docx_of_body(table_xml(rows)),
        "Read 10 homophone sets, DOCX": docx(rows[:21]),
        "Read 10 homophone sets, PDF": pdf([[row[:4] for row in rows[:21]]]),
        "Read 50 pages, PDF": pdf(*[["sea / see"] * 30] * 50),
        "Read a sheet padded with a million empty cells, XLSX": xlsx_with_rows(
            '<row><c t="inlineStr"><is><t>sea / see</t></is></c></row>' + f'<row r="2">{padding}</row>' * 1000
        ),
        "Refuse a file over 5 MB": b"a" * (MAX_BYTES + 1),
        "Refuse 60 MB unpacked": xlsx_with_rows(" " * 60_000_000),
        "Refuse 10,001 rows, CSV": b"Word,Meaning\n" + b"cat,an animal\n" * 10_001,
        "Refuse 500 KB of prose": b"The children will be tested on these words on Friday.\n" * 9000,
        "Refuse a line of 4 MB": b"sea see " * 500_000,
        "Refuse 500 rows of 900 columns with no headings": (b"sea\t" * 900 + b"\n") * 500,
        "Refuse 10,001 rows of 20 columns, XLSX": xlsx_with_rows(wide_row * 10_002),
        "Refuse a cell at XFD1048576": xlsx_with_rows('<row><c r="XFD1048576"><v>1</v></c></row>'),
        "Refuse a row repeated a billion times, ODS": ods(ods_row("cat", repeats=10**9)),
        "Refuse 5 million empty cells, XLSX": xlsx_with_rows("<c/>" * 5_000_000),
        "Refuse 16 million empty cells, XLS": xls({"Deck": [["sea"]]}, pad_to_far_corner),
        "Refuse 10,001 rows, XLS": xls({"Deck": [["cat"]] * 10_002}),
        "Refuse 60 MB unpacked, DOCX": docx_of_body(" " * 60_000_000),
        "Refuse 10,001 paragraphs, DOCX": docx_of_body(paragraph * 10_002),
        "Refuse 1 GB unpacked, PDF": pdf_of_stream(bomb, b"/FlateDecode"),
        "Refuse 1 GB packed twice over, PDF": pdf_of_stream(zlib.compress(bomb), b"/FlateDecode" * 2),
        "Refuse 51 pages, PDF": pdf(*[["sea"]] * 51),
        "Refuse 5,000 pages, PDF": pdf(*[["sea"]] * 5000),
    }


def seconds(data):
    start = cpu_time()
    with suppress(Unreadable):
        read_cards("homophones", data)
    return cpu_time() - start


if __name__ == "__main__":
    print("| Case | Seconds |\n| --- | --- |")
    for name, data in cases().items():
        print(f"| {name} | {min(seconds(data) for _ in range(3)):.3f} |")
