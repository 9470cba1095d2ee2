"""Writes a deck as CSV that opens safely in a spreadsheet and imports again unchanged."""

import csv
import io
from collections.abc import Iterable

from decks.cards import Card, Cue, HomophoneSet, Kind, Signal, Sound, Word
from decks.reading.cells import guard
from decks.reading.headings import EXPORT_HEADINGS
from decks.reading.pattern_notation import written

_SOUNDS: dict[Sound, str] = {"same": "", "us": "US only", "uk": "UK only", "near": "near"}


def safe_cell(text: str) -> str:
    """The text with an apostrophe before anything that a spreadsheet would run as a formula."""
    return guard(text)


def to_csv(kind: Kind, cards: Iterable[Card]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(EXPORT_HEADINGS[kind])
    for number, card in enumerate(cards, 1):
        writer.writerows(map(safe_cell, row) for row in _rows(number, card))
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return out.getvalue().encode("utf-8-sig")


def _rows(number: int, card: Card) -> list[list[str]]:
    match card:
        case HomophoneSet():
            return [[str(number), *_word_cells(word), _SOUNDS[card.sound]] for word in card.words]
        case Cue():
            return [[written(card), "; ".join(card.answers)]]
        case Signal():
            return [[card.word, "; ".join(card.links)]]
        case Word():
            return [_word_cells(card)]


def _word_cells(word: Word) -> list[str]:
    return [word.word, word.meaning, word.sentence, word.say_as]
