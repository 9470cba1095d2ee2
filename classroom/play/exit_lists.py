"""A list that the teacher chose for a session's exit check, in place of the game's own cards."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from classroom.progress.models import LoggedDeck
from decks.cards import HomophoneSet, Word
from decks.models import Deck

KINDS = ("words", "homophones")


class ExitList(Struct, frozen=True):
    """The session's own copy, so that the deck can change or go."""

    deck_id: int
    title: str
    words: tuple[Word, ...] = ()
    sets: tuple[HomophoneSet, ...] = ()

    @classmethod
    def copy_of(cls, deck: Deck, chosen: Sequence[Any]) -> "ExitList":
        cards = tuple(chosen)
        return (
            cls(deck.pk, deck.title, cards) if deck.kind == "words" else cls(deck.pk, deck.title, (), cards)
        )

    @property
    def cards(self) -> tuple[Word | HomophoneSet, ...]:
        return (*self.words, *self.sets)

    def logged_deck(self) -> LoggedDeck:
        if deck := Deck.objects.filter(pk=self.deck_id).first():
            return LoggedDeck.of(deck)
        deleted = LoggedDeck.objects.filter(deck=None, last_title=self.title)
        return deleted.last() or LoggedDeck.objects.create(last_title=self.title)
