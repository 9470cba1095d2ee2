"""What is in a backup: a manifest, the key, and for each table a line of JSON a row."""

import base64
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

import msgspec
from django.db import models
from django.utils.duration import duration_iso_string

FORMAT = 1
MANIFEST = "hearhere-backup.json"
KEY = "secret-key"


class Table(msgspec.Struct):
    columns: list[str]
    rows: int


class Version(msgspec.Struct):
    """The part of the manifest that every format has."""

    format: int


class Manifest(Version):
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]


def table_file(label: str) -> str:
    return f"tables/{label}.jsonl"


def stored_fields(model: type[models.Model]) -> dict[str, "models.Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.local_concrete_fields if not field.generated}


def as_text(value: object) -> str:
    """For what JSON has no type for, in a form that the field's `to_python` reads back exactly."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return base64.b64encode(value).decode()
        case Decimal() | UUID():
            return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")
