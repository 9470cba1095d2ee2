"""Every lock that play takes. They are taken in this order, so that no two transactions wait on each other:

the class's work lock, the class or a student, the session, its tables, their players, the class's plan.

On SQLite the transaction is the only lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import QuerySet

from classroom.changes import publish
from classroom.play.changes import SessionChanged
from classroom.play.models import Session
from classroom.rosters.locks import lock_class_for_work
from classroom.rosters.models import SchoolClass, Student
from classroom.sql import fetch

CLASS_OF_SESSION = "SELECT school_class_id FROM play_session WHERE id = %s"
CLASS_OF_TABLE = """
    SELECT school_class_id FROM play_session JOIN play_sessiontable ON session_id = id WHERE table_ptr_id = %s
"""
LOCK_TABLE = "SELECT id FROM games_table WHERE id = %s FOR NO KEY UPDATE"


@contextmanager
def locked_class(class_id: int) -> Iterator[None]:
    with transaction.atomic():
        lock_class_for_work(class_id)
        SchoolClass.objects.select_for_update(no_key=True).get(pk=class_id)
        yield


@contextmanager
def locked_student(student: Student) -> Iterator[None]:
    with transaction.atomic():
        lock_class_for_work(student.school_class_id)
        Student.objects.select_for_update(no_key=True).get(pk=student.pk)
        yield


@contextmanager
def locked_session(session_id: int) -> Iterator[Session]:
    """Only its holder may lock more than one of a session's tables, so their own order does not matter."""
    with transaction.atomic():
        _lock_class_found_by(CLASS_OF_SESSION, session_id)
        yield Session.objects.select_for_update(no_key=True).get(pk=session_id)


@contextmanager
def changing_session(session_id: int) -> Iterator[Session]:
    """Locked, and read afresh by every screen afterwards."""
    with locked_session(session_id) as session:
        publish(SessionChanged(session_id, None if session.is_solo else session.school_class_id))
        yield session


def lock_table_row(table_id: int | None) -> None:
    """Take it before changing a player who sits there, too."""
    if table_id and connection.vendor == "postgresql":
        _lock_class_found_by(CLASS_OF_TABLE, table_id)
        fetch(LOCK_TABLE, table_id)


def _lock_class_found_by(query: str, pk: int) -> None:
    if connection.vendor == "postgresql":
        for (class_id,) in fetch(query, pk):
            lock_class_for_work(class_id or 0)


@transaction.atomic
def delete_sessions(sessions: QuerySet[Session]) -> int:
    """A move that is under way finishes first."""
    doomed = Session.objects.filter(pk__in=sessions.values("pk"))
    session_ids = list(doomed.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))
    for table_id in doomed.values_list("tables", flat=True):
        lock_table_row(table_id)
    doomed.delete()
    for session_id in session_ids:
        publish(SessionChanged(session_id))
    return len(session_ids)
