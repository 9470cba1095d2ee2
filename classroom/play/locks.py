"""Rows are always locked in this order, so that no two transactions wait on each other:

the class, the session, its tables, their players, the class's plan.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from classroom.changes import announce
from classroom.play.models import Player, Session, SessionTable
from classroom.rosters.models import SchoolClass
from games.models import Table


@contextmanager
def locked_class(class_id: int) -> Iterator[None]:
    with transaction.atomic():
        SchoolClass.objects.select_for_update(no_key=True).get(pk=class_id)
        yield


@contextmanager
def locked_session(session_id: int) -> Iterator[Session]:
    with transaction.atomic():
        yield Session.objects.select_for_update(no_key=True).get(pk=session_id)
        announce("session", session_id)


def lock_tables_of(players: QuerySet[Player]) -> list[int]:
    """Call this before changing players: a move holds its table first. Returns the tables still playing."""
    tables = Table.objects.select_for_update(no_key=True).filter(pk__in=players.values("table_id"))
    return list(tables.filter(finished=False).order_by("pk").values_list("pk", flat=True))


def lock_every_table(sessions: QuerySet[Session]) -> None:
    tables = Table.objects.filter(pk__in=SessionTable.objects.filter(session__in=sessions).values("pk"))
    list(tables.select_for_update(no_key=True).order_by("pk").values_list("pk"))


@transaction.atomic
def delete_sessions(sessions: QuerySet[Session]) -> int:
    """A move that is under way finishes first."""
    doomed = Session.objects.filter(pk__in=sessions.values("pk"))
    session_ids = list(doomed.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))
    lock_every_table(doomed)
    doomed.delete()
    for session_id in session_ids:
        announce("session", session_id)
    return len(session_ids)
