"""Makes cards of text that was left out, when the teacher says that it belongs on the list."""

from decks.cards import MAX_CLUE, MAX_WORD, Card, Cue, HomophoneSet, Kind, Signal, Word
from decks.reading.canonical import problem, tidy
from decks.reading.decks import read_cards
from decks.reading.results import Unreadable
from decks.reading.spellings import spellings


def cards_in(kind: Kind, text: str) -> list[Card]:
    """Empty if it is not plain what the cards would be."""
    if kind == "words":
        entries = [spellings(part.strip()) for part in text.split(",")]
        words = [tidy(word) for entry in entries for word in entry]
        if all(entries) and not any(map(problem, words)):
            return list(dict.fromkeys(words))
    try:
        return read_cards(kind, text).items
    except Unreadable:
        return []


def draft_of(kind: Kind, text: str) -> Card:
    """A card for the teacher to finish, with the text where it most likely goes."""
    entry = Word(text) if len(text) <= MAX_WORD else Word("", sentence=text[:MAX_CLUE])
    if kind in ("words", "homophones"):
        return entry if kind == "words" else HomophoneSet((entry,))
    word, _comma, rest = text.partition(", ")
    return Cue(word, "after", (rest,)) if kind == "cues" else Signal(word, (rest,))
