"""Reads a request's body within limits on its size, its sender, its pace, and the memory that all hold."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from typing import Any

from django.conf import settings

from classroom.errors import BodyFault

MB = 1024 * 1024
# Far more than a sign-in or a move. Only a teacher may send more.
SMALL_BODY_BYTES = 64 * 1024
SLOWEST_BYTES_A_SECOND = 4096


class Refused(Exception):
    def __init__(self, fault: BodyFault) -> None:
        self.fault = fault


class Disconnected(Exception):
    pass


class Budget:
    """Bytes that may be held at once. Only the event loop uses it, so it needs no lock."""

    def __init__(self, in_all: int, each: int) -> None:
        self.in_all, self.each = in_all, each
        self.held: Counter[int | None] = Counter()

    @contextmanager
    def holding(self, size: int, teacher_id: int | None = None) -> Iterator[None]:
        if self.held.total() + size > self.in_all or self.held[teacher_id] + size > self.each:
            raise Refused(BodyFault.BUSY)
        self.held[teacher_id] += size
        try:
            yield
        finally:
            self.held -= Counter({teacher_id: size})


# Apart, so that strangers cannot use up the teachers' room.
uploads = Budget(in_all=128 * MB, each=32 * MB)
unfinished_small_bodies = Budget(in_all=16 * MB, each=16 * MB)


class Body:
    """Keeps its share of the budgets until it is closed."""

    def __init__(self, scope: Any, receive: Any) -> None:
        length = dict(scope["headers"]).get(b"content-length")
        self._declared = int(length) if length else None
        self._receive = receive
        self._began = asyncio.get_running_loop().time()
        self._received = 0
        self._finished = False
        self._held = ExitStack()
        self.content = BytesIO()

    async def read(self, find_teacher: Callable[[], Awaitable[int | None]]) -> None:
        allowed = SMALL_BODY_BYTES
        if self._declared and self._declared > allowed:
            allowed = await self._make_room(self._declared, find_teacher)
        while not self._finished:
            piece = await self._next_piece()
            if self._received > allowed:
                # No length was declared, so it may be the longest.
                allowed = await self._make_room(max(self._received, settings.MAX_REQUEST_BYTES), find_teacher)
            # A move comes in one piece, so it gets through however full the budgets are.
            is_first_of_several = not self._finished and not self.content.tell()
            if is_first_of_several and allowed == SMALL_BODY_BYTES:
                self._held.enter_context(unfinished_small_bodies.holding(self._declared or allowed))
            self.content.write(piece)
        self.content.seek(0)

    async def discard_the_rest(self) -> None:
        """A browser shows no answer until it has sent everything."""
        with suppress(Refused, Disconnected):
            while not self._finished and self._received <= 8 * settings.MAX_REQUEST_BYTES:
                await self._next_piece()

    def close(self) -> None:
        self.content.close()
        self._held.close()

    async def _make_room(self, size: int, find_teacher: Callable[[], Awaitable[int | None]]) -> int:
        if size > settings.MAX_REQUEST_BYTES:
            raise Refused(BodyFault.TOO_LARGE)
        teacher_id = await find_teacher()
        if teacher_id is None:
            raise Refused(BodyFault.NOT_A_TEACHER)
        self._held.enter_context(uploads.holding(size, teacher_id))
        return size

    async def _next_piece(self) -> bytes:
        """Each byte buys time, so weak Wi-Fi gets there in the end and a trickle does not."""
        paid_until = self._began + self._received / SLOWEST_BYTES_A_SECOND
        deadline = min(paid_until, asyncio.get_running_loop().time()) + settings.LONGEST_STALL_SECONDS
        try:
            async with asyncio.timeout_at(deadline):
                message = await self._receive()
        except TimeoutError:
            self._finished = True
            raise Refused(BodyFault.TOO_SLOW) from None
        if message["type"] == "http.disconnect":
            raise Disconnected
        piece: bytes = message.get("body", b"")
        self._received += len(piece)
        self._finished = not message.get("more_body")
        return piece
