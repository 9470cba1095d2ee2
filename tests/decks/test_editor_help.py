"""Doubts, offers and search."""

import pytest

from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.doubts import doubts
from decks.offers import offers_for
from decks.search import search


def twins(*words, sound="same"):
    return HomophoneSet(tuple(map(Word, words)), sound)


@pytest.mark.parametrize(
    ("card", "doubt"),
    [
        (twins("cat", "dog"), "may not sound alike"),
        (twins("accept", "except"), "may not sound alike"),
        (twins("saw", "sore"), "only in a UK accent"),
        (twins("sun"), "no twin"),
        (twins("sun", "Sun"), "twice"),
        (HomophoneSet((Word("lead", say_as="led"), Word("led"))), "another word of this set"),
        (Word("ant", sentence="I want one."), "does not contain the word"),
        (Word("island", "an island, in the sea"), "contains the word"),
        (Word("recieve"), "not in our dictionary"),
        (Cue("snow", "after", ("ball fight",)), "two words"),
    ],
)
def test_a_fault_raises_one_doubt(card, doubt):
    (found,) = doubts(card)
    assert doubt in found


@pytest.mark.parametrize(
    "card",
    [
        twins("saw", "sore", sound="uk"),
        twins("cat", "cot", sound="near"),
        Word("they're", sentence="“They’re here!”"),
        Word("ice cream", sentence="Ice cream melts."),
        Signal("castle"),
    ],
)
def test_a_sound_card_raises_none(card):
    assert doubts(card) == []


def test_a_word_is_offered_its_twins_with_their_clues():
    offer = offers_for(twins("too"))[0]
    assert (offer.spellings[0], set(offer.spellings)) == ("too", {"to", "too", "two"})
    assert all(word.meaning and word.sentence for word in offer.words)
    assert offers_for(offer) == []


def test_the_dictionary_offers_what_the_library_lacks():
    assert offers_for(twins("knights"))[0].spellings == ("knights", "nights")
    assert offers_for(Cue("under", "after"))[0].answers
    assert offers_for(twins("zzyzx")) == []


def test_search_puts_the_very_word_first():
    cards = {1: Word("owl", "a bird of the night"), 2: Word("knight"), 3: Word("Night"), 4: Word("café")}
    assert list(search(cards, "NIGHT")) == [3, 2, 1]
    assert list(search(cards, "bird night")) == [1]
    assert list(search(cards, "cafe")) == [4]
