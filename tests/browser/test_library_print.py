"""The tabletop set, measured in the PDF that Chromium prints."""

import io
import os
from pathlib import Path

import pytest
from pypdf import PdfReader

from decks.cards import HomophoneSet, Word
from decks.series import all_series
from decks.starter import starter_cards
from tests.browser.checks import check_page
from tests.factories import DeckFactory

MM = 72 / 25.4
PAPERS = ("A4", "Letter")


def printed(page, paper, name):
    pdf = page.pdf(format=paper)
    if folder := os.environ.get("HEARHERE_SCREENSHOTS"):
        (Path(folder) / f"{name}-{paper}.pdf").write_bytes(pdf)
    return PdfReader(io.BytesIO(pdf)).pages


def on_paper(x, y, matrix):
    a, b, c, d, e, f = matrix
    return (a * x + c * y + e) / MM, (b * x + d * y + f) / MM


def earth_cards(side):
    """The word in each card's frame, by the frame's (left, bottom, right, top) in millimeters."""
    points, frames, texts = [], set(), []

    def draw(operator, operands, matrix, _text_matrix):
        if operator in (b"m", b"l", b"c"):
            points.append(on_paper(float(operands[-2]), float(operands[-1]), matrix))
        elif operator in (b"S", b"f", b"f*", b"n") and points:
            xs, ys = zip(*points, strict=True)
            if 52 < max(xs) - min(xs) < 56 and 52 < max(ys) - min(ys) < 56:
                frames.add((min(xs), min(ys), max(xs), max(ys)))
            points.clear()

    def write(text, matrix, text_matrix, _font, size):
        if text.strip() and size > 15:
            texts.append((text.strip(), *on_paper(*text_matrix[4:], matrix)))

    side.extract_text(visitor_operand_before=draw, visitor_text=write)
    return {
        box: "".join(text for text, x, y in texts if box[0] < x < box[2] and box[1] < y < box[3])
        for box in frames
    }


def test_each_earth_card_has_its_twin_exactly_behind_it(open_page, teacher):
    pairs = [card for card in starter_cards("homophones") if len(card.words) == 2 and card.sound == "same"]
    # Two full sheets, and a third whose last row is short.
    pairs = [*pairs[:25], HomophoneSet((Word("w" * 40), Word("complementary")))]
    three = HomophoneSet((Word("to"), Word("too"), Word("two")))
    near = HomophoneSet((Word("accept"), Word("except")), "near")
    deck = DeckFactory(owner=teacher, cards=[*pairs, near, three])
    page = open_page(teacher, f"/decks/{deck.pk}/print/")
    check_page(page, "print-earth")

    for paper in PAPERS:
        sides = printed(page, paper, "earth")
        assert len(sides) == 6
        cut = []
        for front, back in zip(sides[::2], sides[1::2], strict=True):
            width, fronts, backs = float(front.mediabox.width) / MM, earth_cards(front), earth_cards(back)
            assert len(fronts) == len(backs)
            for (left, bottom, right, top), word in fronts.items():
                behind = pytest.approx((width - right, bottom, width - left, top), abs=0.5)
                cut += [(word, twin) for box, twin in backs.items() if box == behind]
        assert sorted(cut) == sorted([*(card.spellings for card in pairs), ("to", "too"), ("two", "to")])


@pytest.mark.parametrize(("kind", "per_sheet"), [("signals", 24), ("cues", 12), ("words", 18)])
def test_the_other_parts_fill_their_pages_and_no_more(open_page, teacher, kind, per_sheet):
    cards = starter_cards(kind)[: 2 * per_sheet]
    deck = DeckFactory(owner=teacher, kind=kind, cards=cards)
    page = open_page(teacher, None)
    others = {"list": None} if kind == "words" else {"sheet": 1, "board": 1}
    for part, length in {kind: 2, **others}.items():
        page.goto(f"/decks/{deck.pk}/print/?part={part}")
        check_page(page, f"print-{kind}-{part}")
        for paper in PAPERS:
            sides = printed(page, paper, f"{kind}-{part}")
            assert length in (None, len(sides)), (part, paper)
            text = "".join(side.extract_text() for side in sides)
            assert "Print this part" not in text
            if part in (kind, "list"):
                assert [card.word for card in cards if card.word not in text] == []


def test_the_study_sheets_keep_to_their_pages(open_page, teacher):
    words = (
        "train paint rain wait afraid explain snail chain play stay holiday birthday snake game earthquake"
    )
    cards = [Word(word, "a long meaning that goes on " * 8) for word in words.split()]
    longest_credit = max(all_series(), key=lambda key: len(all_series()[key].credit))
    deck = DeckFactory(owner=teacher, kind="words", cards=cards, series=longest_credit)
    page = open_page(teacher, f"/decks/{deck.pk}/print/")
    for tab, name, pages in (("Look, cover, write, check", "cover", 1), ("Word sort", "sort", 2)):
        page.get_by_role("link", name=tab).click()
        page.wait_for_url(f"**/?part={name}")
        check_page(page, f"print-{name}")
        for paper in PAPERS:
            sheets = printed(page, paper, name)
            assert len(sheets) == pages
            assert set(words.split()) <= set(sheets[0].extract_text().split())
    assert "a_e" in sheets[1].extract_text()

    page.goto(f"/decks/{DeckFactory(owner=teacher, kind='words', cards=cards[:4]).pk}/print/?part=sort")
    assert page.get_by_text("This list has no sort.").is_visible()
