"""A table whose stored game cannot go on is closed, so that it stops no other."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from classroom.changes import announce
from games import codec
from games.models import Table
from games.rules.shared import Game, Step, Summary

logger = logging.getLogger(__name__)

# What rules raise on a state that has the right shape but makes no sense.
FAULTS = (ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)


# What the screens read after one move is what the next move starts from.
@lru_cache(maxsize=384)
def read(game: Game[Any], stored: str, finished: bool) -> tuple[Any, Step, Summary]:
    """Raises `UnreadableState` for a damaged table, and for one that was closed as damaged."""
    state = codec.load(game, stored)
    try:
        step, summary = game.step(state), game.summary(state)
    except FAULTS as error:
        raise codec.UnreadableState(f"The stored state of {game.key} makes no sense") from error
    if finished and not summary.over:
        raise codec.UnreadableState(f"This game of {game.key} was closed")
    return state, step, summary


@contextmanager
def closing_if_damaged(table_id: int) -> Iterator[None]:
    try:
        yield
    except (codec.UnreadableState, *FAULTS):
        if Table.objects.filter(pk=table_id, finished=False).update(finished=True, deadline=None):
            logger.exception("Table %d cannot go on, and has been closed.", table_id)
            announce("table", table_id)
