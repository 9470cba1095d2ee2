"""What a card is called, what is written on it, and when two cards are the same card."""

from collections.abc import Iterable
from typing import TypeAlias

from decks.cards import Card, Cue, HomophoneSet, Signal, Word
from decks.text import normalise

CardKey: TypeAlias = frozenset[str]


def card_name(card: Card) -> str:
    if isinstance(card, HomophoneSet):
        return " / ".join(card.spellings)
    return card.text if isinstance(card, Cue) else card.word


def words_to_spell(card: Card) -> tuple[Word, ...]:
    if isinstance(card, HomophoneSet):
        return card.words
    return (card,) if isinstance(card, Word) else ()


def associations(card: Card) -> tuple[str, ...]:
    """A cue's answers or a signal's links."""
    if isinstance(card, Cue):
        return card.answers
    return card.links if isinstance(card, Signal) else ()


def card_key(card: Card) -> CardKey:
    """Clues, case and the order of a set's words make no difference."""
    words = card.spellings if isinstance(card, HomophoneSet) else (card_name(card),)
    return frozenset(map(normalise, words))


def is_repeat(card: Card, other: Card) -> bool:
    """The same words, unless each has its own meanings: a list may hold both senses of "bat"."""
    if card_key(card) != card_key(other):
        return False
    ours, theirs = _meanings(card), _meanings(other)
    return ours <= theirs or theirs <= ours


def split_repeats(cards: Iterable[Card]) -> tuple[list[Card], list[Card]]:
    """The first of each card, and those that repeat an earlier one."""
    seen: dict[CardKey, list[Card]] = {}
    firsts: list[Card] = []
    repeats: list[Card] = []
    for card in cards:
        alike = seen.setdefault(card_key(card), [])
        # Bounded, so that a file of one word with thousands of meanings stays quick.
        if any(is_repeat(card, other) for other in alike[:10]):
            repeats.append(card)
        else:
            alike.append(card)
            firsts.append(card)
    return firsts, repeats


def _meanings(card: Card) -> set[str]:
    return {normalise(entry.meaning) for entry in words_to_spell(card) if entry.meaning}
