"""Rude words as children misspell them. They are in ROT13 here, as in the filter's own list."""

import codecs
import random
from pathlib import Path

import pytest

from decks.cards import Cue
from decks.known_words import is_word
from decks.safety import is_rude, is_rude_answer
from decks.safety.wordlist import rude_words
from decks.wordtable import table
from tests.decks.language.childlike import misspelt

HELD_OUT = Path(__file__).with_name("rude_misspellings.txt")
MISSPELT = "crahf chfl frkk ergneg Crahf! c3ahf c-rahf nfubyr inwvan ceba fjnfgvpn crahfurnq lbh_ergneg"
HONEST = "peanutts pensil pushy retier sixx shert shuvel dok horss nikel bitten rapt Moran Niger"


def decoded(text):
    return codecs.decode(text, "rot13").replace("_", " ")


def share_held(words):
    return sum(map(is_rude, words)) / len(words)


@pytest.mark.parametrize("text", MISSPELT.split())
def test_a_misspelt_rude_word_is_held(text):
    assert is_rude(decoded(text))


@pytest.mark.parametrize("text", HONEST.split())
def test_a_real_word_or_a_try_at_a_clean_one_passes(text):
    assert not is_rude(text)


@pytest.mark.parametrize("pair", ["cra hf", "crr ahf"])
def test_a_misspelling_that_the_cue_completes_is_held(pair):
    first, second = decoded(pair).split()
    assert is_rude_answer(Cue(first, "after"), second)
    assert is_rude_answer(Cue(second, "before"), first)


def test_every_well_known_word_is_on_the_lists():
    assert [word for word in rude_words().well_known if not rude_words().holds(word)] == []


def test_most_model_written_misspellings_are_held():
    _heading, words = HELD_OUT.read_text("utf-8").split("\n", 1)
    assert share_held(decoded(words).split()) >= 0.85


def test_most_misspellings_made_by_rule_are_held():
    chance = random.Random(2)
    typed = [misspelt(word, chance) for word in rude_words().well_known for _ in range(10)]
    assert share_held([word for word in typed if not is_word(word)]) >= 0.85


def test_few_misspellings_of_other_words_are_held():
    chance = random.Random(2)
    everyday = [
        word for word, rank in table("words").rows() if int(rank) >= 5 and word.isalpha() and len(word) > 2
    ]
    clean = [word for word in chance.sample(everyday, 2000) if not is_rude(word)]
    assert share_held([misspelt(word, chance) for word in clean]) < 0.015
