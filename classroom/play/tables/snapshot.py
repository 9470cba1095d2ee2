"""A table as it stood after one change. Nothing alters it, so threads can share it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.translation import gettext

from classroom.play.tables.people import Person
from games.pacing import Clock
from games.rules.shared import Game, Step, Summary
from games.rules.shared import gettext_noop as _

COMPUTER_NAMES = _("Beep, Bolt, Chip, Gizmo, Pixel, Sprocket, Widget, Zap")


@dataclass(frozen=True, eq=False)
class TableSnapshot:
    id: int
    number: int
    session_id: int
    activity_id: int | None
    # Goes up with each save.
    revision: int
    game: Game[Any]
    # None if what is stored cannot be read.
    state: Any
    step: Step
    summary: Summary
    clock: Clock
    paused_at: datetime | None
    seated: dict[int, Person]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(self._name, range(self.summary.seats)))

    def _name(self, seat: int) -> str:
        if seat in self.seated:
            return self.seated[seat].name
        if not self.game.has_computer_players:
            return ""
        names = gettext(COMPUTER_NAMES).split(", ")
        repeat, index = divmod(seat, len(names))
        return f"{names[index]} {repeat + 1}" if repeat else names[index]

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.summary.seats) if seat not in self.seated]

    @property
    def has_room(self) -> bool:
        return not self.summary.over and (self.summary.can_add_seat or bool(self.free_seats))

    def seat_of(self, player_id: int) -> int | None:
        return next((seat for seat, person in self.seated.items() if person.id == player_id), None)
