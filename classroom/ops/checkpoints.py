"""Empties SQLite's write-ahead log into the database, and never while anyone is writing.

Before 3.51.3, a checkpoint that starts just as another connection's write restarts the log can lose pages:
https://sqlite.org/wal.html#walresetbug. SQLite's automatic checkpoints run beside writers, and so does a
TRUNCATE that could not get the write lock, so neither is used.
"""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

from classroom.environment import SQLITE_PRAGMAS

logger = logging.getLogger(__name__)

# Moves wait for each checkpoint, so they are rarer than SQLite's own.
LONG_LOG_BYTES = 16 * 1024 * 1024
LOOK_SECONDS = 0.5
RETRY_SECONDS = 10
LOCK_SECONDS = 2


def empty_log(database: str) -> bool:
    """False if someone was still reading from the log."""
    with closing(connect(database)) as writer, closing(connect(database)) as copier:
        writer.execute("BEGIN IMMEDIATE")
        size = log_size(database)
        busy, pages, copied = copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        writer.execute("ROLLBACK")
        if busy or copied < pages:
            return False
        # The next write starts the log afresh and cuts off the rest. This one changes nothing.
        writer.execute("PRAGMA user_version = 0")
        return pages <= 1 or log_size(database) < size


def connect(database: str) -> sqlite3.Connection:
    opened = sqlite3.connect(database, timeout=LOCK_SECONDS, isolation_level=None)
    opened.executescript(SQLITE_PRAGMAS)
    return opened


def log_size(database: str) -> int:
    try:
        return Path(f"{database}-wal").stat().st_size
    except FileNotFoundError:
        return 0


@contextmanager
def keeping_log_short() -> Iterator[None]:
    """For a server. A command needs none: the last connection to close empties the log."""
    stopping = threading.Event()

    def watch(database: str) -> None:
        while not stopping.wait(LOOK_SECONDS):
            try:
                if log_size(database) > LONG_LOG_BYTES:
                    # Most of a checkpoint is waiting for the log to reach the disk, which needs no lock.
                    with Path(f"{database}-wal").open("r+b") as log:
                        os.fsync(log)
                    empty_log(database)
            except (sqlite3.Error, OSError):
                logger.exception("SQLite's log could not be emptied, and will be tried again")
                stopping.wait(RETRY_SECONDS)

    if connection.vendor == "sqlite":
        threading.Thread(target=watch, args=[connection.settings_dict["NAME"]], daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
