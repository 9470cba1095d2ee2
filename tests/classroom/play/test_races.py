"""Real threads, each with its own connection, on whichever database the tests run on."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from types import SimpleNamespace

import pytest
from django.db import connection
from django.urls import reverse

from classroom.play.lessons import (
    clock,
    presence,
)
from classroom.play.models import Player, Session
from classroom.play.tables import deadlines, locked_table
from classroom.play.tables.locked_table import LockedTable
from classroom.progress.models import Activity
from decks.cards import Cue
from games.models import Move
from tests.classroom.play.helpers import HTMX, enrol, plays
from tests.clients import client_for

pytestmark = pytest.mark.django_db(transaction=True)
WORDS = ("ball", "man", "day", "storm", "fall", "drop", "shoe", "board")


def together(*jobs):
    """Their results. An error in any of them is raised here."""
    gate = threading.Barrier(len(jobs))

    def run(job):
        try:
            gate.wait(30)
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def post(person, name, /, *ids, **data):
    """A request from a device of its own, ready to send."""
    return partial(client_for(person).post, reverse(name, args=ids), data, headers=HTMX)


def control(lesson, action):
    return post(lesson.teacher, "play:control", lesson.pk, action=action)


def move(lesson, student, **data):
    return post(student, "play:move", lesson.pk, **(data or lesson.likely_move(student)))


def statuses(responses):
    return sorted(response.status_code for response in responses if response)


@pytest.mark.parametrize("locked", [True, False])
def test_eight_answers_at_once_are_all_kept_and_only_thanks_to_the_lock(begin, monkeypatch, locked):
    lesson = begin("pair", 8, table_size=8, cards={"cues": [Cue("snow", "after", WORDS)]})
    lesson.play_until("answer")
    jobs = [
        move(lesson, student, **lesson.envelope(student), kind="answer", word=word)
        for student, word in zip(lesson.students, WORDS, strict=True)
    ]
    # Whoever has read the table waits for a second reader. With the lock on, none can come.
    readers, play = threading.Barrier(2), LockedTable.play

    def dawdle(*arguments):
        with suppress(threading.BrokenBarrierError):
            readers.wait(1 if locked else 20)
        play(*arguments)

    monkeypatch.setattr(LockedTable, "play", dawdle)
    if not locked:
        # On SQLite the transaction is the lock.
        monkeypatch.setattr(locked_table, "transaction", SimpleNamespace(atomic=nullcontext))
        monkeypatch.setattr(locked_table, "lock_table_row", lambda table_id: None)
    assert statuses(together(*jobs)) == [204] * 8
    kept = [tuple(answer.word for answer in played.answers) for played in lesson.table().state.played]
    assert kept == ([WORDS] if locked else [])


def test_the_same_tap_sent_four_times_at_once_counts_once(begin):
    lesson = begin("pair", 3)
    lesson.play_until("answer")
    data = lesson.likely_move(lesson.students[0])
    responses = together(*(move(lesson, lesson.students[0], **data) for _ in range(4)))
    assert (statuses(responses), Move.objects.filter(step="1-answer").count()) == ([204, 422, 422, 422], 1)


def test_students_join_while_two_teachers_start(begin, school_class, game):
    lesson = begin(game, 3, start=False)
    late = enrol(school_class, 6)
    joins = [post(student, "play:join", lesson.pk) for student in (*late, *late[:2])]
    responses = together(control(lesson, "start"), control(lesson, "start"), *joins)
    assert statuses(responses) == [200] * 8 + [204, 422]
    assert (Player.objects.exclude(table=None).count(), Activity.objects.count()) == (9, 1)


def test_play_again_from_two_devices_opens_one_lobby(begin):
    lesson = begin("pair", 3)
    responses = together(*(control(lesson, "again") for _ in range(3)))
    assert (len({response["HX-Redirect"] for response in responses}), Session.objects.count()) == (1, 2)


def test_lobby_and_plan_changes_made_at_once_are_all_kept(begin, school_class, teacher):
    lesson = begin("pair", 3, start=False)
    one, other, _ = lesson.students
    responses = together(
        control(lesson, "by_hand"),
        post(teacher, "play:words", school_class.pk, blocked="homework"),
        post(teacher, "play:seating", school_class.pk, one=one.pk, other=other.pk),
    )
    plan = lesson.snapshot.plan
    assert statuses(responses) == [204, 302, 302]
    assert (plan.blocked_words, plan.apart) == (["homework"], [[one.pk, other.pk]])
    assert plan.last_options["pair"]["by_hand"]


@pytest.mark.parametrize("rival", ["join", "wake", "absent", "erase"])
def test_a_time_out_and_a_change_to_the_same_player_do_not_deadlock(begin, time, monkeypatch, rival):
    lesson = begin("alien", 2)
    student = lesson.students[0]
    plays(lesson, lesson.students[1])
    time.jump(61)
    jobs = {
        "join": post(student, "play:join", lesson.pk),
        "wake": post(student, "play:wake", lesson.pk),
        "absent": partial(presence.note_absent, time.now),
        "erase": post(lesson.teacher, "ops:student_data", student.pk, name=student.full_name),
    }
    table_is_held, time_out = threading.Event(), deadlines._time_out

    def dawdle(current):
        table_is_held.set()
        threading.Event().wait(0.5)
        time_out(current)

    monkeypatch.setattr(deadlines, "_time_out", dawdle)
    together(partial(clock.run_deadlines, time.now), lambda: table_is_held.wait(20) and jobs[rival]())
    assert lesson.table(lesson.students[1]).step.key == "1-guess"


def test_moves_and_the_teachers_actions_at_once_neither_deadlock_nor_fail(begin, time, school_class):
    lesson = begin("alien", 6, table_size=3)
    for actions in (("pause", "add_time"), ("resume", "add_time"), ("last_round", "sit"), ("end", "pause")):
        tables = list(lesson.snapshot.tables.values())[:2]
        awaited = [one for one in lesson.students if lesson.player(one).seat in lesson.table(one).step.waits]
        jobs = [move(lesson, student) for student in awaited[:4]]
        # Two students swap tables.
        for here, there in (tables, tables[::-1]):
            mover = next(iter(here.seated.values()))
            jobs.append(
                post(lesson.teacher, "play:player", lesson.pk, mover.id, action="move", table=there.id)
            )
        jobs += [control(lesson, action) for action in actions]
        jobs += [post(lesson.teacher, "play:words", school_class.pk, blocked="homework"), time.call_roll]
        assert set(statuses(together(*jobs))) <= {204, 302, 422}
    assert lesson.snapshot.finished
    assert Player.objects.filter(student__isnull=False, table__isnull=False).count() == 6
