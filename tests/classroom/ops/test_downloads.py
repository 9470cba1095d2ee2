"""Large exports: what they hold, the memory that they take, and a real server with readers who stall."""

import json
import socket
import time
import tracemalloc
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from classroom import downloads
from classroom.environment import PAGE_THREADS
from classroom.ops import export
from classroom.progress.models import Attempt
from tests.browser.conftest import site  # noqa: F401
from tests.classroom.ops.work import do_homework
from tests.clients import client_for

TOKEN = "t" * 32
PLAIN = st.none() | st.integers() | st.text(max_size=5) | st.lists(st.text(max_size=3), max_size=2)


@given(st.lists(st.lists(st.dictionaries(st.text(max_size=3), PLAIN, max_size=2), max_size=2), max_size=2))
def test_json_in_pieces_is_the_same_as_json_at_once(students):
    def record(sequence):
        return {"é\n": {}, "students": sequence([{"rows": sequence(rows)} for rows in students])}

    assert "".join(export.as_json(record(iter))) == json.dumps(record(list), indent=2, ensure_ascii=False)


def add_attempts(student, count, **fields):
    do_homework(student, "iland")
    row = {**Attempt.objects.values().first(), "id": None, **fields}
    Attempt.objects.bulk_create([Attempt(**row) for _ in range(count)])


@pytest.mark.parametrize("route", ["ops:export_student", "ops:export_class", "progress:export"])
def test_an_export_s_memory_does_not_grow_with_it(teacher, student, route, monkeypatch):
    monkeypatch.setattr(downloads, "MOST_IN_MEMORY", 1000)
    address = reverse(route, args=[student.pk if "student" in route else student.school_class_id])
    client = client_for(teacher)

    def size_and_peak():
        tracemalloc.start()
        size = sum(map(len, client.post(address, {"file": "attempts"}).streaming_content))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size, peak

    # The CSV's query reads 2,000 rows at a time.
    rows, long_text = 4000 if route == "progress:export" else 400, {"typed": "y" * 80, "word": "z" * 60}
    add_attempts(student, rows, **long_text)
    size, peak = size_and_peak()
    add_attempts(student, rows, **long_text)
    larger_size, larger_peak = size_and_peak()
    assert larger_size > 1.9 * size
    assert larger_peak - peak < size / 2


@pytest.fixture
def start_download(site, teacher, student):  # noqa: F811
    """Asks for an export that is far larger than a socket's buffers, and reads only its headers."""
    add_attempts(student, 12, card={"word": "x" * 1_000_000})
    cookie = f"sessionid={client_for(teacher).cookies['sessionid'].value}; csrftoken={TOKEN}"
    with ExitStack() as readers:

        def start():
            reader = readers.enter_context(closing(HTTPConnection(urlsplit(site).netloc, timeout=60)))
            reader.connect()
            reader.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
            address = reverse("ops:export_student", args=[student.pk])
            reader.request("POST", address, headers={"Cookie": cookie, "X-CSRFToken": TOKEN})
            return reader.getresponse()

        yield start


def test_slow_readers_hold_no_thread_and_no_database_connection(start_download):
    responses = [start_download() for _ in range(PAGE_THREADS + 1)]
    if connection.vendor == "postgresql":
        pool = connection.pool.get_stats()
        # This test, the clock and the pusher may each have one.
        assert pool["pool_size"] - pool["pool_available"] <= 3
    assert len(json.load(responses[0])["attempts"]) == 13


def test_a_reader_who_stops_is_dropped_and_can_tell(start_download, settings, caplog):
    settings.LONGEST_STALL_SECONDS = 0.2
    response = start_download()
    deadline = time.monotonic() + 30
    while "without completing response" not in caplog.text and time.monotonic() < deadline:
        time.sleep(0.05)
    with pytest.raises(IncompleteRead):
        response.read()
