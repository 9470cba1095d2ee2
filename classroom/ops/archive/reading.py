"""Opens a backup, checks it, and loads it into an empty database."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import IntegrityError, connection, connections, models, transaction

from classroom.commands import Problem
from classroom.ops import schema
from classroom.ops.archive import layout

BATCH = 1000
# What zipfile, the decoders and the fields raise for bytes that are not what was written.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError)


@dataclass
class Backup:
    archive: zipfile.ZipFile
    manifest: layout.Manifest
    key: str


def damaged(file: object) -> Problem:
    return Problem(f"Nothing was restored: {file} is damaged, or is not a Hear Here backup.")


def is_backup(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return layout.MANIFEST in archive.namelist()
    except (OSError, *DAMAGE):
        return False


@contextmanager
def open_backup(file: Path) -> Iterator[Backup]:
    newer = Problem(f"Nothing was restored: {file} was made by a newer version of Hear Here.")
    with file.open("rb") as stream:
        try:
            archive = zipfile.ZipFile(stream)
            if archive.testzip() is not None:
                raise damaged(file)
            text = archive.read(layout.MANIFEST)
            if msgspec.json.decode(text, type=layout.Version).format > layout.FORMAT:
                raise newer
            manifest = msgspec.json.decode(text, type=layout.Manifest)
            key = archive.read(layout.KEY).decode()
        except (OSError, msgspec.DecodeError, *DAMAGE) as error:
            raise damaged(file) from error
        if set(manifest.migrations) - schema.known_migrations():
            raise newer
        if not (key and manifest.migrations):
            raise damaged(file)
        yield Backup(archive, manifest, key)


def load(backup: Backup) -> None:
    """Build the tables as they were then, fill them, and only then migrate to this version."""
    applied = set(backup.manifest.migrations)
    schema.migrate(only=applied)
    tables = schema.models_after(applied)
    with transaction.atomic(), connection.cursor() as cursor:
        try:
            for label, model in tables.items():
                load_table(backup, label, model)
            connection.check_constraints()
        except (IntegrityError, ValidationError, *DAMAGE) as error:
            raise damaged(backup.archive.filename) from error
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    schema.migrate()


def load_table(backup: Backup, label: str, model: type[models.Model]) -> None:
    """In plain SQL, so that no default or `auto_now` alters a value on its way in."""
    table, by_name = backup.manifest.tables[label], layout.stored_fields(model)
    fields = [by_name[column] for column in table.columns]
    database = connections["default"]
    quote = database.ops.quote_name
    name, columns = quote(model._meta.db_table), ", ".join(quote(str(field.column)) for field in fields)
    insert = f"INSERT INTO {name} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"

    def stored(field: "models.Field[Any, Any]", value: Any) -> Any:
        if value is None and field.null:
            return None
        return field.get_db_prep_value(field.to_python(value), database)

    count = 0
    with backup.archive.open(layout.table_file(label)) as lines, database.cursor() as cursor:
        # A migration may have put rows here.
        cursor.execute(f"DELETE FROM {name}")
        while batch := list(islice(lines, BATCH)):
            rows = [[stored(*cell) for cell in zip(fields, json.loads(line), strict=True)] for line in batch]
            cursor.executemany(insert, rows)
            count += len(rows)
    if count != table.rows:
        raise damaged(backup.archive.filename)
