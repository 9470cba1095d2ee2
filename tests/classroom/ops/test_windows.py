"""The way that Windows accepts connections, under the real uvicorn on whichever system this is."""

import asyncio
import platform
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvicorn

from classroom.ops import server, windows


async def say_ok(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"ok"})


@pytest.mark.parametrize("step", ["sock_accept", "connect_accepted_socket"])
def test_the_site_outlives_connections_that_fail_as_they_are_accepted(step):
    class Loop(windows.KeepsListening, asyncio.SelectorEventLoop):
        pass

    failures = [OSError(22, "The specified network name is no longer available"), ConnectionResetError()]

    async def fail_at_first(loop, *arguments):
        if failures:
            raise failures.pop()
        return await getattr(asyncio.SelectorEventLoop, step)(loop, *arguments)

    setattr(Loop, step, fail_at_first)

    async def ask(address):
        reader, writer = await asyncio.open_connection(*address)
        writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        try:
            return await reader.read()
        except ConnectionError:
            return b""
        finally:
            writer.close()

    async def serve_and_ask():
        listener = socket.create_server(("127.0.0.1", 0))
        site = uvicorn.Server(uvicorn.Config(say_ok, lifespan="off", log_config=None))
        serving = asyncio.create_task(site.serve([listener]))
        answers = [await ask(listener.getsockname()) for _ in range(3)]
        site.should_exit = True
        await serving
        return answers

    # Playwright may have a loop running in this thread.
    def in_own_loop():
        with asyncio.Runner(loop_factory=Loop) as runner:
            return runner.run(asyncio.wait_for(serve_and_ask(), 30))

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(in_own_loop).result()[-1].startswith(b"HTTP/1.1 200")
    assert not failures


def test_windows_gets_that_loop_wherever_it_would_get_the_proactor(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    assert [server.event_loop(workers) for workers in (1, 2)] == ["classroom.ops.windows:Loop", "auto"]
