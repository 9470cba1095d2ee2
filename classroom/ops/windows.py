"""An event loop for Windows that goes on listening when a connection fails as it is accepted.

asyncio's own closes the listening socket: https://github.com/python/cpython/issues/93821. Its selector loop
does not, but on Windows that cannot watch more than 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# A lasting fault, such as having no sockets left, must not keep a core busy.
PAUSE_SECONDS = 0.05


class Acceptor:
    """As much of `asyncio.Server` as uvicorn uses."""

    def __init__(self, new_protocol: Callable[[], asyncio.BaseProtocol], listener: socket.socket) -> None:
        listener.setblocking(False)
        self._accepting = asyncio.create_task(self._accept(new_protocol, listener))

    async def _accept(
        self, new_protocol: Callable[[], asyncio.BaseProtocol], listener: socket.socket
    ) -> None:
        loop = asyncio.get_running_loop()
        while True:
            accepted = None
            try:
                accepted, _address = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(new_protocol, accepted)
            except OSError:
                if accepted:
                    accepted.close()
                await asyncio.sleep(PAUSE_SECONDS)

    def close(self) -> None:
        self._accepting.cancel()

    async def wait_closed(self) -> None:
        with suppress(asyncio.CancelledError):
            await self._accepting


class KeepsListening:
    async def create_server(self, protocol_factory: Any, *_address: Any, **options: Any) -> Any:
        return Acceptor(protocol_factory, options["sock"])


if sys.platform == "win32":

    class Loop(KeepsListening, asyncio.ProactorEventLoop):
        pass
