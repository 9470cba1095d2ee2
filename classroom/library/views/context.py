"""What the deck's page shares with the editor's fragments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from classroom.accounts.models import User
from classroom.library import readiness
from decks.cards import Card, Word
from decks.doubts import doubts
from decks.identity import associations, card_name, words_to_spell
from decks.models import Deck
from decks.reading.cells import one_line, plain

MAX_SEARCH = 60


@dataclass(frozen=True)
class Shown:
    """A card of any kind, as the templates read it."""

    card: Card
    pk: int | None = None
    doubts: Sequence[str] = ()

    @classmethod
    def checked(cls, card: Card, pk: int | None = None) -> "Shown":
        return cls(card, pk, doubts(card))

    @property
    def name(self) -> str:
        return card_name(self.card)

    @property
    def words(self) -> Sequence[Word]:
        return words_to_spell(self.card)

    @property
    def associations(self) -> str:
        return ", ".join(associations(self.card))

    @property
    def clues(self) -> str:
        """All but the name as plain text, a line for each word."""
        lines = (filter(None, (word.meaning, word.sentence, word.say_as)) for word in self.words)
        return self.associations or "\n".join(" · ".join(line) for line in lines).strip()


def search_text(request: HttpRequest) -> str:
    return one_line(plain(request.GET.get("q", "")[:MAX_SEARCH].replace("\x00", "")))


def usual_accent(teacher: User) -> str:
    return teacher.classes.filter(archived_at=None).values_list("accent", flat=True).first() or "us"


def summary(teacher: User, deck: Deck, cards: Sequence[Card]) -> dict[str, Any]:
    """For library/summary.html."""
    uses = readiness.uses(deck.card_kind, cards)
    editable = deck.owner_id == teacher.pk and not deck.archived
    playable = bool(readiness.games_for(deck.card_kind))
    if deck.archived:
        next_step = "restore"
    elif not any(finding.ready for use in uses[:1] for finding in use.findings) and editable:
        next_step = "add"
    else:
        next_step = "play" if playable else "assign"
    return {
        "deck": deck,
        "size": len(cards),
        "uses": uses,
        "gaps": readiness.gaps(cards),
        "editable": editable,
        "playable": playable,
        "next_step": next_step,
        "classes": teacher.classes.filter(archived_at=None),
    }
