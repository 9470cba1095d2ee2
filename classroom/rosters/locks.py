"""Keeps a deletion from meeting students' work half way. Take these before any row lock.

SQLite runs one transaction at a time, so it needs neither.
"""

from django.db import connection


def lock_class_for_work(class_id: int) -> None:
    """Any number of transactions can hold this together."""
    _lock("SELECT pg_advisory_xact_lock_shared(%s)", class_id)


def lock_class_for_deleting(class_id: int) -> None:
    """Waits for the work under way, and holds new work back until this transaction ends."""
    _lock("SELECT pg_advisory_xact_lock(%s)", class_id)


def _lock(statement: str, class_id: int) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(statement, [class_id])
