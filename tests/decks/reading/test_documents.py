"""Word and PDF files give the text that pasting them would."""

import zlib

import pytest
from PIL import Image

from decks.cards import Word
from decks.reading import Unreadable, limits, read_cards
from decks.reading.files import read_file
from tests.decks.reading.documents import across, docx, docx_of_body, down, pdf, pdf_of_stream
from tests.decks.reading.workbooks import unzipped, zipped

LONG = "a large stone building with thick walls where a king or a queen lived long ago"


def lines(data):
    return [line.rstrip("\t") for line in read_file(data).text.split("\n") if line.strip()]


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_word_paragraphs_lists_and_tables_keep_their_order():
    def add_list(document):
        document.add_paragraph("thumb", style="List Number")

    data = docx("Week 1", [["badge", "a sign"], ["hedge", ""]], "comb\nlamb", change=add_list)
    assert lines(data) == ["Week 1", "badge\ta sign", "hedge", "comb", "lamb", "thumb"]


def test_a_merged_cell_is_read_once_and_moves_no_column():
    def merge(document):
        table = document.tables[0]
        table.cell(0, 0).merge(table.cell(0, 1))
        table.cell(1, 0).merge(table.cell(2, 0))

    data = docx([["Title", "", "end"], ["Week 1", "badge", "a"], ["", "hedge", "b"]], change=merge)
    assert lines(data) == ["Title\t\tend", "Week 1\tbadge\ta", "\thedge\tb"]


def test_a_text_box_is_read_once():
    box = f"<w:pict><v:shape><w:txbxContent><w:p>{run('boxed')}</w:p></w:txbxContent></v:shape></w:pict>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    anchor = f"<w:p>{run('anchor')}<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r></w:p>"
    assert lines(docx(anchor, "after")) == ["anchor", "boxed", "after"]


def test_word_text_is_read_as_it_is_shown():
    data = docx(
        f"<w:p>{run('bad')}<w:ins>{run('ge')}</w:ins><w:del>{run('x')}</w:del></w:p>",
        f"<w:sdt><w:sdtContent><w:p><w:hyperlink>{run('hedge')}</w:hyperlink></w:p></w:sdtContent></w:sdt>",
        "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r></w:p>",
        '<w:p><w:r><w:t>comb</w:t><w:br w:type="column"/><w:t>lamb</w:t></w:r></w:p>',
    )
    assert lines(data) == ["badge", "hedge", "comb", "lamb"]


@pytest.mark.parametrize(
    ("row", "text"),
    [
        (["badge\nhedge", "comb\nlamb\nthumb"], ["badge\tcomb", "hedge\tlamb", "\tthumb"]),
        (["castle", "a stone home\nfor a king"], ["castle\ta stone home for a king"]),
        (["castle\n(noun)", "a home"], ["castle (noun)\ta home"]),
        (["Mary Jane\nSmith", "00417"], ["Mary Jane Smith\t00417"]),
        (["1.\tbadge", "a sign"], ["1. badge\ta sign"]),
        (["Week 1", "badge\nhedge"], ["Week 1\tbadge, hedge"]),
        (
            ["a\nb\nc", "Learn these words by next Friday."],
            ["a", "b", "c", "Learn these words by next Friday."],
        ),
    ],
)
def test_cells_of_several_lines(row, text):
    assert lines(docx([row])) == text


def test_a_word_header_is_listed_as_left_out():
    def add_header(document):
        document.sections[0].header.paragraphs[0].text = "Sample Primary"

    reading = read_cards("words", docx("badge", "hedge", change=add_header))
    assert reading.items == [Word("badge"), Word("hedge")]
    assert [row.text for row in reading.skipped] == ["Sample Primary"]


def test_a_ruled_pdf_table_with_wrapped_and_empty_cells():
    table = [["Word", "Meaning", "Sentence"], ["castle", LONG, ""], ["café", "", "We ate there."]]
    assert lines(pdf(["Week 1", table, "Test on Friday"])) == [
        "Week 1",
        "Word\tMeaning\tSentence",
        f"castle\t{LONG}",
        "café\t\tWe ate there.",
        "Test on Friday",
    ]


def test_an_unruled_pdf_table_is_read_across():
    rows = [["castle", "a large stone home", "noun"], ["", "for a king"], ["swift", "", "adjective"]]
    assert lines(pdf(["These are the words to learn for the test on Friday", *across(rows)]))[1:] == [
        "castle\ta large stone home for a king\tnoun",
        "swift\t\tadjective",
    ]


def test_a_list_that_flows_through_pdf_columns_is_read_down():
    left, right = ["1. badge - a sign", "2. hedge - a bush"], ["3. comb - for hair", "4. lamb - a sheep"]
    assert lines(pdf(down(left, right))) == left + right


def test_a_pdf_table_drawn_by_columns_is_still_read_across():
    data = pdf(down(["badge", "hedge"], ["a sign to wear", "a row of bushes"]))
    assert lines(data) == ["badge\ta sign to wear", "hedge\ta row of bushes"]


def test_pdf_pages_join_without_their_footers():
    pages = [
        [word, (20, 287, "Sample Primary"), (170, 287, f"Page {n} of 2")] for n, word in ((1, "a"), (2, "b"))
    ]
    document = read_file(pdf(*pages))
    assert (document.text, document.margins) == ("a\nb", ["Sample Primary"])


def test_small_type_at_the_edge_of_a_single_page_is_a_header():
    def add_header(document):
        document.set_font_size(8)
        document.text(20, 10, "Printed from the office")

    document = read_file(pdf(["badge", "hedge"], change=add_header))
    assert (document.text, document.margins) == ("badge\nhedge", ["Printed from the office"])


def test_columns_that_are_no_further_apart_than_words():
    rows = [["Ava Smith", "00417", "Student"], ["Leo Fox", "00418", "Student"], ["Jo Hart", "00419", "Aide"]]
    assert lines(pdf(across(rows, lefts=(20, 50, 63)))) == list(map("\t".join, rows))


def test_spaced_out_letters_make_one_word():
    def write_spaced(document):
        document.set_char_spacing(2.5)
        document.cell(text="ice cream")

    assert lines(pdf([], change=write_spaced)) == ["ice cream"]


def test_a_meaning_that_wraps_is_one_line_but_an_instruction_takes_no_word_with_it():
    entries = [f"castle - {LONG}", "and safely", f"palace - {LONG}", "shadow - a dark shape"]
    instruction = [
        "Please learn all of these words at home and be ready for the test on Friday morning",
        "badge",
    ]
    assert lines(pdf(entries + instruction)) == [f"{entries[0]} and safely", *entries[2:], *instruction]


def add_picture(document):
    document.image(Image.new("L", (40, 40)))


def test_a_scanned_page_among_others_is_named():
    assert "Page 2 is a scan" in read_file(pdf(["badge"], [], change=add_picture)).notes[0]


def test_a_pdf_that_only_forbids_editing_is_read():
    assert lines(pdf(["badge"], change=lambda document: document.set_encryption("owner"))) == ["badge"]


REFUSED = {
    "scan": lambda: pdf([], change=add_picture),
    "password": lambda: pdf(["badge"], change=lambda document: document.set_encryption("owner", "user")),
    "PDF is damaged": lambda: pdf(["badge"])[:200],
    "too many pages: the limit is 50": lambda: pdf(*[["badge"]] * 51),
    "50 MB unpacked": lambda: pdf_of_stream(zlib.compress(bytes(51 * 2**20)), b"/FlateDecode"),
    "limit is 50 MB": lambda: docx_of_body(" " * 51 * 2**20),
    "limit is 10,000": lambda: docx_of_body(f"<w:p>{run('cat')}</w:p>" * 10_002),
    "limit is 500,000": lambda: docx_of_body("<w:p/>" * 600_000),
    "a picture but no text": lambda: zipped({**unzipped(docx()), "word/media/image1.png": ""}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read_cards("words", REFUSED[cause]())


def test_a_pdf_that_outlasts_its_time_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 0)
    with pytest.raises(Unreadable, match="too complex"):
        read_cards("words", pdf(["badge"]))
