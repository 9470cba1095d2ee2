import pytest

from decks.lexicon import compounds, is_word, singular, us_spelling
from decks.wordtable import DATA, table


@pytest.mark.parametrize("name", sorted(path.name.removesuffix(".tsv.gz") for path in DATA.glob("*.tsv.gz")))
def test_every_row_of_the_data_can_be_looked_up(name):
    rows = dict(table(name).rows())
    assert len(rows) > 100
    assert all(table(name).get(word) == value for word, value in rows.items())
    assert [table(name).get(word) for word in ("", "!", "zzzzzz", "a\t9")] == [None] * 4


@pytest.mark.parametrize("word", ["color", "colour", "They’re", "Monday", "café", "dog's", "a", "London"])
def test_words(word):
    assert is_word(word)


@pytest.mark.parametrize("word", ["", "shuvel", "recieve", "nite", "theyre", "x", "'s"])
def test_non_words(word):
    assert not is_word(word)


@pytest.mark.parametrize(
    "pair",
    [
        "colour color", "neighbourhood neighborhood", "centre center", "grey gray", "travelled traveled",
        "realise realize", "pyjamas pajamas", "tyres tires", "aeroplane airplane", "doughnut donut",
    ],
)  # fmt: skip
def test_british_spellings_become_american(pair):
    british, american = pair.split()
    assert us_spelling(british) == us_spelling(american) == american


@pytest.mark.parametrize(
    "word", ["tail", "tale", "four", "tour", "pour", "filled", "shoe", "prise", "acre", "zorp"]
)
def test_different_words_are_never_merged(word):
    assert us_spelling(word) == word


@pytest.mark.parametrize(
    "pair",
    [
        "balls ball", "boxes box", "babies baby", "cookies cookie", "shoes shoe", "potatoes potato",
        "leaves leaf", "olives olive", "snowmen snowman", "mice mouse", "pies pie", "houses house",
        "news news", "glass glass", "bus bus", "specimen specimen", "is is", "zorps zorps",
    ],
)  # fmt: skip
def test_singular(pair):
    plural, one = pair.split()
    assert singular(plural) == one


def test_compounds_come_commonest_first():
    fills = compounds("SNOW", "after")
    assert fills.index("ball") < fills.index("drift")
    assert {"sun", "moon"} <= set(compounds("light", "before"))


def test_compounds_leave_out_accidents_and_rude_fills():
    assert "pet" not in compounds("car", "after")
    assert "cock" not in compounds("pit", "before")
    assert compounds("zorp", "after") == ()
