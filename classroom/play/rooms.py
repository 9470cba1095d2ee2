"""A session as it stands now, read once and shared by every screen that shows it."""

from functools import cached_property
from typing import Any

from django.utils.translation import gettext

from classroom.play.models import Session
from classroom.play.people import Person, people
from games import codec
from games.registry import GAMES
from games.rules.shared import Step, Summary
from games.rules.shared import gettext_noop as _

COMPUTER_NAMES = (
    _("Beep"),
    _("Bolt"),
    _("Chip"),
    _("Gizmo"),
    _("Pixel"),
    _("Sprocket"),
    _("Widget"),
    _("Zap"),
)
TABLE_COLUMNS = ("pk", "number", "game", "state", "clock")
DAMAGED = Summary(_("Damaged"), 0, 0, (0,), (), None, 0, can_add_seat=False, last_round=False, over=True)


class TableNow:
    def __init__(self, row: tuple[int, int, str, str, str], seated: dict[int, Person]) -> None:
        self.id, self.number, game, state, clock = row
        self.game = GAMES[game]
        self.seated = seated
        self.clock = codec.load_clock(clock)
        self.state: Any
        try:
            self.state = codec.load(self.game, state)
            self.summary, self.step = self.game.summary(self.state), self.game.step(self.state)
        except codec.UnreadableState:
            self.state, self.summary, self.step = None, DAMAGED, Step("damaged")

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(
            self.seated[seat].name
            if seat in self.seated
            else gettext(COMPUTER_NAMES[seat % len(COMPUTER_NAMES)])
            for seat in range(self.summary.seats)
        )

    @property
    def computer_seats(self) -> list[int]:
        return [seat for seat in range(self.summary.seats) if seat not in self.seated]

    @property
    def has_room(self) -> bool:
        return not self.summary.over and (self.summary.can_add_seat or bool(self.computer_seats))


class Room:
    """Each part is read when it is first needed."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._tables: dict[int, TableNow] = {}
        self._has_every_table = False

    @classmethod
    def load(cls, session_id: int) -> "Room":
        return cls(Session.objects.select_related("school_class").get(pk=session_id))

    @cached_property
    def people(self) -> dict[int, Person]:
        return {person.id: person for person in people(session_id=self.session.pk)}

    def table(self, table_id: int) -> TableNow:
        if table_id not in self._tables:
            self.read_table(table_id)
        return self._tables[table_id]

    def read_table(self, table_id: int) -> None:
        self._read(pk=table_id)

    @property
    def tables(self) -> dict[int, TableNow]:
        if not self._has_every_table:
            self._tables.clear()
            self._read()
            self._has_every_table = True
        return self._tables

    @property
    def finished(self) -> bool:
        return bool(self.tables) and all(table.summary.over for table in self.tables.values())

    def _read(self, **filters: int) -> None:
        for row in self.session.tables.filter(**filters).order_by("number").values_list(*TABLE_COLUMNS):
            seated = {
                one.seat: one
                for one in self.people.values()
                if one.table_id == row[0] and one.seat is not None
            }
            self._tables[row[0]] = TableNow(row, seated)
