"""For networks that block sockets (C6). A page that keeps polling is a viewer, and costs no query."""

import asyncio
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from classroom.play.live import worker
from classroom.play.live.viewer import Drawings, Viewer, header, message

QUIET_SECONDS = 5

Headers = list[tuple[bytes, bytes]]


@dataclass
class Poller:
    viewer: Viewer
    # Those that Django gave its first answer.
    headers: Headers
    asked_at: float


_pollers: dict[tuple[object, ...], Poller] = {}


def not_held(drawings: Drawings, have: str) -> Drawings:
    """`have` lists the drawings that the page already shows."""
    held = have.split(",")
    return {name: one for name, one in drawings.items() if f"{name}.{one.digest}" not in held}


async def answer_poll(scope: Any, send: Any) -> bool:
    """False if Django must answer it, as it does a page's first."""
    if (poller := _pollers.get(_key(scope))) is None:
        return False
    # A page polls as soon as its move is in.
    await worker.running().hub.catch_up()
    if poller.viewer.is_dismissed or not poller.viewer.drawings:
        return False
    poller.asked_at = time.monotonic()
    have = unquote(scope["query_string"].partition(b"&have=")[2])
    body = message(not_held(poller.viewer.drawings, have))
    headers = [*poller.headers, (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})
    return True


def expect_more_polls(scope: Any, headers: Headers) -> None:
    """Call it when Django has let a poll in."""
    if (key := _key(scope)) not in _pollers and (viewer := Viewer.asking(scope)):
        kept = [pair for pair in headers if pair[0].lower() not in (b"content-length", b"set-cookie")]
        _pollers[key] = Poller(viewer, kept, time.monotonic())
        worker.running().hub.add(viewer)
        worker.running().open_screens.add(viewer)
        _forget_once_quiet(key)


def _forget_once_quiet(key: tuple[object, ...]) -> None:
    poller = _pollers[key]
    if time.monotonic() - poller.asked_at < QUIET_SECONDS:
        asyncio.get_running_loop().call_later(QUIET_SECONDS, _forget_once_quiet, key)
    else:
        del _pollers[key]
        worker.running().open_screens.discard(poller.viewer)
        worker.running().hub.remove(poller.viewer)


def _key(scope: Any) -> tuple[object, ...]:
    who = scope["query_string"].partition(b"&have=")[0]
    return worker.running(), scope["path"], who, header(scope, b"cookie")
