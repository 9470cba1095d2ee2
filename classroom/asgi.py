"""The application that uvicorn serves: pages on a few threads, sockets on the event loop."""

import asyncio
import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from classroom.environment import REQUEST_THREADS
from decks.lexicon import warm_up

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
# Django's own ASGI handler starts a thread and a database connection for each request, which costs far more.
django_app: Any = get_wsgi_application()
pages: Any = WSGIMiddleware(django_app, workers=REQUEST_THREADS)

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
    worker.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await asyncio.to_thread(worker.stop)
    await send({"type": "lifespan.shutdown.complete"})


async def serve_page(scope: Any, receive: Any, send: Any) -> None:
    """Take the whole body first, so that an upload on weak Wi-Fi never holds one of the threads."""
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

    async def whole_body() -> dict[str, Any]:
        return {"type": "http.request", "body": bytes(body)}

    await pages(scope, whole_body, send)
