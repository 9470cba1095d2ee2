"""What a browser does on the wire, as live.js and htmx do it, and cheaply enough to run a thousand."""

import asyncio
import html
import random
import re
import time
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import msgspec

PATIENCE = 60
POLL_SECONDS = 1
RECONNECT_SECONDS = 0.25
NO_ANSWER = (aiohttp.ClientError, OSError, TimeoutError)


class Page(NamedTuple):
    path: str
    text: str


class Answer(NamedTuple):
    status: int
    text: str
    redirect: str | None


class Browser:
    """One person's cookies and connections."""

    def __init__(self, site):
        self.site = site
        self.token = ""
        # Unless it is `unsafe`, it drops cookies from an address that is a number.
        self.cookies = aiohttp.CookieJar(unsafe=True)
        self.http = self.new_connections()

    def new_connections(self):
        return aiohttp.ClientSession(
            self.site,
            connector=aiohttp.TCPConnector(keepalive_timeout=60),
            cookie_jar=self.cookies,
            headers={"Origin": self.site},
            timeout=aiohttp.ClientTimeout(total=PATIENCE),
        )

    async def open(self, path):
        return await self._page(self.http.get(path))

    async def submit(self, path, fields):
        return await self._page(self.http.post(path, data={**fields, "csrfmiddlewaretoken": self.token}))

    async def send(self, path, fields):
        """An htmx POST."""
        headers = {"HX-Request": "true", "X-CSRFToken": self.token}
        async with self.http.post(path, data=fields, headers=headers, allow_redirects=False) as response:
            return Answer(response.status, await response.text(), response.headers.get("HX-Redirect"))

    async def press(self, path, **fields):
        """An htmx POST that has to work. Gives the page that it leads to, if any."""
        answer = await self.send(path, fields)
        if answer.status not in (200, 204):
            raise RuntimeError(f"{path} {fields} answered {answer.status}: {answer.text}")
        return answer.redirect

    async def _page(self, request):
        async with request as response:
            response.raise_for_status()
            text = await response.text()
        self.token = re.search(r'"X-CSRFToken": "(\w+)"', text)[1]
        return Page(response.url.path, text)


class Screen:
    """An open live page. It calls `changed()` after each update, and `failed(why)` when one is missed."""

    def __init__(self, browser, page, changed, failed, polling=False):
        self.browser, self.changed, self.failed = browser, changed, failed
        self.path = page.path
        self.address = html.unescape(re.search(r'data-address="([^"]+)"', page.text)[1])
        self.regions, self.digests = {}, {}
        self.socket = None
        self.bytes_read = 0
        # Whether an open socket has brought the screen up to date.
        self.is_live = False
        self.polling = polling
        self._poll_under_way = False
        # By the id of a move, where its answer goes.
        self._awaited = {}
        self._task = asyncio.create_task(self._keep_polling() if polling else self._keep_listening())

    def __getitem__(self, region):
        return self.regions.get(region, "")

    async def close(self):
        self._task.cancel()
        await asyncio.wait([self._task])
        self._give_up_on_answers()

    async def reconnect(self):
        await self.close()
        self.socket, self.is_live = None, False
        self._task = asyncio.create_task(self._keep_listening())

    async def fall_back_to_polling(self):
        await self.close()
        self.polling = True
        self._task = asyncio.create_task(self._keep_polling(delay=random.uniform(0, POLL_SECONDS)))

    async def send_move(self, fields):
        """On the socket if there is one, and otherwise as a POST."""
        if self.polling or not self.is_live:
            return await self.browser.send(f"{self.path}move/", fields)
        answer = self._awaited[fields["id"]] = asyncio.get_running_loop().create_future()
        await self.socket.send_str(msgspec.json.encode(fields).decode())
        async with asyncio.timeout(PATIENCE):
            return await answer

    def _give_up_on_answers(self):
        while self._awaited:
            if not (answer := self._awaited.popitem()[1]).done():
                answer.set_exception(ConnectionResetError())

    async def poll(self):
        if self._poll_under_way:
            return
        self._poll_under_way = True
        have = ",".join(f"{name}.{digest}" for name, digest in self.digests.items())
        try:
            async with self.browser.http.get(f"{self.address}&have={have}") as response:
                response.raise_for_status()
                self._receive(await response.read())
        except NO_ANSWER as error:
            self.failed(f"a poll failed: {type(error).__name__}")
        finally:
            self._poll_under_way = False

    async def _keep_polling(self, delay=0):
        due = time.monotonic() + delay
        while True:
            await asyncio.sleep(due - time.monotonic())
            await self.poll()
            # Like a page's timer, it skips the beats that fall while a poll is under way.
            due += POLL_SECONDS * (1 + max(0, time.monotonic() - due) // POLL_SECONDS)

    async def _keep_listening(self):
        while True:
            with suppress(*NO_ANSWER):
                # A browser never turns a connection that it has used for pages into a socket.
                async with (
                    self.browser.new_connections() as http,
                    http.ws_connect(self.address) as self.socket,
                ):
                    async for message in self.socket:
                        if message.type == aiohttp.WSMsgType.TEXT:
                            self.is_live = True
                            self._receive(message.data)
            self.socket, self.is_live = None, False
            self._give_up_on_answers()
            self.failed("a socket closed, or did not open")
            await asyncio.sleep(RECONNECT_SECONDS)

    def _receive(self, data):
        self.bytes_read += len(data)
        message = msgspec.json.decode(data)
        if "answers" in message:
            self._awaited.pop(message["answers"]).set_result(
                Answer(message["status"], message["reason"], None)
            )
        elif regions := message["regions"]:
            for name, (digest, markup) in regions.items():
                self.digests[name], self.regions[name] = digest, markup
            self.changed()
