"""The move transaction. Everything that changes a table goes through `turn`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from classroom.changes import announce
from classroom.play import damage
from classroom.play.damage import closing_if_damaged
from classroom.play.models import HeldWord, Player, SessionTable
from classroom.play.people import Person, people_at
from classroom.practice.assignments import mark_done
from classroom.progress import log
from classroom.progress.models import Attempt, Unanswered
from classroom.queries import Compiled
from games import codec, pacing
from games.computer.turn import computer_move
from games.models import Move as MoveRow
from games.models import Table
from games.registry import GAMES
from games.rules.shared import (
    ALREADY_IN,
    TOO_LATE,
    Events,
    Held,
    Move,
    Passed,
    Refused,
    Shown,
    Spelt,
    require,
)
from games.rules.shared import gettext_noop as _

Source = MoveRow.Source
PAUSED = _("The game is paused. Try again when it starts.")


class Turn:
    """A locked table, and the moves made at it in one transaction."""

    def __init__(self, table: SessionTable, now: datetime) -> None:
        self.table = table
        self.now = now
        self.game = GAMES[table.game]
        self.state, self.step, _summary = damage.read(self.game, table.state, table.finished)
        self.clock = codec.load_clock(table.clock)
        self._rows: list[MoveRow] = []
        self.read_seats()

    def read_seats(self) -> None:
        self.seated = {one.seat: one for one in people_at(self.table.pk) if one.seat is not None}

    def play(self, person: Person, move: Move, token: str) -> None:
        self._keep(move, self.game.apply(self.state, move), Source.PLAYER, person, token)
        if person.timeouts_in_a_row or person.nudged_step:
            self._update(person, timeouts_in_a_row=0, nudged_step="")

    def table_move(self, kind: str, source: str = Source.TABLE, /, **fields: str) -> None:
        move = Move(kind, None, fields)
        self._keep(move, self.game.apply(self.state, move), source)

    def stand_in(self, seat: int) -> None:
        """A computer player finishes this step for the seat."""
        key, is_person = self.step.key, seat in self.seated
        while self.step.key == key and seat in self.step.waits:
            move, outcome = computer_move(self.game, self.state, seat, standing_in=is_person)
            self._keep(move, outcome, Source.STAND_IN if is_person else Source.COMPUTER)

    def move_on(self) -> None:
        key = self.step.key
        if self.step.seconds is not None:
            self.table_move("advance")
        while self.step.key == key and self.step.waits:
            self.stand_in(min(self.step.waits))

    def time_out(self) -> None:
        """Whatever is overdue happens now."""
        # The teacher may have given a student more time since the deadline was set.
        self._schedule()
        now, key = self.now.timestamp(), self.step.key
        if self.clock.ends is not None and self.clock.ends <= now:
            self.table_move("advance")
        for seat in pacing.overdue(self.clock, now):
            person, wait = self.seated.get(seat), self.step.waits.get(seat)
            if self.step.key != key or wait is None:
                continue
            if person and person.is_present and person.pace.stretch is None:
                self.clock = pacing.alerted(self.clock, seat)
                continue
            # Missing a quick step or the house timer is no sign that a student has walked away.
            if person and person.is_present and not (wait.brief or self.step.timer):
                self._update(person, timeouts_in_a_row=F("timeouts_in_a_row") + 1)
            self.stand_in(seat)
        self.end_if_deserted()

    def end_if_deserted(self) -> None:
        """A table with nobody at it waits for them, but not once the session's time is up."""
        if self.table.paused_at or any(person.is_present for person in self.seated.values()):
            return
        if self.table.session.time_is_up and not self.game.summary(self.state).over:
            self.table_move("end")

    def delay(self, seconds: float) -> None:
        self.clock = pacing.delayed(self.clock, seconds)

    def pause(self, since: datetime) -> None:
        self.table.paused_at = self.table.paused_at or since

    def resume(self) -> None:
        if self.table.paused_at:
            self.delay((self.now - self.table.paused_at).total_seconds())
            self.table.paused_at = None

    def save(self) -> None:
        table = self.table
        if not self.seated and not self.game.summary(self.state).over:
            self.table_move("end")
        while computers := self.step.waits.keys() - self.seated.keys():
            self.stand_in(min(computers))
        self._schedule()
        deadline = None if table.paused_at else self.clock.deadline
        finished = not self.step.waits and self.step.seconds is None
        if finished and not table.finished:
            self._hand_in()
        MoveRow.objects.bulk_create(self._rows)
        Table.objects.filter(pk=table.pk).update(
            state=codec.dump(self.state),
            clock=codec.dump_clock(self.clock),
            deadline=None if deadline is None else datetime.fromtimestamp(deadline, UTC),
            paused_at=table.paused_at,
            finished=finished,
        )
        announce("table", table.pk)

    def _schedule(self) -> None:
        paces = {seat: person.pace for seat, person in self.seated.items()}
        # Time stands still at a paused table.
        now = self.table.paused_at or self.now
        self.clock = pacing.schedule(self.clock, self.step, paces, now.timestamp())

    def _keep(
        self,
        move: Move,
        outcome: tuple[object, Events],
        source: str,
        by: Person | None = None,
        token: str = "",
    ) -> None:
        self._rows.append(
            MoveRow(
                table_id=self.table.pk,
                source=source,
                author=by.id if by else None,
                token=token,
                step=self.step.key,
                data=msgspec.json.encode(move).decode(),
                at=self.now,
            )
        )
        self.state, events = outcome
        self.step = self.game.step(self.state)
        shown = {}
        for event in events:
            if isinstance(event, Shown):
                if (viewer := self.seated.get(event.seat)) and viewer.student_id:
                    shown[viewer.student_id] = event.words
            elif isinstance(event, Passed):
                self._log_pass(event.seat, chose_to=by is not None)
            elif by and by.student_id:
                self._log(by.student_id, event, used_tiles=bool(by.tiles))
        if shown:
            log.note_shown(shown, self.now)

    def _log(self, student_id: int, spelt: Spelt, used_tiles: bool) -> None:
        activity_id = self.table.session.activity_id
        log.record(
            student_id,
            word=spelt.word,
            card=spelt.card,
            typed=spelt.typed,
            prompt=spelt.prompt,
            source=Attempt.Source.GAME,
            activity_id=activity_id,
            at=self.now,
            evidence=spelt.evidence,
            aid=Attempt.Aid.TILES if used_tiles and spelt.evidence == "recalled" else "",
            other_word=spelt.other_word,
        )
        if activity_id:
            announce("activity", activity_id)

    def _log_pass(self, seat: int, chose_to: bool) -> None:
        if (person := self.seated.get(seat)) and person.student_id:
            reason = Unanswered.Reason.PASSED if chose_to else Unanswered.Reason.TIMED_OUT
            activity_id = self.table.session.activity_id
            log.record_unanswered(person.student_id, reason, activity_id=activity_id, at=self.now)

    def _update(self, person: Person, **fields: object) -> None:
        Player.objects.filter(pk=person.id).update(**fields)
        self.read_seats()
        announce("session", self.table.session_id)

    def _hand_in(self) -> None:
        if assignment := self.table.session.assignment:
            for player in self.table.players.exclude(student=None):
                assert player.student
                mark_done(assignment, player.student)


@Compiled
def _locked_table(table_id: int) -> QuerySet[SessionTable]:
    return SessionTable.objects.select_for_update(no_key=True).filter(pk=table_id)


@contextmanager
def turn(table_id: int, now: datetime | None = None) -> Iterator[Turn]:
    """Lock the table; on the way out, let the computers move, set the deadline, save and tell the screens."""
    with transaction.atomic():
        table = _locked_table.get(table_id)
        current = Turn(table, now or timezone.now())
        yield current
        current.save()


def at_each_table(session_id: int, action: Callable[[Turn], object], now: datetime | None = None) -> None:
    """A table that cannot be read is closed, and stops no other."""
    running = SessionTable.objects.filter(session_id=session_id, finished=False).order_by("pk")
    for table_id in list(running.values_list("pk", flat=True)):
        with closing_if_damaged(table_id), turn(table_id, now) as current:
            if not current.table.finished:
                action(current)


def submit(table_id: int, player_id: int, step: str, token: str, kind: str, fields: dict[str, str]) -> None:
    """A player's own move. It raises `Refused`, with the game unchanged, unless the move counts."""
    try:
        with turn(table_id) as current:
            person = next((one for one in current.seated.values() if one.id == player_id), None)
            if person is None or step != current.step.key:
                raise Refused(TOO_LATE)
            require(not current.table.paused_at, PAUSED)
            current.play(person, Move(kind, person.seat, fields), token)
    except (Refused, IntegrityError) as error:
        if MoveRow.objects.filter(table_id=table_id, author=player_id, token=token).exists():
            raise Refused(ALREADY_IN) from None
        if isinstance(error, Held):
            held = {"player_id": player_id, "word": error.word, "prompt": error.prompt}
            if not HeldWord.objects.filter(**held).exists():
                HeldWord.objects.create(**held)
            announce("session", current.table.session_id)
        raise
