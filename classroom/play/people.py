"""The players of a table or a session, as light values."""

from typing import Any

from django.db.models import QuerySet
from msgspec import Struct

from classroom.play.models import Player
from classroom.queries import Compiled
from classroom.rosters.models import Student
from games.pacing import Pace

# After this many time-outs in a row a stand-in keeps the seat, so that the table need not wait each step.
TIMEOUTS_TO_REST = 2
STRETCH: dict[str | None, float | None] = {
    Student.Time.EXTRA: 1.5,
    Student.Time.DOUBLE: 2,
    Student.Time.UNTIMED: None,
}


class Person(Struct, frozen=True):
    id: int
    student_id: int | None
    teacher_id: int | None
    table_id: int | None
    seat: int | None
    sitting_out: bool
    online: bool
    timeouts_in_a_row: int
    nudged_step: str
    student_name: str | None
    teacher_name: str | None
    time: str | None
    tiles: bool | None

    @property
    def name(self) -> str:
        return self.student_name or self.teacher_name or ""

    @property
    def wants_a_seat(self) -> bool:
        """A teacher who asked for a seat gets one, although they are looking at the dashboard."""
        return self.table_id is None and not self.sitting_out and (self.online or self.teacher_id is not None)

    @property
    def resting(self) -> bool:
        return self.timeouts_in_a_row >= TIMEOUTS_TO_REST

    @property
    def is_present(self) -> bool:
        return self.online and not self.resting

    @property
    def pace(self) -> Pace:
        return Pace(self.is_present, STRETCH.get(self.time, 1))


COLUMNS = (*Person.__struct_fields__[:9], "student__name", "teacher__name", "student__time", "student__tiles")


def people(**filters: Any) -> list[Person]:
    return [Person(*row) for row in _rows(**filters)]


def people_at(table_id: int) -> list[Person]:
    return [Person(*row) for row in _rows_at(table_id)]


def people_in(session_id: int) -> list[Person]:
    return [Person(*row) for row in _rows_in(session_id)]


def _rows(**filters: Any) -> QuerySet[Player, Any]:
    return Player.objects.filter(**filters).values_list(*COLUMNS)


_rows_at = Compiled(lambda table_id: _rows(table_id=table_id))
_rows_in = Compiled(lambda session_id: _rows(session_id=session_id))
