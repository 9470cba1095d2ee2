"""What a teacher can do to one table or one player while a session runs."""

from collections.abc import Iterator
from contextlib import contextmanager

from classroom.play.tables.locked_table import LockedTable, Source, lock_table
from classroom.play.tables.people import Person
from games.rules.shared import Refused, require
from games.rules.shared import gettext_noop as _

MOVED_ON = _("That table has moved on already.")
NOT_AWAITED = _("The table is not waiting for them just now.")


def move_table_on(table_id: int, step: str) -> None:
    """`step` is the one that the teacher saw, so that a double tap skips one step and not two."""
    with lock_table(table_id) as table:
        require(table.step.with_part == step and not table.is_over, MOVED_ON)
        table.move_on()


def make_ruling(table_id: int, kind: str, fields: dict[str, str]) -> None:
    with lock_table(table_id) as table:
        require(kind in table.game.rulings)
        table.table_move(kind, Source.TEACHER, **fields)


def nudge(person: Person) -> None:
    with _while_awaited(person) as (table, _seat):
        table.change_player(person.id, nudged_step=table.step.key)


def skip(person: Person, step: str) -> None:
    with _while_awaited(person) as (table, seat):
        require(table.step.key == step, MOVED_ON)
        table.stand_in(seat)


@contextmanager
def _while_awaited(person: Person) -> Iterator[tuple[LockedTable, int]]:
    require(person.table_id, NOT_AWAITED)
    with lock_table(person.table_id or 0) as table:
        seat = table.before.seat_of(person.id)
        if seat is None or seat not in table.step.waits:
            raise Refused(NOT_AWAITED)
        yield table, seat
