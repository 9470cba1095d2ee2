"""Finding cards in a deck."""

from collections.abc import Mapping

from decks.cards import Card
from decks.identity import associations, card_name, words_to_spell
from decks.text import normalise, without_accents


def search(cards: Mapping[int, Card], query: str) -> dict[int, Card]:
    """The cards that hold every term: first those with the very word, last those with it only in a clue."""
    terms = _plain(query).split()
    if not terms:
        return dict(cards)
    ranks = {}
    for pk, card in cards.items():
        name = _plain(card_name(card))
        clues = [f"{entry.meaning} {entry.sentence}" for entry in words_to_spell(card)]
        everything = _plain(" ".join([name, *clues, *associations(card)]))
        if all(term in everything for term in terms):
            ranks[pk] = (not set(terms) <= set(name.split()), not all(term in name for term in terms))
    return {pk: cards[pk] for pk in sorted(ranks, key=ranks.__getitem__)}


def _plain(text: str) -> str:
    return without_accents(normalise(text))
