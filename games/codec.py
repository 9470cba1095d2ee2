"""A game's state as stored text.

To change a state's shape, raise VERSION and add a step to UPGRADES that rewrites the older JSON.
"""

from collections.abc import Callable
from typing import Any

import msgspec

from games.pacing import Clock
from games.rules.shared import Game, State

VERSION = 1
# UPGRADES[n] takes a game's key and its state in version n, and gives the state in version n + 1.
UPGRADES: dict[int, Callable[[str, Any], Any]] = {}


class UnreadableState(Exception):
    pass


class _Stored(msgspec.Struct):
    version: int
    state: msgspec.Raw


def dump(state: object) -> str:
    return msgspec.json.encode({"version": VERSION, "state": state}).decode()


def load(game: Game[State], text: str) -> State:
    try:
        stored = msgspec.json.decode(text, type=_Stored)
        if stored.version > VERSION:
            raise UnreadableState(f"State version {stored.version} is from a newer release")
        data: msgspec.Raw | bytes = stored.state
        for version in range(stored.version, VERSION):
            data = msgspec.json.encode(UPGRADES[version](game.key, msgspec.json.decode(data)))
        return msgspec.json.decode(data, type=game.state_type)
    except (msgspec.DecodeError, LookupError, TypeError, AttributeError) as error:
        # The last three come from a missing upgrade step, or one that met JSON of another shape.
        raise UnreadableState(f"The stored state of {game.key} is damaged") from error


def dump_clock(clock: Clock) -> str:
    return msgspec.json.encode(clock).decode()


def load_clock(text: str) -> Clock:
    """A damaged clock only loses the time so far."""
    try:
        return msgspec.json.decode(text, type=Clock)
    except msgspec.DecodeError:
        return Clock()
