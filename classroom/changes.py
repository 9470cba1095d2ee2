"""Tells open screens, in every worker, that something they show has changed."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from django.db import connection, transaction

Subject: TypeAlias = Literal["table", "session", "class", "student", "teacher", "activity"]
CHANNEL = "hearhere"

# This process's listeners. On PostgreSQL they hear through LISTEN instead, like every other worker.
listeners: list[Callable[[str], None]] = []


def topic(subject: Subject, pk: int) -> str:
    return f"{subject}:{pk}"


def announce(subject: Subject, pk: int) -> None:
    """Once the transaction commits, screens that depend on this are checked for access and redrawn."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, topic(subject, pk)])
    else:
        for listener in listeners:
            transaction.on_commit(partial(listener, topic(subject, pk)))
