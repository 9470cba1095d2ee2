"""Teachers' actions race students', at seeded moments, and nobody gets a server error."""

import random
import time as real_time
from functools import partial

import pytest
from django.urls import reverse

from classroom.play.lessons import clock
from classroom.play.models import Player
from classroom.rosters.models import Student
from decks.starter import starter_cards
from tests.classroom.play.helpers import Alone, enrol
from tests.classroom.play.test_races import control, move, post, together
from tests.classroom.practice.helpers import assign
from tests.clients import client_for

pytestmark = pytest.mark.django_db(transaction=True)
WITHIN_SECONDS = 0.05


def race(dice, jobs):
    """The test client raises what would have been a 500."""

    def after(delay, job):
        real_time.sleep(delay)
        return job()

    together(*(partial(after, dice.uniform(0, WITHIN_SECONDS), job) for job in jobs))


def erase(teacher, student):
    return post(teacher, "ops:student_data", student.pk, name=student.full_name)


def students_jobs(lesson, dice):
    jobs = []
    for student in Student.objects.filter(players__session=lesson.pk):
        player = lesson.player(student)
        if player.table_id and player.seat in lesson.table(student).step.waits:
            jobs.append(move(lesson, student))
        else:
            jobs.append(post(student, dice.choice(["play:join", "play:wake", "play:exit_check"]), lesson.pk))
    return dice.sample(jobs, min(len(jobs), 4))


def teachers_jobs(lesson, dice, time):
    teacher, player = lesson.teacher, dice.choice(Player.objects.filter(session=lesson.pk).order_by("pk"))
    table = dice.choice(list(lesson.snapshot.tables.values()))
    return dice.sample(
        [
            *(control(lesson, action) for action in ("pause", "resume", "resume", "add_time")),
            post(teacher, "play:table", lesson.pk, table.id, action="move_on", step=table.step.key),
            post(teacher, "play:player", lesson.pk, player.pk, action="move", table=table.id),
            post(teacher, "play:player", lesson.pk, player.pk, action=dice.choice(["nudge", "replace"])),
            post(player.student, "play:join", lesson.pk),
            erase(teacher, player.student),
            time.call_roll,
            partial(clock.run_deadlines, time.now),
        ],
        3,
    )


@pytest.mark.parametrize("seed", range(3))
def test_in_a_lesson(begin, game, time, seed):
    dice, lesson = random.Random(seed), begin(game, 9, table_size=3)
    for _round in range(6):
        race(dice, [*students_jobs(lesson, dice), *teachers_jobs(lesson, dice, time)])
    school_class = lesson.session.school_class
    last = [
        control(lesson, "end"),
        post(lesson.teacher, "ops:class_data", school_class.pk, name=school_class.name),
    ]
    race(dice, [*students_jobs(lesson, dice), *last])
    assert not Player.objects.exists()


def test_a_student_rejoins_as_two_others_answer(begin):
    dice, lesson = random.Random(0), begin("pair", 4, house_rules={"target": 999})
    for _round in range(10):
        lesson.play_until("answer")
        one, other, returning, _last = lesson.students
        race(dice, [move(lesson, one), move(lesson, other), post(returning, "play:join", lesson.pk)])
        assert lesson.table().summary.waiting == (2, 3)
        lesson.play_until("reveal")


@pytest.mark.parametrize("deleting", ["assignment", "student"])
def test_homework_is_deleted_as_it_is_answered(teacher, school_class, time, deleting):
    dice = random.Random(deleting)
    for student in enrol(school_class, 5):
        assignment = assign(school_class, starter_cards("homophones")[:30], game="alien")
        start = post(student, "play:homework", assignment.pk)
        game = Alone(student, client_for(student).post(reverse("play:homework", args=[assignment.pk])))
        deletion = (
            erase(teacher, student)
            if deleting == "student"
            else post(teacher, "practice:delete", assignment.pk)
        )
        race(dice, [move(game, student), start, deletion])
        assert not Player.objects.filter(session=game.pk).exists()
