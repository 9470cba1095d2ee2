"""A session as it stands now, read once and shared by every screen that shows it."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext
from msgspec.structs import replace

from classroom.changes import topic
from classroom.play import damage
from classroom.play.models import ClassPlan, Session, SessionTable
from classroom.play.people import Person, people_in
from classroom.practice.exit_check import finished_students
from classroom.progress.models import Attempt
from classroom.queries import Compiled
from classroom.rosters.sign_in import locked_among
from games import codec
from games.registry import GAMES
from games.rules.shared import Slide, Step, Summary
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
MOST_SLIDES = 12
TABLE_COLUMNS = ("pk", "number", "game", "state", "clock", "finished")
DAMAGED = Summary(_("Damaged"), 0, 0, (0,), (), None, 0, can_add_seat=False, last_round=False, over=True)

_session = Compiled(lambda pk: Session.objects.select_related("school_class").filter(pk=pk))
_table_row = Compiled(lambda pk: SessionTable.objects.filter(pk=pk).values_list(*TABLE_COLUMNS))


class TableNow:
    def __init__(self, row: tuple[int, int, str, str, str, bool], seated: dict[int, Person]) -> None:
        self.id, self.number, game, state, clock, finished = row
        self.game = GAMES[game]
        self.seated = seated
        self.clock = codec.load_clock(clock)
        self.state: Any
        try:
            self.state, self.step, self.summary = damage.read(self.game, state, finished)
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

    @classmethod
    def load(cls, session_id: int | None) -> "Room":
        """A screen that belongs to no session gets an empty room."""
        return cls(_session.get(session_id) if session_id else Session())

    @property
    def topics(self) -> list[str]:
        """What is announced when its tables or its results change."""
        return [
            topic("activity", self.session.activity_id or 0),
            *(topic("table", pk) for pk in self.table_ids),
        ]

    @cached_property
    def table_ids(self) -> list[int]:
        return list(self.session.tables.order_by("number").values_list("pk", flat=True))

    @cached_property
    def people(self) -> dict[int, Person]:
        return {person.id: person for person in people_in(self.session.pk)}

    def player_of(self, teacher_id: int) -> Person | None:
        return next((person for person in self.people.values() if person.teacher_id == teacher_id), None)

    def table(self, table_id: int) -> TableNow:
        if table_id not in self._tables:
            self._keep(_table_row(table_id))
        return self._tables[table_id]

    def forget_table(self, table_id: int) -> None:
        self._tables.pop(table_id, None)
        # A ruling on a finished table can change the word talk.
        self.__dict__.pop("slides", None)

    @property
    def tables(self) -> dict[int, TableNow]:
        if unread := [pk for pk in self.table_ids if pk not in self._tables]:
            self._keep(SessionTable.objects.filter(pk__in=unread).values_list(*TABLE_COLUMNS))
        return {pk: self._tables[pk] for pk in self.table_ids}

    @property
    def finished(self) -> bool:
        return bool(self.tables) and all(table.summary.over for table in self.tables.values())

    @cached_property
    def address(self) -> str:
        return reverse("play:dashboard", args=[self.session.pk])

    @cached_property
    def plan(self) -> ClassPlan:
        return ClassPlan.of(self.session.school_class_id)

    @cached_property
    def roll(self) -> dict[int, str]:
        school_class = self.session.school_class
        return dict(school_class.roll().values_list("pk", "name")) if school_class else {}

    @cached_property
    def locked_out(self) -> tuple[str, ...]:
        """The students who tried too many wrong pictures."""
        school_class = self.session.school_class
        return tuple(one.name for one in locked_among(school_class.roll())) if school_class else ()

    @cached_property
    def checked_out(self) -> set[int]:
        """The students who have finished their exit check."""
        return finished_students(self.session.activity_id) if self.session.activity_id else set()

    @cached_property
    def next_session_id(self) -> int | None:
        if self.session.is_solo or self.session.status != Session.Status.ENDED:
            return None
        following = Session.open_in(self.session.school_class_id)
        return following.pk if following else None

    @cached_property
    def slides(self) -> list[Slide]:
        """The word talk, most missed first. Ask only once every table has finished."""
        merged: dict[str, Slide] = {}
        for table in self.tables.values():
            for slide in table.game.slides(table.state) if table.state else ():
                earlier = merged[slide.title].words if slide.title in merged else ()
                merged[slide.title] = replace(slide, words=tuple(dict.fromkeys((*earlier, *slide.words))))
        attempts = Attempt.objects.counted().filter(
            activity_id=self.session.activity_id or 0, source=Attempt.Source.GAME
        )
        misses = Counter(attempts.filter(correct=False).values_list("word", flat=True))

        def interest(slide: Slide) -> tuple[int, int]:
            return sum(misses[word] for word in (slide.card.spellings if slide.card else ())), len(
                slide.words
            )

        return sorted(merged.values(), key=interest, reverse=True)[:MOST_SLIDES]

    def _keep(self, rows: Iterable[Any]) -> None:
        for row in rows:
            seated = {
                one.seat: one
                for one in self.people.values()
                if one.table_id == row[0] and one.seat is not None
            }
            self._tables[row[0]] = TableNow(row, seated)
