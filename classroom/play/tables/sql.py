"""Plain SQL, for the few queries that every move makes. The ORM takes five times as long to build them."""

from typing import Any

from django.db import connection


def fetch(query: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def write(statement: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
