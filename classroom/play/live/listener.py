"""Hearing other workers' changes through PostgreSQL's LISTEN."""

import logging
import threading
from collections.abc import Callable

import psycopg
from django.db import connection

from classroom.changes import CHANNEL
from classroom.play.live.hub import EVERYTHING

logger = logging.getLogger(__name__)


def listen(hear: Callable[[str], None], stopping: threading.Event) -> None:
    """On its own connection, outside the pool. It hears nothing through PgBouncer in transaction mode."""
    parameters = {"keepalives_idle": 10, "keepalives_interval": 5, **connection.get_connection_params()}
    while not stopping.is_set():
        try:
            with psycopg.connect(**parameters, autocommit=True) as direct:
                direct.execute(f"LISTEN {CHANNEL}")
                hear(EVERYTHING)
                while not stopping.is_set():
                    for notice in direct.notifies(timeout=0.5):
                        hear(notice.payload)
        except psycopg.Error:
            logger.warning("PostgreSQL cannot be heard. Trying again.")
            stopping.wait(1)
