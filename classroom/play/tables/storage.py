"""Loading and saving a table."""

from collections import OrderedDict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import msgspec

from classroom.play.models import SessionTable
from classroom.play.tables.holders import SeatHistory, players_in
from classroom.play.tables.people import people_at
from classroom.play.tables.snapshot import TableSnapshot
from classroom.sql import fetch, stored_time, write
from games import codec
from games.registry import GAMES
from games.rules.shared import Game, Move, Step, Summary
from games.rules.shared import gettext_noop as _

DAMAGED = Summary(_("Damaged"), 0, 0, (0,), (), None, 0, can_add_seat=False, last_round=False, over=True)
MOST_REMEMBERED = 400

# The dealt cards are left out when this worker has that very state decoded already.
READ_TABLE = """
    SELECT seat_history, number, session_id, activity_id, revision, t.game, clock, t.paused_at, finished,
        state, CASE WHEN revision = %s AND state = %s THEN NULL ELSE COALESCE(dealt.data, '') END
    FROM games_table t
        JOIN play_sessiontable ON table_ptr_id = t.id
        JOIN play_session ON play_session.id = session_id
        LEFT JOIN games_dealtcards dealt ON dealt.table_id = t.id
    WHERE t.id = %s
"""
SAVE_TABLE = """
    UPDATE games_table SET revision = %s, state = %s, clock = %s, deadline = %s, paused_at = %s, finished = %s
    WHERE id = %s
"""
SAVE_HISTORY = "UPDATE play_sessiontable SET seat_history = %s WHERE table_ptr_id = %s"
SAVE_DEALT = """
    INSERT INTO games_dealtcards (table_id, data) VALUES (%s, %s)
    ON CONFLICT (table_id) DO UPDATE SET data = excluded.data
"""
ADD_MOVE = """
    INSERT INTO games_move (table_id, source, author, token, step, data, at)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
"""


class MadeMove(NamedTuple):
    move: Move
    step: str
    source: str
    author: int | None
    token: str


class Decoded(NamedTuple):
    revision: int = -1
    text: str = ""
    state: Any = None
    step: Step = Step("damaged")
    summary: Summary = DAMAGED
    # As they are stored apart. None if they are not yet, or are in an older shape.
    dealt: dict[str, Any] | None = None


_remembered: OrderedDict[int, Decoded] = OrderedDict()


def load_table(table_id: int) -> TableSnapshot:
    known = _remembered.get(table_id, Decoded())
    if not (rows := fetch(READ_TABLE, known.revision, known.text, table_id)):
        raise SessionTable.DoesNotExist
    held, number, session_id, activity_id, revision, key, clock, paused_at, finished, text, dealt = rows[0]
    history = msgspec.json.decode(held, type=SeatHistory) if held else {}
    seated, player_names = people_at(table_id, players_in(history))
    if dealt is not None:
        known = _remember(table_id, Decoded(revision, text, *_decode(GAMES[key], text, dealt)))
    if finished and not known.summary.over:
        # It was closed as damaged.
        known = Decoded()
    return TableSnapshot(
        *(table_id, number, session_id, activity_id, revision, GAMES[key]),
        *(known.state, known.step, known.summary),
        clock=codec.load_clock(clock),
        paused_at=paused_at and paused_at.replace(tzinfo=UTC),
        seated=seated,
        history=history,
        player_names=player_names,
    )


def _decode(game: Game[Any], text: str, dealt: str) -> tuple[Any, ...]:
    """Nothing, if it cannot be read."""
    try:
        state = codec.load(game, text, dealt)
        cards = codec.dealt(game, state)
        is_stored = msgspec.json.encode(cards).decode() == dealt
        return state, game.step(state), game.summary(state), cards if is_stored else None
    except (codec.UnreadableState, ArithmeticError, LookupError, ValueError):
        # The last three mean values that make no sense. Types are checked, so any other error is a bug.
        return ()


def save_table(before: TableSnapshot, after: TableSnapshot, moves: Sequence[MadeMove], at: datetime) -> None:
    game, now = after.game, stored_time(at)
    text = codec.dump(after.state, leaving_out=game.dealt)
    cards, known = codec.dealt(game, after.state), _remembered.get(after.id, Decoded())
    if known.state is not before.state or known.dealt != cards:
        write(SAVE_DEALT, after.id, msgspec.json.encode(cards).decode())
    if after.history != before.history:
        write(SAVE_HISTORY, msgspec.json.encode(after.history).decode(), after.id)
    for move, step, source, author, token in moves:
        write(ADD_MOVE, after.id, source, author, token, step, msgspec.json.encode(move).decode(), now)
    due = None if after.paused_at or after.summary.over else after.clock.deadline
    deadline = None if due is None else datetime.fromtimestamp(due, UTC)
    times = (codec.dump_clock(after.clock), stored_time(deadline), stored_time(after.paused_at))
    write(SAVE_TABLE, after.revision, text, *times, after.summary.over, after.id)
    _remember(after.id, Decoded(after.revision, text, after.state, after.step, after.summary, cards))


def _remember(table_id: int, decoded: Decoded) -> Decoded:
    _remembered.pop(table_id, None)
    _remembered[table_id] = decoded
    if len(_remembered) > MOST_REMEMBERED:
        _remembered.popitem(last=False)
    return decoded
