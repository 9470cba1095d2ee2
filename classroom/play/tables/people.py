"""The players of a table or a session, as light values."""

from collections.abc import Collection

from msgspec import Struct

from classroom.play.models import Player
from classroom.rosters.models import Student
from classroom.sql import fetch
from games.pacing import Pace

# After this many time-outs in a row a stand-in keeps the seat, so that the table need not wait each step.
TIMEOUTS_TO_REST = 2
STRETCH: dict[str | None, float | None] = {
    Student.Time.EXTRA: 1.5,
    Student.Time.DOUBLE: 2,
    Student.Time.UNTIMED: None,
}
# Its columns are the fields of `Person`, in order.
PEOPLE = """
    SELECT player.id, student_id, teacher_id, table_id, seat, sitting_out, online, timeouts_in_a_row,
        nudged_step, COALESCE(student.name, teacher.name), student.time, student.tiles, stood_in
    FROM play_player player
        LEFT JOIN rosters_student student ON student.id = student_id
        LEFT JOIN accounts_user teacher ON teacher.id = teacher_id
    WHERE player.{} = %s ORDER BY player.id
"""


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
    name: str
    time: str | None
    tiles: bool | None
    stood_in: bool = False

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


def people_in(session_id: int) -> list[Person]:
    return [Person(*row) for row in fetch(PEOPLE.format("session_id"), session_id)]


def people_at(table_id: int, earlier: Collection[int]) -> tuple[dict[int, Person], dict[int, str]]:
    """Its players by seat, and by id the names of those and of these earlier players. It is one query."""
    columns = "id = %s OR player." * len(earlier) + "table_id"
    people = [Person(*row) for row in fetch(PEOPLE.format(columns), *earlier, table_id)]
    seated = {one.seat: one for one in people if one.table_id == table_id and one.seat is not None}
    return seated, {person.id: person.name for person in people}


def person_with(player_id: int) -> Person:
    if not (rows := fetch(PEOPLE.format("id"), player_id)):
        raise Player.DoesNotExist
    return Person(*rows[0])
