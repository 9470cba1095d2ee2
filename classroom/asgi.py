"""The application that uvicorn serves: pages on a few threads, sockets on the event loop."""

import asyncio
import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import Context
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.wsgi import get_wsgi_application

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
    for reply in await loop.run_in_executor(threads, Context().run, respond, scope, BytesIO(body)):
        await send(reply)


def respond(scope: Any, body: Any) -> list[dict[str, Any]]:
    head: dict[str, Any] = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        head["status"] = int(status[:3])
        head["headers"] = [
            (name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
        ]

    with closing(django_app(build_environ(scope, body), start_response)) as response:
        return [head, {"type": "http.response.body", "body": b"".join(response)}]
