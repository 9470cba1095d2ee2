"""Lays a deck out as sheets of cards to cut."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from decks.cards import Accent, Card, HomophoneSet, Kind
from decks.identity import card_name

# Columns and rows. library-print.css gives the sizes, which fit both A4 and Letter.
GRIDS: dict[Kind, tuple[int, int]] = {
    "homophones": (3, 4),
    "signals": (4, 6),
    "cues": (2, 6),
    "words": (3, 6),
}


@dataclass(frozen=True)
class Face:
    text: str
    # Cards cut from one set of homophones share a number, and must not be dealt together.
    number: int
    shares_number: bool = False

    @property
    def size(self) -> str:
        longest = max(max(map(len, self.text.split())), len(self.text) // 2)
        return "short" if longest <= 7 else "medium" if longest <= 11 else "long"


# A card's front, and its back if it has one.
Piece: TypeAlias = tuple[Face, ...]


@dataclass(frozen=True)
class Side:
    sheet: int
    is_back: bool
    # In reading order. None is an empty place.
    faces: list[Face | None]


def pieces(cards: Iterable[Card], accent: Accent) -> list[Piece]:
    """Sets that don't sound alike in this accent are left out, as they are on screen."""
    cut: list[Piece] = []
    for number, card in enumerate(cards, 1):
        if not isinstance(card, HomophoneSet):
            cut.append((Face(card_name(card), number),))
        elif card.sounds_alike_in(accent):
            # Three words make two cards, to/too and two/to, so that each word is on a face.
            ring = [Face(word, number, len(card.words) > 2) for word in card.spellings]
            cut += [(ring[at], ring[(at + 1) % len(ring)]) for at in range(0, len(ring), 2)]
    return cut


def sides(cut: Sequence[Piece], kind: Kind, first_sheet: int = 1) -> list[Side]:
    """A back follows its front with each row reversed, for a printer that flips on the long edge."""
    columns, rows = GRIDS[kind]
    laid = []
    for sheet, start in enumerate(range(0, len(cut), columns * rows), first_sheet):
        places: list[Piece | None] = [*cut[start : start + columns * rows]]
        places += [None] * (-len(places) % columns)
        laid.append(Side(sheet, False, [piece[0] if piece else None for piece in places]))
        if kind == "homophones":
            turned = [places[at + columns - 1 - 2 * (at % columns)] for at in range(len(places))]
            laid.append(Side(sheet, True, [piece[1] if piece else None for piece in turned]))
    return laid
