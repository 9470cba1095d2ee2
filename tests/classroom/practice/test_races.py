"""A teacher deletes while students answer, on real threads and whichever database the tests run on."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection
from django.urls import reverse

from classroom.practice.models import Assignment, Drill
from classroom.practice.setting_work import PRACTICE, STUDY, TEST, set_work
from classroom.practice.spelling_tests import releasing
from classroom.rosters.models import Student
from decks.cards import Word
from tests.classroom.practice.helpers import HTMX, current
from tests.classroom.practice.studying import is_asking, on_screen
from tests.clients import client_for
from tests.factories import DeckFactory, StudentFactory

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = 6
# About as many as the longest of these requests makes.
MOST_QUERIES = 40


def next_request(student, assignment, device):
    """What this student would send next, ready to go."""
    drill = student.drills.filter(assignment=assignment).first()
    question = drill and (on_screen(drill) if assignment.is_study else current(drill))
    if not question:
        return partial(device.post, reverse("practice:start", args=[assignment.pk]), follow=True)
    is_answer = is_asking(question) or assignment.is_test
    url = reverse("practice:answer" if is_answer else "practice:move_on", args=[drill.pk, question.pk])
    return partial(device.post, url, {"typed": "trane"}, headers=HTMX)


def giving_way(request, before_query, deleting, deleted):
    """The request lets the teacher in just before one of its queries, and waits a moment for them."""
    made = 0

    def count(execute, *arguments):
        nonlocal made
        made += 1
        if made == before_query:
            deleting.set()
            deleted.wait(0.3)
        return execute(*arguments)

    try:
        with connection.execute_wrapper(count):
            return request()
    finally:
        connection.close()
        deleting.set()


def when_let_in(request, deleting, deleted):
    deleting.wait(30)
    try:
        return request()
    finally:
        connection.close()
        deleted.set()


@pytest.mark.parametrize("erases", [False, True], ids=["deleting", "erasing"])
@pytest.mark.parametrize("task", [PRACTICE, STUDY, TEST])
def test_a_deletion_during_a_students_request_is_no_fault(teacher, school_class, task, erases):
    chance, desk = random.Random(f"{task} {erases}"), client_for(teacher)
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("train"), Word("play")])
    for round_number in range(ROUNDS):
        students = StudentFactory.create_batch(2, school_class=school_class)
        assignment = set_work(school_class, task, deck, student_ids=[one.pk for one in students])
        if task == TEST:
            releasing.release(assignment)
        devices = {student: client_for(student) for student in students}
        for student, device in devices.items():
            for _step in range(round_number % 3 + chance.randrange(2)):
                next_request(student, assignment, device)()
        if erases:
            action = partial(
                desk.post, reverse("ops:student_data", args=[students[0].pk]), {"name": students[0].full_name}
            )
        else:
            action = partial(desk.post, reverse("practice:delete", args=[assignment.pk]))
        events = threading.Event(), threading.Event()
        first, second = (next_request(student, assignment, device) for student, device in devices.items())
        with ThreadPoolExecutor(3) as threads:
            sent = [
                threads.submit(giving_way, first, chance.randrange(3, MOST_QUERIES // 2), *events),
                threads.submit(giving_way, second, chance.randrange(3, MOST_QUERIES), *events),
                threads.submit(when_let_in, action, *events),
            ]
        assert {one.result().status_code for one in sent} <= {200, 302, 404}
        if erases:
            assert not Student.objects.filter(pk=students[0].pk).exists()
        else:
            assert not Assignment.objects.filter(pk=assignment.pk).exists()
            assert not Drill.objects.filter(activity=assignment.activity_id).exists()
