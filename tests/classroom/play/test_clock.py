"""The pace of a game, students' own time settings, pauses and outages."""

import pytest
from django.urls import reverse

from classroom.play.lessons import (
    clock,
    session_controls,
)
from classroom.play.models import Session
from classroom.rosters.models import Student
from games import pacing
from games.models import Move
from tests.classroom.play.helpers import (
    FIRST_ANSWER,
    dashboard,
    play_out,
    plays,
    reads,
    refusal_of,
    stored,
    tap,
)

NIGHT = 18 * 3600


def moves_on_after(lesson, time, seconds):
    step = lesson.table().step.key
    time.passes(seconds - 0.5)
    assert lesson.table().step.key == step
    time.passes(1)
    assert lesson.table().step.key != step


def waiting_for_one(begin, game, **options):
    lesson = begin(game, 3, **options)
    lesson.play_until(FIRST_ANSWER[game])
    plays(lesson, *lesson.students[1:])
    return lesson


def set_time(lesson, student, setting):
    address = reverse("rosters:student", args=[student.pk])
    assert (
        lesson.client(lesson.teacher).post(address, {"form": "settings", "time": setting}).status_code == 302
    )


def test_the_draw_takes_itself_and_the_reveal_runs_by_itself(begin, time):
    lesson = begin("pair", 3)
    moves_on_after(lesson, time, 15)
    plays(lesson, *lesson.students)
    moves_on_after(lesson, time, lesson.table().step.seconds)


@pytest.mark.parametrize(("setting", "seconds"), [("usual", 60), ("extra", 90), ("double", 120)])
def test_the_last_player_has_their_own_time_even_if_it_is_set_during_the_wait(
    begin, game, time, setting, seconds
):
    lesson = waiting_for_one(begin, game)
    set_time(lesson, lesson.students[0], setting)
    moves_on_after(lesson, time, seconds)


def test_the_house_timer_is_stretched_for_a_student_with_extra_time(begin, game, time):
    lesson = begin(game, 3, house_rules={"timer": 20})
    set_time(lesson, lesson.students[0], "double")
    lesson.play_until(FIRST_ANSWER[game])
    time.passes(21)
    assert lesson.table().summary.waiting == (0,)
    moves_on_after(lesson, time, 19)


def test_for_a_student_with_no_timer_the_teacher_is_alerted_instead(begin, game, time):
    lesson = waiting_for_one(begin, game)
    student = lesson.students[0]
    set_time(lesson, student, "untimed")
    time.passes(59)
    assert "may need help" not in dashboard(lesson)
    time.passes(600)
    assert f"{student.name} may need help" in dashboard(lesson)
    assert 'role="timer"' not in lesson.screen(student)
    assert lesson.table().summary.waiting == (0,)
    plays(lesson, student)
    assert "may need help" not in dashboard(lesson)


def test_a_students_settings_change_no_classmates_screen_and_not_the_projector(begin, game, time):
    lesson = waiting_for_one(begin, game)
    student, *classmates = lesson.students

    def public():
        return [*map(lesson.screen, classmates), lesson.screen(lesson.teacher, "projector")]

    before, own = public(), lesson.screen(student)
    switches = dict.fromkeys(("read_aloud", "large_text", "wide_spacing", "keyboard", "tiles"), True)
    Student.objects.filter(pk=student.pk).update(time="untimed", **switches)
    time.passes(61)
    assert (public(), lesson.screen(student) != own) == (before, True)
    address = reverse("play:game", args=[lesson.pk])
    for mark in ("large-text", "wide-spacing", "data-read-aloud", " data-keyboard"):
        assert mark in lesson.client(student).get(address).text
        assert mark not in lesson.client(classmates[0]).get(address).text


def test_at_the_time_cap_each_table_finishes_its_round(begin, game, time):
    lesson = begin(game, 3, minutes=1)
    time.passes(61)
    assert "Last round" in reads(lesson, lesson.students[0])
    assert "finishing their last round" in dashboard(lesson)
    play_out(lesson, time)
    assert lesson.table().summary.round == 1


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_table_that_everyone_has_left_ends_once_time_is_up(begin, game, time, when):
    lesson = begin(game, 3, minutes=1)
    time.passes(0 if when == "before" else 61)
    time.leaves(*lesson.students)
    time.passes(61)
    assert lesson.snapshot.finished


def test_adding_time_moves_the_cap_and_takes_back_the_last_round(begin, time):
    lesson = begin("alien", 3, minutes=1)
    time.passes(61)
    lesson.control("add_time")
    time.passes(119)
    assert not lesson.table().summary.last_round
    time.passes(2)
    assert lesson.table().summary.last_round


def test_adding_time_gives_the_last_player_30_seconds_more(begin, game, time):
    lesson = waiting_for_one(begin, game)
    lesson.control("add_time")
    moves_on_after(lesson, time, 90)


def test_pause_all_and_resume_tomorrow(begin, game, time):
    lesson = waiting_for_one(begin, game, minutes=5)
    student, state = lesson.students[0], lesson.table().state
    time.passes(20)
    left = lesson.session.ends_at - time.now
    lesson.control("pause")
    assert "Eyes on your teacher" in reads(lesson, student)
    assert "paused" in refusal_of(lesson.send(student, lesson.likely_move(student)))
    time.leaves(*lesson.students)
    time.passes(NIGHT)
    clock.end_abandoned(time.now)
    lesson.clients.clear()
    lesson.control("resume")
    # Before the first student has signed in.
    clock.end_abandoned(time.now)
    assert (lesson.table().state, lesson.session.ends_at - time.now) == (state, left)
    tap(lesson, student, "join")
    assert "Paused" not in reads(lesson, student)
    plays(lesson, student)
    assert not Move.objects.filter(source="stand_in").exists()


def test_a_pause_keeps_the_time_that_a_player_had_left(begin, game, time):
    lesson = waiting_for_one(begin, game)
    time.passes(20)
    for action in ("pause", "pause", "resume", "resume"):
        lesson.control(action)
        time.passes(300 if action == "pause" else 0)
    moves_on_after(lesson, time, 40)


def test_after_a_quick_restart_a_player_has_time_to_reconnect(begin, game, time):
    lesson = waiting_for_one(begin, game)
    time.jump(80)
    clock.run_deadlines(time.now)
    assert not lesson.session.paused_at
    moves_on_after(lesson, time, clock.TIME_TO_RECONNECT.total_seconds())


@pytest.mark.parametrize("noticed_by", [clock.run_deadlines, clock.pause_after_outage])
def test_after_the_laptop_sleeps_every_table_goes_on_where_it_was(begin, game, time, noticed_by):
    lesson = begin(game, 6, table_size=3, minutes=5)
    states = [table.state for table in lesson.snapshot.tables.values()]
    time.jump(4 * 3600)
    noticed_by(time.now)
    clock.run_deadlines(time.now)
    clock.end_abandoned(time.now)
    assert "the games paused themselves" in dashboard(lesson)
    lesson.control("resume")
    time.passes(10)
    assert [table.state for table in lesson.snapshot.tables.values()] == states
    assert not lesson.session.time_is_up


def test_a_running_server_does_not_pause_itself(begin, time):
    lesson = begin("alien", 2)
    time.passes(100)
    time.call_roll()
    before = stored(lesson)
    clock.pause_after_outage(time.now)
    assert (lesson.session.paused_at, stored(lesson)) == (None, before)


def test_a_session_that_nobody_closed_ends_after_three_hours(begin, time):
    lesson = begin("alien", 2)
    time.leaves(*lesson.students)
    for seconds, status in ((2 * 3600, Session.Status.PLAYING), (3700, Session.Status.ENDED)):
        time.passes(seconds)
        clock.end_abandoned(time.now)
        assert lesson.session.status == status


@pytest.mark.parametrize("moves_first", [False, True])
def test_setting_the_clock_back_stalls_no_deadline(begin, game, time, moves_first):
    lesson = waiting_for_one(begin, game, minutes=10)
    time.call_roll()
    left = lesson.session.ends_at - time.now
    time.jump(-3600)
    if moves_first:
        lesson.control("add_time")
    # Each worker notices it, and it must be allowed for once.
    for _worker in range(2):
        time.call_roll()
    extra = session_controls.MORE_FOR_THE_GAME * moves_first
    assert lesson.session.ends_at - time.now == left + extra
    moves_on_after(lesson, time, pacing.LAST_PLAYER + session_controls.MORE_FOR_THIS_STEP * moves_first)
