"""Every word of a file ends up on a card or in the list of what was left out."""

import random
import re
from collections import Counter
from string import ascii_lowercase

import msgspec
import pytest

from decks.cards import CARD_TYPES
from decks.reading import Unreadable, findings, read_cards
from tests.decks.reading.test_school_lists import LISTS
from tests.decks.reading.workbooks import xlsx

GLUE = [
    *"\n\n\n\t\t,;:/|",
    "\n\n",
    ", ",
    " - ",
    ": ",
    " ",
    " ",
    "    ",
    " (",
    ") ",
    "\n1. ",
    '"',
    " and ",
    ". ",
]
FURNITURE = ["Week 1", "Word", "Meaning", "Notes", "Set", "Name: ___", "# ", "___", "sea/see", "the", "Look"]
LINES = [line for _, text, _ in LISTS.values() for line in text.split("\n") if not line.startswith("#")]


def tracer(chance):
    """A word that is in the file once, so that it can be looked for in the result."""
    word = "zq" + "".join(chance.choices(ascii_lowercase, k=6))
    return word.title() if chance.random() < 0.2 else word


def messy_list(chance):
    if chance.random() < 0.5:
        pieces = [tracer(chance) if chance.random() < 0.7 else chance.choice(FURNITURE) for _ in range(20)]
        return "".join(piece + chance.choice(GLUE) for piece in pieces)
    start = chance.randrange(len(LINES))
    text = "\n".join(LINES[start : start + chance.randint(2, 14)])
    return re.sub("[A-Za-z]{3,}", lambda word: tracer(chance) if chance.random() < 0.3 else word[0], text)


def tracers(text):
    return Counter(re.findall("zq[a-z]{6}", text.lower()))


def all_that_is_shown(reading):
    return msgspec.json.encode([reading.items, [row.text for row in reading.skipped]]).decode()


@pytest.mark.parametrize("kind", CARD_TYPES)
def test_no_word_goes_missing(kind):
    chance, read = random.Random(kind), 0
    for turn in range(150):
        text = messy_list(chance) + {"cues": "\nsnow ___", "homophones": "\nsun/son"}.get(kind, "")
        rows = [line.split("\t") for line in text.split("\n")]
        try:
            reading = read_cards(kind, text if turn % 30 else xlsx({"A": rows[:4], "Notes": rows[4:]}))
        except Unreadable:
            continue
        read += 1
        assert not tracers(text) - tracers(all_that_is_shown(reading)), text
    assert read > 100


def test_a_word_that_the_reader_drops_is_still_reported(monkeypatch):
    add = findings.Findings.add

    def forgetful(self, line, card, *rest):
        if card.word != "light":
            add(self, line, card, *rest)

    monkeypatch.setattr(findings.Findings, "add", forgetful)
    reading = read_cards("words", "lamp - it gives light\nlight\nnight")
    assert [(row.line, row.text) for row in reading.skipped] == [(2, "light")]


def test_a_column_that_is_not_used_is_left_out_once_and_whole():
    reading = read_cards("words", "Word,Meaning,Notes\narid,very dry,tricky one\nhumid,damp,from last year")
    assert [row.text for row in reading.skipped] == ["Word, Meaning, Notes", "tricky one, from last year"]


@pytest.mark.parametrize(
    "text", ["usual(ly)\nequip (-ped, -ment)", "a) badge\nb) hedge", "#html:true\n<b>big</b>\tlarge"]
)
def test_what_is_on_a_card_in_another_form_is_not_reported(text):
    assert read_cards("words", text).skipped == []
