"""A table as it stood after one change. Nothing alters it, so threads can share it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.translation import gettext

from classroom.play.tables.holders import Holder, HolderNames, SeatHistory, numbered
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
    history: SeatHistory
    # By id, for everyone who sits or sat here.
    player_names: dict[int, str]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(self._name, range(self.summary.seats)))

    @cached_property
    def holders(self) -> HolderNames:
        return tuple(
            tuple(self._holder(seat, player_id) for player_id in numbered(self._held_by(seat)))
            for seat in range(self.summary.seats)
        )

    def _held_by(self, seat: int) -> tuple[int | None, ...]:
        return self.history.get(seat) or (self.seated[seat].id if seat in self.seated else None,)

    def _name(self, seat: int) -> str:
        """A finished table keeps the names that it finished with, and so its winners."""
        if seat in self.seated:
            return self.seated[seat].name
        return self._holder(seat, self._held_by(seat)[-1] if self.summary.over else None).name

    def _holder(self, seat: int, player_id: int | None) -> Holder:
        if player_id is None:
            return Holder(self._computer_name(seat), is_computer=True)
        return Holder(self.player_names.get(player_id) or gettext("A former student"))

    def _computer_name(self, seat: int) -> str:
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
