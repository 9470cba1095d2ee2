"""Whole lists as schools publish them: see school_lists.txt."""

import re
from pathlib import Path

import msgspec
import pytest

from decks.cards import Word
from decks.identity import card_name
from decks.reading import read_cards
from tests.decks.reading.documents import docx
from tests.decks.reading.test_command import only_keys_of


def load(path):
    """Each list's kind, text and expected groups, by name."""
    lists = {}
    for block in path.read_text(encoding="utf-8").split("\n=== ")[1:]:
        title, _, rest = block.partition("\n")
        text, *groups = rest.replace("⇥", "\t").split("\n>>> ")
        kind = re.search(r"\((\w+)\)$", title)
        lists[title] = kind[1] if kind else "words", text, [set(one.strip().split(" | ")) for one in groups]
    return lists


def described(card):
    if not isinstance(card, Word):
        return card_name(card).replace(" / ", "/")
    parts = card.word, card.meaning and f"{{{card.meaning}}}", card.sentence and f"[{card.sentence}]"
    return " ".join(filter(None, parts))


LISTS = load(Path(__file__).with_name("school_lists.txt"))
FOLDER = Path(__file__).with_name("lists")
FILES = msgspec.json.decode((FOLDER / "expected.json").read_bytes())


@pytest.mark.parametrize("name", LISTS)
def test_the_cards_and_groups_of_a_school_list(name):
    kind, text, groups = LISTS[name]
    reading = read_cards(kind, text)
    assert set(map(described, reading.items)) == set().union(*groups)
    if len(groups) > 1:
        assert [set(map(described, group.items)) for group in reading.groups] == groups


@pytest.mark.parametrize("name", FILES)
def test_a_small_file_of_each_awkward_kind(name):
    case = FILES[name]
    rows = msgspec.json.decode(
        msgspec.json.encode(read_cards(case["kind"], (FOLDER / name).read_bytes()).items)
    )
    for side in (rows, case["rows"]) if case.get("any_order") else ():
        side.sort(key=lambda row: row["word"])
    assert only_keys_of(case["rows"], rows) == case["rows"]


@pytest.mark.parametrize(
    "blocks",
    [
        ["Year 3 Spellings", "Name: ______", [["Look", "Cover", "Write"], ["knee"], ["knot"], ["knit"]]],
        ["Dear families,", "Our words are knee, knot and knit.", "Thank you,", "Ms. Hale"],
        [[["Week 4", "Test: Friday"], ["1. knee\n2. knot", "3. knit"]], "Practice every night!"],
    ],
)
def test_a_word_document_of_each_usual_layout(blocks):
    assert [card.word for card in read_cards("words", docx(*blocks)).items] == ["knee", "knot", "knit"]
