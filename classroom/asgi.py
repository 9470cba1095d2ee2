"""The application that uvicorn serves: pages on a few threads, sockets on the event loop."""

import asyncio
import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import Context
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections

from classroom.downloads import LargeDownload
from classroom.environment import MOVE_THREADS, PAGE_THREADS
from decks.lexicon import warm_up

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
# Django's own ASGI handler starts a thread and a database connection for each request, which costs far more.
django_app: Any = get_wsgi_application()
page_threads = ThreadPoolExecutor(PAGE_THREADS)
# Moves have threads of their own, so that they never queue behind a class's sign-ins or a long export.
move_threads = ThreadPoolExecutor(MOVE_THREADS)

# These import models, so they wait until Django is set up.
from classroom.play.live import worker  # noqa: E402
from classroom.play.live.routing import sockets  # noqa: E402


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await serve_page(scope, receive, send)
    elif scope["type"] == "websocket":
        await sockets(scope, receive, send)
    else:
        await run_worker(receive, send)


async def run_worker(receive: Any, send: Any) -> None:
    await receive()
    warm_up()
    # A full collection stops every thread, so leave out what was loaded at the start, and make it rare.
    gc.freeze()
    gc.set_threshold(10_000)
    # A move gives way at each query, and would wait the usual 5 ms each time behind a busy page.
    sys.setswitchinterval(0.001)
    worker.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await asyncio.to_thread(worker.stop)
    await send({"type": "lifespan.shutdown.complete"})


async def serve_page(scope: Any, receive: Any, send: Any) -> None:
    """A thread is handed a whole request and hands back a whole response, so weak Wi-Fi never holds one."""
    body = bytearray()
    size = 0
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return
        size += len(message.get("body", b""))
        if size <= settings.MAX_REQUEST_BYTES:
            body += message.get("body", b"")
        # Reading on past the limit lets the browser show our answer instead of a broken connection.
        if not message.get("more_body") or size > 8 * settings.MAX_REQUEST_BYTES:
            break
    if size > settings.MAX_REQUEST_BYTES:
        headers = [header for header in scope["headers"] if not header[0].startswith(b"content-")]
        scope = {**scope, "method": "GET", "path": "/too-large/", "headers": headers}
        body.clear()
    loop = asyncio.get_running_loop()
    threads = move_threads if scope["path"].endswith("/move/") else page_threads
    head, content = await loop.run_in_executor(threads, Context().run, respond, scope, BytesIO(body))
    if isinstance(content, LargeDownload):
        await send_download(head, content, send)
    else:
        await send(head)
        await send({"type": "http.response.body", "body": content})


async def send_download(head: dict[str, Any], download: LargeDownload, send: Any) -> None:
    """Returning before the end makes uvicorn hang up, and the browser then says that the download failed."""

    async def send_in_time(message: dict[str, Any]) -> None:
        await asyncio.wait_for(send(message), settings.LONGEST_STALL_SECONDS)

    blocks = iter(download)
    try:
        with suppress(TimeoutError):
            await send_in_time(head)
            while block := await asyncio.to_thread(next, blocks, b""):
                await send_in_time({"type": "http.response.body", "body": block, "more_body": True})
            await send_in_time({"type": "http.response.body"})
    finally:
        await asyncio.to_thread(download.close)


def respond(scope: Any, body: Any) -> tuple[dict[str, Any], bytes | LargeDownload]:
    head: dict[str, Any] = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        head["status"] = int(status[:3])
        head["headers"] = [
            (name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
        ]

    response = django_app(build_environ(scope, body), start_response)
    if isinstance(response, LargeDownload):
        # Closing the response does this, but that will be later and on another thread.
        close_old_connections()
        return head, response
    with closing(response):
        return head, b"".join(response)
