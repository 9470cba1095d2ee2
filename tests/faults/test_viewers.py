import asyncio
import json
import re
import socket
from contextlib import suppress

import aiohttp
import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.load.browser import PATIENCE
from tests.loops import in_own_loop

# What the two kernels and the server's own buffer may hold between them.
MOST_HELD = 300_000


class StalledViewer:
    """A socket that is not read until `catch_up`."""

    def __init__(self, server, screen):
        self.protocol = ClientProtocol(
            parse_uri(f"ws://127.0.0.1:{server.port}{screen.address}"), origin=server.url
        )
        request = self.protocol.connect()
        request.headers["Cookie"] = "; ".join(f"{one.key}={one.value}" for one in screen.browser.cookies)
        self.protocol.send_request(request)
        self.socket = socket.socket()
        # On loopback the kernel would otherwise take megabytes before the server felt anything.
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        with suppress(OSError):
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", server.port))
        self.socket.sendall(b"".join(self.protocol.data_to_send()))
        self.digests, self.bytes_read = {}, 0

    def catch_up(self, digests):
        """Read until it shows these, or the server hangs up, as it does on a viewer that answers no ping."""
        while self.digests != digests and (data := self.socket.recv(65536)):
            self.bytes_read += len(data)
            self.protocol.receive_data(data)
            for event in self.protocol.events_received():
                if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                    self.digests |= {name: one[0] for name, one in json.loads(event.data)["regions"].items()}


async def turn_page(lesson):
    desk = lesson.dashboard["desk"]
    # The last such button shows the next slide, or after the last slide, the winners.
    number = re.findall(r'"action": "slide", "number": "(\d+)"', desk)[-1]
    await lesson.teacher.press(f"{lesson.dashboard.path}control/", action="slide", number=number)
    await lesson.until(lambda: lesson.dashboard["desk"] != desk)


@in_own_loop
async def test_a_viewer_that_stops_reading_holds_nobody_up_and_builds_no_backlog(morning):
    async with morning:
        pair = morning.pair
        stalled = StalledViewer(morning.server, pair.dashboard)
        with stalled.socket:
            await morning.finish()
            # The cheapest way to send a dashboard more is to start the word talk and turn its pages.
            while pair.dashboard.bytes_read < 2 * MOST_HELD:
                await turn_page(pair)
            assert not morning.ledger.errors

            await asyncio.to_thread(stalled.catch_up, pair.dashboard.digests)
            assert 2048 < stalled.bytes_read < MOST_HELD


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def test_a_socket_that_the_database_cannot_look_up_is_refused_and_stops_no_push(database, request):
    on_sqlite = database == "sqlite"
    morning = request.getfixturevalue("morning" if on_sqlite else "morning_on_postgres")
    open_odd_sockets(morning if on_sqlite else morning())


@in_own_loop
async def open_odd_sockets(morning):
    async with morning, aiohttp.ClientSession(morning.server.url) as stranger:
        dashboard, origin = morning.pair.dashboard, {"Origin": morning.server.url}
        who = dashboard.address.partition("?")[2]
        for http, address, headers in [
            (stranger, dashboard.address, {**origin, "Cookie": r'sessionid="abcdefgh\000ijkl"'}),
            (dashboard.browser.http, f"/live/table/{10**30}/?{who}", origin),
        ]:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await asyncio.wait_for(http.ws_connect(address, headers=headers), PATIENCE)
        await morning.play(lambda seats: seats[0].stage.screen == "reveal")
        assert not morning.ledger.errors
