"""Encodings, workbooks, other kinds of file, and the limits."""

import gzip
import struct

import pytest

from decks.cards import Word
from decks.reading import MAX_BYTES, MAX_ROWS, Unreadable, read_cards
from tests.decks.reading.workbooks import ods, ods_row, unzipped, xlsx, xlsx_with_rows, zipped

TABLE = [["Word", "Meaning"], ["café", "it’s a place to eat"], ["piñata", "a party toy"]]
CARDS = [Word("café", "it's a place to eat"), Word("piñata", "a party toy")]
TEXT = "\r\n".join(map(",".join, TABLE))
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
INLINE_ROW = '<row><c t="inlineStr"><is><t>word</t></is></c></row>'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_encodings(encoding):
    assert read_cards("words", TEXT.encode(encoding)).items == CARDS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ["Zoë", "Müller", "Søren", "João", "Éloïse"]),
        ("cp1252", ["José", "Chloé"]),
        ("cp1252", ["Søren", "Ava"]),
    ],
)
def test_a_guessed_encoding_is_right_and_noted(encoding, words):
    reading = read_cards("words", "\n".join(words).encode(encoding))
    assert [card.word for card in reading.items] == words
    assert "UTF-8" in reading.choices[0].note


def test_accents_stored_apart_are_joined():
    assert read_cards("words", "cafe\u0301").items == [Word("café")]


def test_xlsx_with_a_title_an_offset_and_other_sheets():
    sheets = {
        "Old": [["Word"], ["hidden"]],
        "Read me": [["Type your words on the next sheet."]],
        "List": [["Autumn term"], [], *([None, *row] for row in TABLE)],
    }

    def hide_first(book):
        book["Old"].sheet_state = "hidden"
        book.active = 1

    reading = read_cards("words", xlsx(sheets, hide_first))
    assert reading.items == CARDS
    assert "“List” was read, not “Read me”" in reading.notes[0]


def test_xlsx_booleans_are_words():
    assert read_cards("words", xlsx({"A": [["Word"], [True], [False]]})).items == [
        Word("true"),
        Word("false"),
    ]


def test_xlsx_cells_far_down_cost_nothing():
    def add_last_row(book):
        book.active["A1048576"] = "last"

    assert read_cards("words", xlsx({"A": TABLE}, add_last_row)).items == [*CARDS, Word("last")]


def test_ods_with_comments_and_the_empty_runs_that_pad_a_sheet():
    padding = '<table:table-cell table:number-columns-repeated="16382"/>'
    commented = (
        "<table:table-cell><office:annotation><text:p>check</text:p></office:annotation>"
        "<text:p>a<text:s/><text:span>party</text:span></text:p><text:p>toy</text:p></table:table-cell>"
    )
    rows = [ods_row(*row, padding) for row in (*TABLE[:2], ["piñata", commented])]
    assert read_cards("words", ods(*rows, ods_row(padding, repeats=1_048_573))).items == CARDS


OTHER_FILES = {
    "PDF is damaged": b"%PDF-1.7\n",
    "save it as DOCX": OLD_OFFICE + "WordDocument".encode("utf-16-le"),
    "image": b"\x89PNG\r\n\x1a\n",
    "an image": b"\x00\x00\x00\x18ftypheic",
    "DOCX": zipped({"word/document.xml": ""}),
    "PowerPoint": zipped({"ppt/presentation.xml": ""}),
    "Numbers": zipped({"Index/Document.iwa": ""}),
    "Anki package": zipped({"collection.anki21": ""}),
    "ODT": zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
    "users.csv": zipped({"manifest.csv": "", "users.csv": ""}),
    "ZIP": zipped({"list.txt": "word"}),
    "compressed": gzip.compress(b"word"),
    "XLS": OLD_OFFICE + "Workbook".encode("utf-16-le"),
    "password": OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "RTF": rb"{\rtf1\ansi word}",
    "HTML": b"<!DOCTYPE html><html><body>Sign in</body></html>",
    "not text": bytes(range(256)),
    "damaged": xlsx({"A": TABLE})[:-100],
    "empty": b" \r\n,,\r\n",
    "no rows": b"Word,Meaning,Remarks\n",
    "No cards": b"Word,Meaning\n,a lost meaning",
    "is empty": b'""',
}


@pytest.mark.parametrize("cause", OTHER_FILES)
def test_other_files_are_refused_by_name(cause):
    with pytest.raises(Unreadable, match=cause):
        read_cards("words", OTHER_FILES[cause])


def far_corner(book):
    book.active["XFD1048576"] = "far"


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"a" * (MAX_BYTES + 1), "5 MB"),
        (lambda: "é" * (MAX_BYTES // 2 + 1), "5 MB"),
        (lambda: "word\n" + "cat\n" * (MAX_ROWS + 1), "10,000"),
        (lambda: "cat\n" * 1_000_000, "10,000"),
        (lambda: "cat, " * (MAX_ROWS + 1), "10,000"),
        (lambda: "cat " * (MAX_ROWS + 1), "10,000"),
        (lambda: ("a," * 999 + "\n") * 600, "500,000"),
        (lambda: xlsx_with_rows(INLINE_ROW * 20_000), "10,000"),
        (lambda: xlsx_with_rows(" " * 51 * 2**20), "50 MB"),
        (lambda: xlsx_with_rows("<c/>" * 5_000_000), "500,000"),
        (lambda: xlsx({"A": TABLE}, far_corner), "1,000"),
        (lambda: ods(ods_row("cat", repeats=10**9)), "10,000"),
    ],
)
def test_limits(make, limit):
    with pytest.raises(Unreadable, match=f"limit is {limit}"):
        read_cards("words", make())


def test_a_list_at_the_row_limit_is_read():
    text = "Word,Meaning\n" + "".join(f"w{n},\n\n" for n in range(MAX_ROWS))
    assert len(read_cards("words", text).items) == MAX_ROWS


def test_a_part_that_lies_about_its_size_is_not_unpacked():
    data = bytearray(xlsx_with_rows(" " * 2**20))
    directory_entry = data.rindex(b"xl/worksheets/sheet1.xml") - 46
    struct.pack_into("<I", data, directory_entry + 24, 100)
    with pytest.raises(Unreadable, match="damaged"):
        read_cards("words", bytes(data))


def test_xml_entities_are_never_expanded():
    parts = unzipped(ods(ods_row("cat")))
    parts["content.xml"] = b'<!DOCTYPE x [<!ENTITY a "dog">]>' + parts["content.xml"].replace(b"cat", b"&a;")
    with pytest.raises(Unreadable, match="damaged"):
        read_cards("words", zipped(parts))
