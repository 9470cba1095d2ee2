"""Listens on a port and runs uvicorn, for both `serve` and `demo`."""

import errno
import os
import platform
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from django.conf import settings
from uvicorn.supervisors import Multiprocess

from classroom.commands import Problem

# A browser sends only moves on its socket.
LARGEST_SOCKET_MESSAGE = 4096
# Each student holds a socket, and macOS allows a process only 256 unless it asks.
OPEN_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                raise Problem(f"Port {port} is already in use; choose another with --port.") from error
            case errno.EACCES:
                raise Problem(f"This account may not use port {port}; choose another with --port.") from error
        raise Problem(f"{host} is not an address of this computer; check --host.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def open_browser(address: str) -> None:
    # With no desktop, Python would start a text browser in the server's own terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def run_server(listener: socket.socket, workers: int = 1) -> int:
    allow_open_files()
    config = uvicorn.Config(
        "classroom.asgi:application",
        workers=workers,
        loop=event_loop(workers),
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        # Only where there is a proxy, and only from FORWARDED_ALLOW_IPS, which is loopback unless set.
        proxy_headers=bool(settings.PUBLIC_URL),
        ws_per_message_deflate=False,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        # Longer than a proxy keeps an idle connection, so that it never sends a move down a closing one.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
        # A worker that is only slow to start, on a busy machine, must not be killed as hung.
        timeout_worker_healthcheck=30,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
        return 0
    # uvicorn raises the signal again once it has stopped, which would skip our own tidying up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    return 0 if server.started else 1


def event_loop(workers: int) -> str:
    # With several workers, uvicorn gives Windows the selector loop, which keeps listening by itself.
    return "classroom.ops.windows:Loop" if platform.system() == "Windows" and workers == 1 else "auto"


def allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(OPEN_FILES, ceiling)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
