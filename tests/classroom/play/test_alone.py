"""Homework and the practice round: one student against computer players."""

from datetime import timedelta

import pytest
from django.urls import reverse

from classroom.play.lessons import (
    clock,
)
from classroom.play.models import Session
from classroom.practice.assignments import overviews
from classroom.progress.models import Attempt
from games.models import Table
from games.registry import GAMES
from tests.classroom.play.helpers import FIRST_ANSWER, Alone, play_out, plays, reads, tap
from tests.classroom.practice.helpers import assign, finish
from tests.clients import client_for
from tests.factories import StudentFactory
from tests.lessons import starter_deal


@pytest.fixture
def assignment(school_class, game, time):
    kind = GAMES[game].deck_kinds[0]
    due = time.now + timedelta(days=1)
    return assign(school_class, starter_deal(game)[kind], game=game, deck_kind=kind, due_at=due)


def press_play(student, assignment):
    return client_for(student).post(reverse("play:homework", args=[assignment.pk]))


def opens(student, assignment):
    return Alone(student, press_play(student, assignment))


def standing(assignment):
    (one,) = overviews(assignment.school_class, [assignment])[0].standings
    return one.stage, one.late


@pytest.mark.parametrize("days", [0, 3])
def test_homework_waits_for_its_student_and_ends_with_an_exit_check(assignment, student, game, time, days):
    assert standing(assignment) == ("not_started", False)
    homework = opens(student, assignment)
    time.passes(16)
    assert homework.table().step.key == f"1-{FIRST_ANSWER[game]}"
    before = homework.table().state
    time.passes(3600)
    time.leaves(student)
    time.passes(days * 86400)
    clock.end_abandoned(time.now)
    assert (opens(student, assignment).pk, homework.table().state) == (homework.pk, before)
    assert standing(assignment) == ("started", False)
    assert homework.client(student).get(reverse("play:game", args=[homework.pk])).status_code == 200
    play_out(homework, time)
    assert "Next: my word check" in reads(homework, student)
    assert tap(homework, student, "exit_check")["HX-Redirect"] == student.drills.get().get_absolute_url()
    finish(homework.client(student), student.drills.get(), lambda word: word)
    assert standing(assignment) == ("done", days > 0)
    assert not Attempt.objects.exclude(activity=assignment.activity).exists()
    assert opens(student, assignment).pk != homework.pk
    assert standing(assignment) == ("done", days > 0)


def test_a_closed_assignment_takes_no_more_moves_until_it_is_reopened(assignment, student, teacher, time):
    homework = opens(student, assignment)
    time.passes(16)
    client_for(teacher).post(reverse("practice:close", args=[assignment.pk]))
    assert homework.send(student, homework.likely_move(student)).status_code == 404
    assert press_play(student, assignment).status_code == 404
    client_for(teacher).post(reverse("practice:reopen", args=[assignment.pk]))
    plays(homework, student)


def test_homework_is_nobody_elses(assignment, student, school_class):
    homework = opens(student, assignment)
    classmate = StudentFactory(school_class=school_class)
    assert homework.client(classmate).get(reverse("play:game", args=[homework.pk])).status_code == 404
    assert tap(homework, classmate, "join").status_code == 404
    assert press_play(StudentFactory(), assignment).status_code == 404


def test_damaged_homework_starts_again(assignment, student):
    homework = opens(student, assignment)
    Table.objects.update(state="{")
    assert opens(student, assignment).pk != homework.pk
    assert standing(assignment) == ("started", False)


def test_deleting_an_assignment_takes_its_tables_with_it(assignment, student, teacher):
    opens(student, assignment)
    client_for(teacher).post(reverse("practice:delete", args=[assignment.pk]))
    assert not Table.objects.exists()


@pytest.mark.parametrize("role", ["student", "teacher"])
def test_the_practice_round_shows_each_role_with_tips(request, game, time, role):
    person = request.getfixturevalue(role)
    client, address = client_for(person), reverse("play:practice_round", args=[game])
    assert address in client.get(reverse("play:how_to_play", args=[game])).text
    client.post(address)
    practice = Alone(person, client.post(address))
    assert Session.objects.count() == 1
    assert 'class="tip"' in practice.screen(person)
    leaders = {practice.table().summary.leader}
    while (table := practice.table()).summary.round == 1:
        plays(practice, person) if table.step.waits else time.passes(table.step.seconds + 0.1)
    assert leaders | {table.summary.leader} == {0, 1}
    play_out(practice, time)
    assert (practice.table().summary.round, "Go home" in reads(practice, person)) == (2, True)
    time.jump(4 * 3600)
    clock.end_abandoned(time.now)
    # The clock may be wrong, so it ends the session and deletes nothing.
    assert (practice.session.status, Table.objects.count()) == ("ended", 1)
