"""What the teacher has changed in a preview. Nothing is stored before saving, so it travels with the form."""

import hashlib
from typing import Any, Generic, TypeVar

import msgspec

from decks.cards import Card, Cue, HomophoneSet, Kind, Signal, Word
from decks.reading import problem, tidy

AnyCard = TypeVar("AnyCard")


class Fixes(msgspec.Struct, Generic[AnyCard]):
    """Rows are known by what they said when they were read, so a fix outlasts a change to other rows."""

    kind: str
    # The teacher's answers to the reader's close calls.
    answers: dict[str, str] = {}
    edited: dict[str, AnyCard] = {}
    dropped: set[str] = set()
    # The cards that were made of each row that had been left out.
    restored: dict[str, list[AnyCard]] = {}
    shows_every_card: bool = False

    @property
    def encoded(self) -> str:
        return msgspec.json.encode(self).decode()


_FIXES_OF: dict[Kind, Any] = {
    "homophones": Fixes[HomophoneSet],
    "cues": Fixes[Cue],
    "signals": Fixes[Signal],
    "words": Fixes[Word],
}


def decode_fixes(kind: Kind, encoded: str) -> Fixes[Card]:
    """Fixes for another kind of deck, or that hold a card which no form would give, are no fixes."""
    try:
        fixes: Fixes[Card] = msgspec.json.decode(encoded, type=_FIXES_OF[kind])
    except (msgspec.DecodeError, UnicodeError):
        return Fixes(kind)
    cards = [*fixes.edited.values(), *(card for row in fixes.restored.values() for card in row)]
    is_sound = fixes.kind == kind and all(tidy(card) == card and not problem(card) for card in cards)
    return fixes if is_sound else Fixes(kind)


def key_of(row: object) -> str:
    return hashlib.sha256(msgspec.json.encode(row)).hexdigest()[:12]
