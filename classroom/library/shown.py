"""A card of any kind, as the templates read it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from decks.cards import Accent, Card, Word
from decks.doubts import doubts, needing_a_sentence
from decks.identity import associations, card_name, words_to_spell
from decks.starter import complete
from decks.unknown_words import UnknownWord, unknown_words


@dataclass(frozen=True)
class Shown:
    card: Card
    pk: int | None = None
    # What is stored, where `card` has more from the library or the dictionary.
    stored: Card | None = None
    doubts: Sequence[str] = ()
    typos: Sequence[UnknownWord] = ()
    needing_a_sentence: Sequence[str] = ()

    @classmethod
    def filled(cls, card: Card, pk: int | None = None, accent: Accent = "us") -> "Shown":
        """As students get it."""
        return cls(complete(card, accent), pk, card)

    @classmethod
    def checked(cls, card: Card, pk: int | None = None, accent: Accent = "us") -> "Shown":
        typos = [word for word in unknown_words(card, accent) if word.correction]
        misspelled = [typo.word for typo in typos]
        lacking = [word for word in needing_a_sentence(card, accent) if word not in misspelled]
        return replace(
            cls.filled(card, pk, accent), doubts=doubts(card), typos=typos, needing_a_sentence=lacking
        )

    @property
    def name(self) -> str:
        return card_name(self.card)

    @property
    def words(self) -> Sequence[Word]:
        return words_to_spell(self.card)

    @property
    def words_and_own(self) -> list[tuple[Word, Word]]:
        """Each word with all its clues, and with only those that the deck holds."""
        return list(zip(self.words, words_to_spell(self.stored or self.card), strict=True))

    @property
    def is_supplied(self) -> bool:
        return self.stored not in (None, self.card)

    @property
    def associations(self) -> str:
        return ", ".join(associations(self.card))
