"""Noticing who has dropped off, come back or left the class."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction

from classroom.changes import publish
from classroom.play.changes import PlayerChanged
from classroom.play.lessons import arrivals
from classroom.play.locks import lock_table_row, locked_session
from classroom.play.models import Player, Session
from classroom.play.tables.deadlines import end_if_deserted
from classroom.play.tables.locked_table import if_still_playing

GONE_AFTER = timedelta(seconds=20)


def note_present(player_ids: Collection[int], now: datetime) -> None:
    """These players have a screen open in this worker."""
    if not player_ids:
        return
    with transaction.atomic():
        # A row that a move holds is left for next time, so that the two never wait on each other.
        free = Player.objects.select_for_update(skip_locked=True, no_key=True).filter(pk__in=player_ids)
        rows = list(free.values_list("pk", "session_id", "online"))
        Player.objects.filter(pk__in=[row[0] for row in rows], seen_at__lt=now).update(seen_at=now)
    for player_id, session_id, online in rows:
        if not online:
            with suppress(Session.DoesNotExist, Player.DoesNotExist):
                arrivals.come_back(session_id, player_id)


def note_absent(now: datetime) -> None:
    for session_id in set(arrivals.off_the_roll().values_list("session_id", flat=True)):
        with suppress(Session.DoesNotExist):
            arrivals.release_seats(session_id)
    gone = Player.objects.filter(online=True, seen_at__lt=now - GONE_AFTER)
    for session_id in set(gone.values_list("session_id", flat=True)):
        with suppress(Session.DoesNotExist), locked_session(session_id):
            leavers = gone.filter(session_id=session_id)
            places = dict(leavers.values_list("pk", "table_id"))
            playing = set(leavers.filter(table__finished=False).values_list("table_id", flat=True))
            for table_id in set(places.values()):
                lock_table_row(table_id)
            leavers.update(online=False)
            for table_id in playing:
                if_still_playing(table_id, end_if_deserted, now)
            for player_id in places:
                publish(PlayerChanged(session_id, player_id))
