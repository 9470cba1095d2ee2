"""No checkpoint of SQLite's log may run beside a write, and the log must still stay short."""

import sqlite3
import time
from contextlib import closing

import pytest
from django.db import connection

from classroom import environment
from classroom.ops import checkpoints
from classroom.ops.checkpoints import LONG_LOG_BYTES, empty_log, log_size
from tests.browser.conftest import site  # noqa: F401


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "hearhere.sqlite3")


@pytest.fixture
def writer(database, tmp_path, monkeypatch):
    """A connection with the site's settings, which has written a long log."""
    monkeypatch.delenv("DATABASE_URL")
    with closing(sqlite3.connect(database, isolation_level=None, timeout=0)) as opened:
        opened.executescript(environment.database(tmp_path)["OPTIONS"]["init_command"])
        opened.execute("CREATE TABLE sample AS SELECT zeroblob(?) AS filler", [2 * LONG_LOG_BYTES])
        yield opened


def copied_bytes(tmp_path):
    return (tmp_path / "hearhere.sqlite3").stat().st_size


def test_sqlite_makes_no_checkpoint_of_its_own(writer, database, tmp_path):
    assert copied_bytes(tmp_path) < 10_000
    assert empty_log(database)
    assert copied_bytes(tmp_path) > 2 * LONG_LOG_BYTES
    assert log_size(database) < 10_000
    assert writer.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_no_checkpoint_starts_during_a_write(writer, database, tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "LOCK_SECONDS", 0.01)
    writer.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        empty_log(database)
    assert copied_bytes(tmp_path) < 10_000


def test_no_write_starts_during_a_checkpoint(writer, database, monkeypatch):
    connect, refusals = checkpoints.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            try:
                writer.execute("INSERT INTO sample VALUES (1)")
            except sqlite3.OperationalError as error:
                refusals.append(error.sqlite_errorname)

    def watched(database):
        opened = connect(database)
        opened.set_trace_callback(try_to_write)
        return opened

    monkeypatch.setattr(checkpoints, "connect", watched)
    assert empty_log(database)
    assert refusals == ["SQLITE_BUSY"]


def test_a_reader_puts_it_off_and_is_not_disturbed(writer, database):
    with closing(checkpoints.connect(database)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM sample")
        writer.execute("DELETE FROM sample")
        assert not empty_log(database)
        assert reader.execute("SELECT count(*) FROM sample").fetchone() == (1,)
    assert empty_log(database)


def test_a_running_server_keeps_the_log_short(site, school_class):  # noqa: F811
    school_class.assignments.create(
        activity=school_class.activities.create(), card_data=["x" * 2 * LONG_LOG_BYTES]
    )
    deadline = time.monotonic() + 30
    while log_size(connection.settings_dict["NAME"]) > LONG_LOG_BYTES:
        assert time.monotonic() < deadline
        time.sleep(0.05)
