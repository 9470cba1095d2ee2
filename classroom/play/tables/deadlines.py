"""What happens at a table when its deadline comes."""

from datetime import datetime, timedelta

from django.db.models import F

from classroom.play.models import Session
from classroom.play.tables.locked_table import LockedTable, if_still_playing
from games import pacing
from games.models import Table

# A deadline missed by this much means that the server was not running, and the players could not move.
HICCUP = timedelta(seconds=5)
TIME_TO_RECONNECT = timedelta(seconds=15)


def meet_deadline(table_id: int, now: datetime) -> None:
    if not if_still_playing(table_id, _time_out, now):
        # It is tried again, but not at every tick.
        Table.objects.filter(pk=table_id, deadline__lte=now).update(deadline=now + TIME_TO_RECONNECT)


def _time_out(table: LockedTable) -> None:
    now, deadline = table.now.timestamp(), table.clock.deadline
    # Another worker, or a move, may have got here first.
    if table.paused_at or deadline is None or deadline > now:
        return
    if now - deadline > HICCUP.total_seconds() and _is_overdue(table):
        table.delay(now - deadline + TIME_TO_RECONNECT.total_seconds())
        return
    # The teacher may have given a student more time since the deadline was set.
    table.schedule()
    key = table.step.key
    if table.clock.ends is not None and table.clock.ends <= now:
        table.table_move("advance")
    for seat in pacing.overdue(table.clock, now):
        if table.step.key == key and seat in table.step.waits:
            _time_seat_out(table, seat)
    end_if_deserted(table)


def _is_overdue(table: LockedTable) -> bool:
    """After a fault the stored deadline is later than the clock's, and being late then is no outage."""
    return Table.objects.filter(pk=table.before.id, deadline__lt=table.now - HICCUP).exists()


def _time_seat_out(table: LockedTable, seat: int) -> None:
    person = table.seated.get(seat)
    if person and person.is_present:
        if person.pace.stretch is None:
            table.clock = pacing.alerted(table.clock, seat)
            return
        # Missing a quick step or the house timer is no sign that a student has walked away.
        if not (table.step.waits[seat].brief or table.step.timer):
            table.change_player(person.id, timeouts_in_a_row=F("timeouts_in_a_row") + 1)
    table.stand_in(seat)


def end_if_deserted(table: LockedTable) -> None:
    """A table with nobody at it waits for them, but not once the session's time is up."""
    if table.paused_at or table.is_over or any(person.is_present for person in table.seated.values()):
        return
    if Session.objects.filter(pk=table.before.session_id, time_is_up=True).exists():
        table.table_move("end")
