"""Uploads that are too large, too slow, too many or nobody's, sent to a real server on loopback."""

import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from django.urls import reverse

from classroom import request_bodies
from classroom.request_bodies import MB, Budget
from tests.browser.conftest import site  # noqa: F401
from tests.clients import client_for

TOKEN = "t" * 32
# A page that answers 200 to any form, signed in or not.
ADDRESS = "accounts:sign_in"


@pytest.fixture
def begin(site):  # noqa: F811
    """Sends the headers of a form, and the first of its bytes. With no length, it is to come in chunks."""
    with ExitStack() as connections:

        def sender(person, length, first=b""):
            sign_in = f"sessionid={client_for(person).cookies['sessionid'].value}; " if person else ""
            connection = connections.enter_context(closing(HTTPConnection(urlsplit(site).netloc, timeout=20)))
            connection.putrequest("POST", reverse(ADDRESS))
            connection.putheader("Cookie", f"{sign_in}csrftoken={TOKEN}")
            connection.putheader("X-CSRFToken", TOKEN)
            connection.putheader("Content-Type", "application/x-www-form-urlencoded")
            connection.putheader(*("Content-Length", length) if length else ("Transfer-Encoding", "chunked"))
            connection.endheaders(first)
            return connection

        yield sender


def check_answer(connection, status, words=""):
    response = connection.getresponse()
    assert (response.status, response.headers["X-Hear-Here"]) == (status, "1")
    assert words in response.read().decode()


def wait_until_holding(budget, size):
    deadline = time.monotonic() + 20
    while budget.held.total() != size:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_large_body_is_refused_before_any_of_it_is_sent(begin, teacher, student, colleague):
    colleague.is_active = False
    colleague.save()
    for person in (None, student, colleague):
        check_answer(begin(person, 15 * MB), 413, "Only a signed-in teacher")
    check_answer(begin(teacher, 17 * MB), 413, "That is too large")


def test_a_sender_who_reads_only_after_sending_everything_still_gets_the_page(begin):
    check_answer(begin(None, 15 * MB, b"x" * 15 * MB), 413, "sign in again")


def test_a_body_of_no_declared_length_has_the_same_limits(begin, teacher):
    def chunk(size):
        return b"%x\r\n%s\r\n" % (size, b"x" * size)

    check_answer(begin(None, None, chunk(MB)), 413, "Only a signed-in teacher")
    check_answer(begin(teacher, None, chunk(17 * MB)), 413, "That is too large")


def test_a_slow_upload_may_take_longer_than_a_pause_may(begin, teacher, settings):
    settings.LONGEST_STALL_SECONDS = 2
    upload = begin(teacher, 5 * MB)
    for _ in range(20):
        upload.send(b"x" * (MB // 4))
        time.sleep(0.15)
    check_answer(upload, 200)


def test_a_body_that_stops_is_given_up_and_its_room_freed(begin, teacher, settings):
    settings.LONGEST_STALL_SECONDS = 0.5
    for stopped in (begin(teacher, 15 * MB, b"x" * MB), begin(None, 100, b"x"), begin(None, 100)):
        check_answer(stopped, 408, "took too long")
    assert not request_bodies.uploads.held
    assert not request_bodies.unfinished_small_bodies.held


def test_a_trickle_is_given_up(begin, settings):
    settings.LONGEST_STALL_SECONDS = 0.5
    trickle = begin(None, 200)

    def drip():
        for _ in range(199):
            trickle.send(b"x")
            time.sleep(0.1)

    with pytest.raises(ConnectionError):
        drip()


def test_uploads_share_a_budget_and_one_teacher_cannot_take_it_all(begin, teacher, colleague, monkeypatch):
    monkeypatch.setattr(request_bodies, "uploads", budget := Budget(in_all=3 * MB, each=2 * MB))
    first = begin(teacher, 2 * MB)
    wait_until_holding(budget, 2 * MB)
    check_answer(begin(teacher, MB), 503, "Too much is being sent")
    check_answer(begin(colleague, 2 * MB), 503, "Too much is being sent")
    check_answer(begin(colleague, MB, b"x" * MB), 200)
    first.close()
    wait_until_holding(budget, 0)


def test_unfinished_small_bodies_keep_out_no_whole_one_and_no_teacher(begin, teacher, monkeypatch):
    monkeypatch.setattr(request_bodies, "unfinished_small_bodies", budget := Budget(in_all=1000, each=1000))
    begin(None, 1000, b"x")
    wait_until_holding(budget, 1000)
    check_answer(begin(None, 1000, b"x"), 503, "Too much is being sent")
    check_answer(begin(None, 3, b"a=b"), 200)
    check_answer(begin(teacher, MB, b"x" * MB), 200)
