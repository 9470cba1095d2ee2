"""What the teacher has changed in a preview. Nothing is stored before saving, so it travels with the form."""

import hashlib
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from decks.cards import Accent, Card, Cue, HomophoneSet, Kind, Signal, Word
from decks.identity import associations
from decks.reading import problem, tidy
from decks.starter import complete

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


def without_lent_clues(edited: Card, original: Card, accent: Accent) -> Card:
    """The edited card, less what the dictionary had filled in and the teacher left alone.

    Those clues are filled in again whenever the word is asked, in the wording of that class's country.
    """
    shown = complete(original, accent)
    if isinstance(edited, Cue | Signal):
        was_lent = not associations(original) and associations(edited) == associations(shown)
        if not was_lent:
            return edited
        return replace(edited, answers=()) if isinstance(edited, Cue) else replace(edited, links=())
    if isinstance(edited, Word):
        assert isinstance(original, Word)
        assert isinstance(shown, Word)
        return _own_word(edited, original, shown)
    assert isinstance(original, HomophoneSet)
    assert isinstance(shown, HomophoneSet)
    words = list(edited.words)
    for at, entry in enumerate(words):
        # A word that was respelled still has the clues that stood in its place.
        was = entry.word if entry.word in original.spellings else "".join(original.spellings[at : at + 1])
        words[at] = _own_word(entry, original.entry_for(was), shown.entry_for(was))
    return replace(edited, words=tuple(words))


def _own_word(edited: Word, original: Word, shown: Word) -> Word:
    parts = ("meaning", "sentence", "say_as")
    lent = [
        part
        for part in parts
        if not getattr(original, part) and getattr(edited, part) == getattr(shown, part)
    ]
    # The dictionary lends nothing beside a teacher's own sentence, so the meaning that was shown is kept.
    if edited.word == original.word and edited.sentence not in ("", shown.sentence):
        return edited
    return replace(edited, **dict.fromkeys(lent, ""))
