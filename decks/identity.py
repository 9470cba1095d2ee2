"""When two cards are the same card, and what a card is called."""

from collections.abc import Iterable
from typing import TypeAlias

from decks.cards import Card, Cue, HomophoneSet
from decks.text import normalise

CardKey: TypeAlias = frozenset[str]


def card_name(card: Card) -> str:
    if isinstance(card, HomophoneSet):
        return " / ".join(card.spellings)
    return card.text if isinstance(card, Cue) else card.word


def card_key(card: Card) -> CardKey:
    """Clues, case and the order of a set's words make no difference."""
    words = card.spellings if isinstance(card, HomophoneSet) else (card_name(card),)
    return frozenset(map(normalise, words))


def split_repeats(cards: Iterable[Card], already: Iterable[Card] = ()) -> tuple[list[Card], list[Card]]:
    """The new cards, and those that repeat an earlier one or one of `already`."""
    seen = set(map(card_key, already))
    new: list[Card] = []
    repeats: list[Card] = []
    for card in cards:
        key = card_key(card)
        (repeats if key in seen else new).append(card)
        seen.add(key)
    return new, repeats
