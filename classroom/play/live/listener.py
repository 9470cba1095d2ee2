"""Hearing other workers' changes through PostgreSQL's LISTEN."""

import logging
import threading

import msgspec
import psycopg
from django.db import connection

from classroom.changes import CHANNEL, THIS_WORKER, Edited
from classroom.play.changes import PlayerChanged, SessionChanged, TableChangedElsewhere
from classroom.play.live.hub import Hub

logger = logging.getLogger(__name__)
NOTICE = msgspec.json.Decoder(tuple[str, Edited | SessionChanged | PlayerChanged | TableChangedElsewhere])


def listen(hub: Hub, stopping: threading.Event) -> None:
    """On its own connection, outside the pool. It hears nothing through PgBouncer in transaction mode."""
    parameters = {"keepalives_idle": 10, "keepalives_interval": 5, **connection.get_connection_params()}
    while not stopping.is_set():
        try:
            with psycopg.connect(**parameters, autocommit=True) as direct:
                direct.execute(f"LISTEN {CHANNEL}")
                hub.start_afresh()
                while not stopping.is_set():
                    for notice in direct.notifies(timeout=0.5):
                        sender, change = NOTICE.decode(notice.payload)
                        if sender != THIS_WORKER:
                            hub.hear(change)
        except (psycopg.Error, msgspec.DecodeError):
            logger.warning("PostgreSQL cannot be heard. Trying again.")
            stopping.wait(1)
