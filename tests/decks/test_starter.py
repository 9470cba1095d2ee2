import shutil

import pytest

from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.models import Deck
from decks.starter import complete, load_starter_decks, starter_cards


@pytest.fixture
def seeds(db, settings, tmp_path):
    settings.SEEDS_DIR = shutil.copytree(settings.SEEDS_DIR, tmp_path / "seeds")
    load_starter_decks()
    return settings.SEEDS_DIR


def test_a_second_start_writes_nothing(seeds, django_assert_num_queries):
    with django_assert_num_queries(1):
        load_starter_decks()
    assert Deck.objects.filter(series="").count() == len(list(seeds.glob("*/*.csv")))


def test_decks_follow_their_seeds_and_keep_their_numbers(seeds):
    before = Deck.objects.get(starter="words/grade-3")
    (seeds / "words/grade-3.csv").write_text("Word\nisland\n")
    (seeds / "words/extra.csv").write_text("Word\nqueue\n")
    (seeds / "words/decks.toml").write_text('[extra]\ntitle = "Extra"\n[grade-3]\ntitle = "Third"\n')
    load_starter_decks()
    extra, third = Deck.objects.filter(kind="words", series="", archived=False).order_by("position")
    assert (extra.title, extra.cards()) == ("Extra", [Word("queue")])
    assert (third.pk, third.title, third.cards()) == (before.pk, "Third", [Word("island")])


def test_a_set_in_several_decks_is_given_once():
    assert sum(set(card.spellings) == {"to", "too", "two"} for card in starter_cards("homophones")) == 1


def test_only_what_is_missing_is_filled():
    night, knight = complete(HomophoneSet((Word("Night", "not day"), Word("knight")))).words
    assert (night.word, night.meaning) == ("Night", "not day")
    assert "night" in night.sentence
    assert knight.meaning
    assert "ball" in complete(Cue("Snow", "after")).answers
    assert complete(Cue("snow", "after", ("plow",))).answers == ("plow",)
    assert complete(Signal("zzyzx")) == Signal("zzyzx")


def test_the_twin_decides_how_a_word_is_said():
    def said(*words):
        return complete(HomophoneSet(tuple(map(Word, words)))).words[0].say_as

    assert said("lead", "led") != ""
    assert said("lead", "lied") == ""
    assert complete(Word("lead", "to go first")) == Word("lead", "to go first")
