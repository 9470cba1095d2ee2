"""Plain SQL, for the few queries that every move makes. The ORM takes five times as long to build them."""

from datetime import datetime
from typing import Any

from django.db import connection, models

_TIME_COLUMN: "models.DateTimeField[Any, Any]" = models.DateTimeField()


def fetch(query: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def write(statement: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def stored_time(moment: datetime | None) -> object:
    return moment and _TIME_COLUMN.get_db_prep_value(moment, connection)
