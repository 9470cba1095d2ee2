"""A game's state as stored text.

To change a state's shape, raise VERSION and add a step to UPGRADES that rewrites the older JSON.
"""

from collections.abc import Callable, Collection
from typing import Any

import msgspec
from msgspec.structs import asdict

from games.pacing import Clock
from games.rules.shared import Game, State

VERSION = 1
# UPGRADES[n] takes a game's key and its state in version n, and gives the state in version n + 1.
UPGRADES: dict[int, Callable[[str, Any], Any]] = {}


class UnreadableState(Exception):
    pass


class _Stored(msgspec.Struct):
    version: int
    state: dict[str, msgspec.Raw]


def dump(state: Any, leaving_out: Collection[str] = ()) -> str:
    fields = {name: value for name, value in asdict(state).items() if name not in leaving_out}
    return msgspec.json.encode({"version": VERSION, "state": fields}).decode()


def dealt(game: Game[State], state: State) -> dict[str, Any]:
    """The fields that are stored apart, as a JSON object."""
    return {name: getattr(state, name) for name in game.dealt}


def load(game: Game[State], text: str, dealt_text: str = "") -> State:
    try:
        stored = msgspec.json.decode(text, type=_Stored)
        if stored.version > VERSION:
            raise UnreadableState(f"State version {stored.version} is from a newer release")
        apart = msgspec.json.decode(dealt_text or "{}", type=dict[str, msgspec.Raw])
        data = msgspec.json.encode(apart | stored.state)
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
