"""Links for the words that a signal deck does not name."""

from decks.cards import Signal, Word
from games.rules.alien.links import links_by_signal

CASTLE = Signal("castle", ("knight",))


def test_a_form_of_a_linked_word_is_linked():
    assert links_by_signal([CASTLE], [Word("knights"), Word("nights")]) == {"castle": ("knights",)}


def test_a_meaning_is_a_stronger_link_than_a_sentence():
    words = [
        Word("moat", "", "The castle has a moat."),
        Word("keep", "the tower of old castles"),
        Word("knight"),
    ]
    assert links_by_signal([CASTLE], words) == {"castle": ("knight", "keep", "moat")}


def test_a_word_that_the_deck_links_well_gains_nothing():
    signals = [CASTLE, *(Signal(word, ("sea",)) for word in ("wave", "boat", "fish"))]
    assert links_by_signal(signals, [Word("sea", "", "A sand castle by the sea.")])["castle"] == ()
