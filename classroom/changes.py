"""Tells open screens, in every worker, that something they show has changed."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

import msgspec
from django.db import connection, transaction

Subject: TypeAlias = Literal["class", "student", "teacher", "activity"]
CHANNEL = "hearhere"
# PostgreSQL sends a worker its own notices too, and it has had those already.
THIS_WORKER = secrets.token_hex(8)


class Change(msgspec.Struct, frozen=True, tag=True):
    def for_other_workers(self) -> "Change":
        return self


class Edited(Change, frozen=True):
    subject: Subject
    pk: int


listeners: list[Callable[[Change], None]] = []


def announce(subject: Subject, pk: int) -> None:
    """Screens that depend on this are redrawn. For a class or a person, their access is checked again."""
    publish(Edited(subject, pk))


def publish(change: Change) -> None:
    """It goes out when the transaction commits."""
    for listener in listeners:
        transaction.on_commit(partial(listener, change))
    if connection.vendor == "postgresql":
        notice = msgspec.json.encode([THIS_WORKER, change.for_other_workers()]).decode()
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, notice])
