from datetime import timedelta

from django.utils import timezone

from classroom.practice.review import start_review
from tests.classroom.practice.helpers import RECEIVE, finish, miss


def test_work_on_my_words_is_offered_only_while_it_leads_to_some(student, device):
    miss(student, RECEIVE, timezone.now() - timedelta(days=2))
    assert "Work on my words" in device.get("/my-words/").text
    finish(device, start_review(student), spell=lambda word: "recieve")
    # Missed again, it is soon due again, but rests until tomorrow.
    student.standings.update(due=timezone.now() - timedelta(minutes=1))
    assert start_review(student) is None
    assert "Work on my words" not in device.get("/my-words/").text
