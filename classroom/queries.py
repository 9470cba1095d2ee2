"""Queries that every move or poll makes. Building one costs Django five times what running it does."""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Row = TypeVar("Row")


class Argument(Expression):
    """Holds the place of a value while a query is compiled."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Compiled(Generic[Row]):
    """Decorates a function that makes a query. Its SQL is written once, and calling it gives a list of rows.

    The function may only filter by its arguments, which are numbers, text or times, and never None.
    """

    def __init__(self, make_query: Callable[..., QuerySet[Any, Row]]) -> None:
        self._make_query = make_query
        self._prepared: tuple[Any, ...] = ()

    def __call__(self, *values: int | str | datetime) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        if not self._prepared:
            queryset = self._make_query(*map(Argument, range(len(values))))
            compiler = queryset.query.get_compiler(connection=connection)
            self._prepared = (queryset, compiler, *compiler.as_sql())
        queryset, compiler, sql, slots = self._prepared
        adapted = [
            connection.ops.adapt_datetimefield_value(one) if isinstance(one, datetime) else one
            for one in values
        ]
        parameters = [adapted[slot.position] if isinstance(slot, Argument) else slot for slot in slots]
        # Django still runs it and builds the rows, on copies that belong to this thread.
        compiler = copy(compiler)
        compiler.connection, compiler.as_sql = connection, lambda: (sql, parameters)
        rows: Any = object.__new__(QuerySet)
        vars(rows).update(vars(queryset), _query=copy(queryset.query))
        rows.query.get_compiler = lambda *_where, **_how: compiler
        return list(rows)

    def first(self, *values: int | str | datetime) -> Row | None:
        return next(iter(self(*values)), None)

    def get(self, *values: int | str | datetime) -> Row:
        if rows := self(*values):
            return rows[0]
        raise self._prepared[0].model.DoesNotExist
