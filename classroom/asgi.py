"""The application that uvicorn serves: pages on a few threads, sockets on the event loop."""

import asyncio
import gc
import os
import sys
from typing import Any

import django

from decks.lexicon import warm_up

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
django.setup()

# These import models, so they wait until Django is set up.
from classroom.bridge import serve_page  # noqa: E402
from classroom.ops.checkpoints import keeping_log_short  # noqa: E402
from classroom.play.live import worker  # noqa: E402
from classroom.play.live.socket import serve_socket  # noqa: E402


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await serve_page(scope, receive, send)
    elif scope["type"] == "websocket":
        await serve_socket(scope, receive, send)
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
    with keeping_log_short():
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await asyncio.to_thread(worker.stop)
    await send({"type": "lifespan.shutdown.complete"})
