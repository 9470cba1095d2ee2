import pytest

from decks.cards import Cue, HomophoneSet, Word
from decks.unknown_words import UnknownWord, corrected, unknown_words


@pytest.mark.parametrize(("typed", "meant"), [("becuase", "because"), ("Seperate", "Separate")])
def test_a_typo_comes_with_its_correction(typed, meant):
    card = Word(typed, "my own meaning", f"Spell {typed} now.")
    [typo] = unknown_words(card)
    assert corrected(card, typo) == Word(meant, "my own meaning", f"Spell {meant} now.")


def test_a_word_with_no_clue_needs_a_sentence_until_it_has_one():
    assert unknown_words(Word("ontological")) == [UnknownWord("ontological")]
    assert unknown_words(Word("zxqvorp")) == [UnknownWord("zxqvorp", is_english=False)]
    assert unknown_words(Word("zxqvorp", sentence="My zxqvorp is green.")) == []


def test_known_words_and_cues_raise_nothing():
    assert unknown_words(HomophoneSet((Word("night"), Word("knight")))) == []
    assert unknown_words(Cue("snow", "after")) == []


def test_only_the_mistyped_twin_is_corrected():
    card = HomophoneSet((Word("peace"), Word("peice")))
    assert corrected(card, UnknownWord("peice", "piece")).spellings == ("peace", "piece")


@pytest.mark.parametrize(
    ("word", "accent", "meant"),
    [
        ("color", "uk", "colour"),
        ("Favourite", "us", "Favorite"),
        ("february", "uk", "February"),
        ("colour", "uk", None),
        ("Apple", "us", None),
        ("march", "us", None),
        ("cafe", "us", None),
        ("girls’", "uk", ""),
    ],
)
def test_a_list_is_checked_against_how_the_classs_country_writes(word, accent, meant):
    assert unknown_words(Word(word), accent) == ([] if meant is None else [UnknownWord(word, meant)])
