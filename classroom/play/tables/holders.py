"""Who has held each seat of a table (C22). The rules know a seat's holders only by number."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

# For each seat that has changed hands, its players' ids in turn, with None for a computer.
SeatHistory: TypeAlias = dict[int, tuple[int | None, ...]]


class Holder(NamedTuple):
    name: str
    is_computer: bool = False


# By seat, then by the holder's number.
HolderNames: TypeAlias = tuple[tuple[Holder, ...], ...]


def numbered(player_ids: Sequence[int | None]) -> list[int | None]:
    """Someone who comes back to a seat has their old number, and with it their points."""
    return list(dict.fromkeys(player_ids))


def players_in(history: SeatHistory) -> set[int]:
    return {player_id for player_ids in history.values() for player_id in player_ids if player_id}
