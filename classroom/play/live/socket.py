"""A screen's WebSocket. It only sends: moves are ordinary POSTs."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from classroom.middleware import has_impossible_id, is_possible_session_key
from classroom.play.live import worker
from classroom.play.live.hub import Update, Viewer
from classroom.play.screens.regions import Drawn

# Tells the page that a quiet socket is still alive.
HEARTBEAT_SECONDS = 15
# Past this a page polls instead, so nobody is locked out.
MOST_SOCKETS_EACH = 16

_open_sockets: Counter[str] = Counter()


def message(regions: dict[str, Drawn]) -> dict[str, Any]:
    """What a page is sent, over the socket or in answer to a poll."""
    # The encoder refuses a SafeString, and `str()` would hand one back unchanged.
    return {
        "now": time.time(),
        "regions": {name: (one.digest, str.__str__(one.html)) for name, one in regions.items()},
    }


@contextmanager
def _counted(who: str) -> Iterator[int]:
    _open_sockets[who] += 1
    try:
        yield _open_sockets[who]
    finally:
        _open_sockets[who] -= 1


class ScreenSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    viewer: Viewer | None = None

    async def connect(self) -> None:
        address = self.scope["url_route"]["kwargs"]
        session_key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
        if (
            has_impossible_id(address)
            or not is_possible_session_key(session_key)
            or not self._is_from_our_page()
        ):
            await self.close()
            return
        loop = asyncio.get_running_loop()
        # Only the newest drawing of each region waits here, so a viewer who stops reading costs nothing more.
        self.unsent: dict[str, Drawn] = {}
        self.dismissed = False
        self.news = asyncio.Event()

        def deliver(update: Update) -> None:
            loop.call_soon_threadsafe(self._queue, update)

        who = parse_qs(self.scope["query_string"].decode("latin-1")).get("who", [""])[0]
        self.viewer = Viewer(address["kind"], address["pk"], who, session_key, deliver)
        self.worker = worker.running()
        self.worker.hub.add(self.viewer)
        self.sender = asyncio.create_task(self._send_updates(self.viewer))

    def _is_from_our_page(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin", "")
        if settings.PUBLIC_URL and origin == settings.PUBLIC_URL:
            return True
        with suppress(ValueError):
            return bool(origin) and urlsplit(origin).netloc == headers.get(b"host")
        return False

    def _queue(self, update: Update) -> None:
        if update is None:
            self.dismissed = True
        else:
            self.unsent.update(update)
        self.news.set()

    async def _send_updates(self, viewer: Viewer) -> None:
        await self.news.wait()
        # The peer may go at any moment, and `disconnect` clears up after it.
        with suppress(OSError, RuntimeError), _counted("" if self.dismissed else viewer.who) as count:
            # Counted only now that the hub has checked who it is, so nobody can use up another's.
            self.dismissed |= count > MOST_SOCKETS_EACH
            if not self.dismissed:
                await self.accept()
            while not self.dismissed:
                self.news.clear()
                regions, self.unsent = self.unsent, {}
                await self.send(text_data=msgspec.json.encode(message(regions)).decode())
                self.worker.open_screens.add(viewer)
                heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.news.set)
                await self.news.wait()
                heartbeat.cancel()
            self.worker.open_screens.discard(viewer)
            await self.close()

    async def disconnect(self, code: int) -> None:
        if self.viewer:
            self.sender.cancel()
            self.worker.open_screens.discard(self.viewer)
            self.worker.hub.remove(self.viewer)


class NoSuchSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def connect(self) -> None:
        await self.close()
