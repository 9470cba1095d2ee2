"""A form that is sent twice is acted on once."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import HttpResponse
from django.test import Client, RequestFactory
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import submissions
from classroom.accounts.models import Invitation, Submission
from classroom.rosters.cards import card_key
from decks.models import Deck
from tests.clients import client_for
from tests.factories import DeckFactory

pytestmark = pytest.mark.django_db
MARKED = {"submission": "1-2-3-4"}


class CountingView:
    def __init__(self, **reply):
        self.calls, self.reply = 0, reply
        self.guarded = submissions.act_once(self)

    def __call__(self, request):
        self.calls += 1
        files = b"".join(upload.read() for upload in request.FILES.values())
        return HttpResponse(b"%d%s" % (self.calls, files), **self.reply)

    def post(self, data=MARKED, path="/form/", **how):
        return self.guarded(RequestFactory().post(path, data, **how))


@pytest.mark.parametrize("how", [{"data": MARKED}, {"headers": {"X-Submission": "1-2-3-4"}}])
def test_a_repeat_makes_no_second_copy_and_leads_to_the_first(teacher, how):
    client, address = client_for(teacher), reverse("library:copy", args=[DeckFactory(owner=teacher).pk])
    first, second = client.post(address, **how), client.post(address, **how)
    assert (second.status_code, second["Location"]) == (302, first["Location"])
    assert second["Cache-Control"] == "no-store"
    assert Deck.objects.count() == 2


def test_a_post_with_no_marker_is_acted_on_each_time_and_costs_no_query(django_assert_num_queries):
    view = CountingView()
    with django_assert_num_queries(0):
        assert [view.post({}).content for _ in range(2)] == [b"1", b"2"]


@pytest.mark.parametrize(
    "difference",
    [
        {"data": {"submission": "5-6-7-8"}},
        {"data": MARKED | {"first": "Hazel"}},
        {"path": "/form/?game=pair"},
        {"headers": {"Cookie": "sessionid=someoneelse"}},
        {"headers": {"Cookie": "csrftoken=anotherdevice"}},
    ],
)
def test_what_differs_in_any_way_is_no_repeat(difference):
    view = CountingView()
    assert [view.post().content, view.post(**difference).content, view.post().content] == [b"1", b"2", b"1"]


def test_an_upload_is_told_by_its_contents_and_reaches_the_view_whole():
    view = CountingView()
    replies = [view.post(MARKED | {"file": SimpleUploadedFile("a.txt", text)}) for text in (b"x", b"x", b"y")]
    assert [reply.content for reply in replies] == [b"1x", b"1x", b"2y"]


@pytest.mark.parametrize(
    "reply", [{"status": 422}, {"status": 500}, {"headers": {"Content-Disposition": "attachment"}}]
)
def test_a_refusal_a_failure_or_a_download_may_be_tried_again(reply):
    view = CountingView(**reply)
    assert [view.post().content for _ in range(2)] == [b"1", b"2"]


def test_a_sign_in_whose_first_reply_was_lost_still_signs_in(student):
    data = MARKED | {"key": card_key(student), "confirmed": "1"}
    lost, kept = Client(), Client()
    lost.post("/card/", data)
    cookie = kept.post("/card/", data).cookies["sessionid"]
    assert (cookie.value, cookie["httponly"]) == (lost.cookies["sessionid"].value, True)
    assert kept.get("/home/").status_code == 200


def test_a_reset_link_is_shown_again_but_cannot_be_read_from_the_database(teacher, colleague):
    client, address = client_for(teacher), reverse("accounts:reset_link", args=[colleague.pk])
    client.get("/school/")
    link = client.post(address, MARKED).context["link"]
    made = Invitation.objects.get()
    assert link in client.post(address, MARKED).text
    assert Invitation.objects.get().key_hash == made.key_hash
    stored = Submission.objects.get()
    assert link.partition("key=")[2] not in stored.sealed_reply
    assert MARKED["submission"] not in stored.digest


def test_old_replies_are_forgotten():
    view = CountingView()
    view.post()
    Submission.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    view.post({"submission": "another"})
    assert Submission.objects.count() == 1


def test_a_repeat_of_what_never_finished_is_told_so_and_later_goes_through(monkeypatch):
    monkeypatch.setattr(submissions, "LONGEST_WAIT_SECONDS", 0)
    view = CountingView()
    view.post()
    Submission.objects.update(sealed_reply="")
    waited = view.post()
    assert (waited.status_code, view.calls) == (409, 1)
    assert "That was already sent." in waited.text
    Submission.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert view.post().content == b"2"


@pytest.mark.django_db(transaction=True)
def test_repeats_that_arrive_while_the_first_is_at_work_wait_for_its_reply(monkeypatch):
    claim, claimants, everyone_has_asked = submissions._claim, set(), threading.Event()

    def noted_claim(digest):
        won = claim(digest)
        claimants.add(threading.get_ident())
        if len(claimants) == 4:
            everyone_has_asked.set()
        return won

    def slow_view(request):
        assert everyone_has_asked.wait(30)
        return HttpResponse(str(threading.get_ident()))

    def send(_number):
        try:
            # Each has its own middleware and connection, as separate workers do.
            return submissions.act_once(slow_view)(RequestFactory().post("/form/", MARKED))
        finally:
            connection.close()

    monkeypatch.setattr(submissions, "_claim", noted_claim)
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(send, range(4)))
    assert {(reply.status_code, reply.content) for reply in replies} == {(200, replies[0].content)}
