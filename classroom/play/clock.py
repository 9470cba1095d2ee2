"""What happens by itself: time-outs, the time cap, and noticing who has dropped off.

Every worker runs this. Each action locks its row and checks again, so it happens once.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Max, QuerySet

from classroom.play import arrivals, sessions
from classroom.play.damage import closing_if_damaged
from classroom.play.locks import delete_sessions, lock_tables_of, locked_session
from classroom.play.models import Player, Session, SessionTable
from classroom.play.turns import turn
from classroom.queries import Compiled

GONE_AFTER = timedelta(seconds=20)
# A deadline missed by this much means that the server was not running, and the players could not move.
HICCUP = timedelta(seconds=5)
TIME_TO_RECONNECT = 15
OUTAGE = timedelta(seconds=90)
ABANDONED = timedelta(hours=3)


@Compiled
def _overdue_tables(now: datetime) -> QuerySet[SessionTable, Any]:
    overdue = SessionTable.objects.filter(deadline__lte=now).order_by("deadline")
    return overdue.values_list("pk", "session_id", "session__mode", "deadline")


@Compiled
def _sessions_out_of_time(now: datetime) -> QuerySet[Session, int]:
    return Session.objects.filter(ends_at__lte=now, paused_at=None).values_list("pk", flat=True)


def run_deadlines(now: datetime) -> None:
    for table_id, session_id, mode, deadline in _overdue_tables(now):
        assert deadline
        if now - deadline > OUTAGE and mode == Session.Mode.CLASS:
            sessions.pause(session_id, since=deadline - timedelta(seconds=TIME_TO_RECONNECT))
        else:
            _time_out(table_id, now)
    for session_id in _sessions_out_of_time(now):
        sessions.call_last_round(session_id, due_by=now)


def _time_out(table_id: int, now: datetime) -> None:
    # It may have been erased since the deadlines were read.
    with suppress(ObjectDoesNotExist), closing_if_damaged(table_id), turn(table_id, now) as current:
        deadline = current.table.deadline
        if deadline and now - deadline > HICCUP:
            current.delay((now - deadline).total_seconds() + TIME_TO_RECONNECT)
        elif deadline and deadline <= now:
            current.time_out()


def pause_after_outage(now: datetime) -> None:
    """A running server notices within seconds that a player has gone. If it has not, it was asleep (C19)."""
    running = Session.objects.filter(status=Session.Status.PLAYING, mode=Session.Mode.CLASS, paused_at=None)
    last_seen = running.filter(players__online=True).annotate(last=Max("players__seen_at"))
    for session_id, last in last_seen.filter(last__lt=now - OUTAGE).values_list("pk", "last"):
        if SessionTable.objects.filter(session_id=session_id, finished=False).exists():
            sessions.pause(session_id, since=last)


def note_present(player_ids: Collection[int], now: datetime) -> None:
    """These players have a screen open in this worker."""
    if not player_ids:
        return
    with transaction.atomic():
        # A row that a move holds is left for next time, so that the two never wait on each other.
        free = Player.objects.select_for_update(skip_locked=True, no_key=True).filter(pk__in=player_ids)
        rows = list(free.values_list("pk", "session_id", "online"))
        Player.objects.filter(pk__in=[row[0] for row in rows]).update(seen_at=now)
    for player_id, session_id, online in rows:
        if not online:
            arrivals.come_back(session_id, player_id)


def note_absent(now: datetime) -> None:
    for session_id in set(arrivals.off_the_roll().values_list("session_id", flat=True)):
        arrivals.release_seats(session_id)
    gone = Player.objects.filter(online=True, seen_at__lt=now - GONE_AFTER)
    for session_id in set(gone.values_list("session_id", flat=True)):
        with suppress(ObjectDoesNotExist), locked_session(session_id):
            leavers = gone.filter(session_id=session_id)
            playing = lock_tables_of(leavers)
            leavers.update(online=False)
            for table_id in playing:
                with closing_if_damaged(table_id), turn(table_id, now) as current:
                    current.end_if_deserted()


def end_abandoned(now: datetime) -> None:
    """A paused session waits for tomorrow, and homework for its student."""
    idle = (
        Session.objects.exclude(status=Session.Status.ENDED)
        .filter(paused_at=None, created_at__lt=now - ABANDONED)
        .exclude(players__seen_at__gt=now - ABANDONED)
        .exclude(
            pk__in=SessionTable.objects.filter(finished=False, session__mode="homework").values("session")
        )
    )
    for session in idle:
        if session.mode in (Session.Mode.TRIAL, Session.Mode.PRACTICE):
            delete_sessions(Session.objects.filter(pk=session.pk))
        else:
            sessions.end(session.pk)
