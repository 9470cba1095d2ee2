import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from classroom.rosters import reading as rosters
from decks.cards import CARD_TYPES, Cue, HomophoneSet, Signal, Word
from decks.export import safe_cell, to_csv
from decks.reading import ROLES, Unreadable, problem, read_cards, tidy
from tests.decks.reading.documents import docx
from tests.decks.reading.workbooks import ods, ods_row, unzipped, xlsx, zipped

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("READER_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
PIECES = [
    *"=+-@'’\",;:|/\t\n\r _.()#*•1aBé\u0301\u200b\x00…–",
    *["Word", "Meaning", "Set", "Sound", "Cue", "Name", "ID", "sea", "see", "Ava", "___", " - ", "1. ", ", "],
    *["<b>", "&nbsp;", "```", "sep=;", "#html:true\n", "Week 1", "|---|", "Jr.", "**"],
]
awkward = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
text = awkward | st.text(max_size=12)
word = st.builds("{}{}{}".format, text, st.sampled_from("aZ7"), text)
words = st.builds(Word, word, text, text, text)
entries = st.lists(text, max_size=4).map(tuple)
CARDS = {
    "words": words,
    "cues": st.builds(Cue, word, st.sampled_from(["before", "after"]), entries),
    "signals": st.builds(Signal, word, entries),
    "homophones": st.builds(
        HomophoneSet,
        st.lists(words, min_size=1, max_size=3).map(tuple),
        st.sampled_from(["same", "us", "uk", "near"]),
    ),
}
WORKBOOKS = [xlsx({"A": [["Word", "Name"], ["sea", 7]]}), ods(ods_row("Word", "Name"), ods_row("sea", "Ava"))]
WORKBOOKS.append(docx("Nora Quill", [["Word", "Name"], ["sea", "Ava"]]))
SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").glob("*-*"))]
# Each PDF starts a process, which is too slow to do for hundreds of examples.
FILES = [data for data in SAMPLES if not data.startswith(b"%PDF")] + WORKBOOKS


@st.composite
def damaged(draw, data):
    at = draw(st.integers(0, len(data)))
    return (
        data[:at]
        + draw(st.binary(max_size=4) | awkward.map(str.encode))
        + data[at + draw(st.integers(0, 6)) :]
    )


@st.composite
def damaged_inside(draw):
    parts = unzipped(draw(st.sampled_from(WORKBOOKS)))
    name = draw(st.sampled_from([name for name in parts if "docProps" not in name and "theme" not in name]))
    return zipped({**parts, name: draw(damaged(parts[name]))})


sources = st.one_of(
    st.binary(),
    st.text(),
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.lists(st.lists(awkward, max_size=4).map("\t".join), max_size=5).map("\n".join),
    st.sampled_from(FILES).flatmap(damaged),
    damaged_inside(),
)


def outcome(kind, source, columns=None):
    try:
        return rosters.read_roster(source, columns) if kind == "roster" else read_cards(kind, source, columns)
    except Unreadable as refusal:
        return refusal


@pytest.mark.parametrize("kind", ["roster", *CARD_TYPES])
@seeded
@given(source=sources, data=st.data())
def test_anything_gives_rows_or_a_clear_refusal(kind, source, data):
    guess = outcome(kind, source)
    roles = st.sampled_from(list(rosters.ROLES if kind == "roster" else ROLES[kind]))
    for result in (guess, outcome(kind, source, [data.draw(roles) for _ in guess.columns])):
        if isinstance(result, Unreadable):
            assert str(result).endswith(".")
            assert len(str(result).split()) > 5
        else:
            assert result.items
            assert all(row.line > 0 and row.reason for row in result.skipped)
            assert kind == "roster" or all(tidy(card) == card and not problem(card) for card in result.items)


@pytest.mark.parametrize("kind", ["roster", *CARD_TYPES])
@seeded
@given(source=sources)
def test_confirming_the_guessed_columns_changes_nothing(kind, source):
    guess = outcome(kind, source)
    confirmed = outcome(kind, source, [column.role for column in guess.columns])
    assert getattr(confirmed, "items", None) == getattr(guess, "items", None)


@pytest.mark.parametrize("kind", CARD_TYPES)
@seeded
@given(data=st.data())
def test_export_then_import_is_the_identity_and_no_cell_is_a_formula(kind, data):
    usable = CARDS[kind].map(tidy).filter(lambda card: not problem(card))
    cards = data.draw(st.lists(usable, min_size=1, max_size=5, unique=True))
    exported = to_csv(kind, cards)
    reading = read_cards(kind, exported)
    assert (reading.items, reading.skipped) == (cards, [])
    assert [note for note in reading.notes if "alone in its set" not in note] == []
    for separator in ",;":
        for row in csv.reader(io.StringIO(exported.decode("utf-8-sig")), delimiter=separator):
            assert not any(cell.lstrip("\t\r\n").startswith(tuple("=+-@")) for cell in row)


@pytest.mark.parametrize("start", ["=", "+", "-", "- ", "@", "'", "'=", "''-", ';"=', "```"])
def test_text_that_starts_like_a_formula_survives(start):
    cards = [Word(f"{start}a", f"{start}b", f"{start}c", f"{start}d")]
    assert read_cards("words", to_csv("words", cards)).items == cards


def test_an_export_is_what_excel_expects():
    assert to_csv("cues", [Cue("café", "after", ("au lait", "table"))]) == (
        "\ufeffCue,Answers\r\ncafé ___,au lait; table\r\n".encode()
    )


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@A1", "\t1", "\r1", " =1", "＝1"])
def test_safe_cell_guards_formulas(cell):
    assert safe_cell(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "Zoë", "'tis", "a-b", "100%"])
def test_safe_cell_leaves_other_text(cell):
    assert safe_cell(cell) == cell


def test_an_export_is_read_without_word_data_or_django():
    script = (
        "import sys, classroom.commands.read as command;"
        "command.read_cards('homophones', 'Set,Word,Sound\\n1,sea,\\n1,see,');"
        "from decks.wordtable import table;"
        "print('django' in sys.modules, table.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False 0"
