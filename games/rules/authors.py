"""Who made each part of a seat's play, when seats change hands and computers stand in (C22).

A seat's holders are numbered from 0, in the order in which they first sat there. Only the site knows who
they are.
"""

from typing import TypeAlias

from msgspec import Struct

from games.rules.shared import Move, with_item

MOST_HOLDERS = 200
# By seat, its present holder. It stops at the last seat that has changed hands.
Holders: TypeAlias = tuple[int, ...]


class Author(Struct, frozen=True, omit_defaults=True):
    """Stored as None where it is the seat's first holder in person, as it nearly always is."""

    seat: int
    holder: int = 0
    # A computer moved for them, so it earns them nothing.
    stand_in: bool = False


def holder_of(seat: int, holders: Holders) -> int:
    return holders[seat] if seat < len(holders) else 0


def with_new_holder(holders: Holders, seat: int, hand_over: Move) -> Holders:
    padded = holders + (0,) * (seat - len(holders))
    return with_item(padded, seat, hand_over.index("holder", MOST_HOLDERS))


def author_of(move: Move, holders: Holders) -> Author | None:
    seat = move.seat or 0
    holder = holder_of(seat, holders)
    return Author(seat, holder, move.stand_in) if holder or move.stand_in else None


def is_own(by: Author | None, seat: int, holders: Holders) -> bool:
    """Whether it is the work of whoever has the seat now."""
    if by is None:
        return not (holders and holder_of(seat, holders))
    return not by.stand_in and by.holder == holder_of(seat, holders)


def is_erased(by: Author | None, forget: Move) -> bool:
    """With no `holder`, the move erases all that was typed in the seat."""
    return forget.optional_index("holder", MOST_HOLDERS) in (None, by.holder if by else 0)
