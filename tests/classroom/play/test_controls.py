"""The dashboard and its buttons."""

import pytest
from django.urls import reverse

from classroom.play.models import ClassPlan, Session
from classroom.progress.models import Attempt
from classroom.rosters.cards import pictures_of
from decks.cards import Cue
from games.rules.shared import NOT_NOW
from tests.classroom.play.helpers import (
    FIRST_ANSWER,
    answer_all,
    asked_to_spell,
    dashboard,
    enrol,
    play_out,
    plays,
    reads,
    refusal_of,
    seating_of,
    stored,
    tap,
)
from tests.clients import client_for

SNOW = {"cues": [Cue("snow", "after", ("ball", "man"))]}


def test_a_tile_shows_phase_round_scores_and_who_is_awaited(begin):
    lesson = begin("pair", 3, cards=SNOW)
    answer_all(lesson, "ball", "ball", "man")
    answer_all(lesson, "man")
    tile = "Answering · round 2 Kid000 ready 3 Kid001 thinking… 3 Kid002 thinking… 0"
    assert tile in dashboard(lesson)


def test_a_nudge_shows_on_one_screen_until_they_move(begin, game):
    lesson = begin(game, 3)
    lesson.play_until(FIRST_ANSWER[game])
    student = lesson.students[0]
    dialog = lesson.client(lesson.teacher).get(
        reverse("play:player", args=[lesson.pk, lesson.player(student).pk])
    )
    assert "Nudge" in dialog.text
    lesson.for_player(student, "nudge")
    assert ["waiting for you!" in reads(lesson, one) for one in lesson.students] == [True, False, False]
    plays(lesson, student)
    assert "waiting for you!" not in reads(lesson, student)
    assert "not waiting" in refusal_of(lesson.for_player(student, "nudge"))


def test_skip_and_move_on_act_once_however_often_they_are_tapped(begin):
    lesson = begin("alien", 3)
    table_id, student = lesson.table().id, lesson.students[0]
    lesson.for_player(student, "skip", step="1-link")
    assert lesson.table().summary.waiting == (1, 2)
    lesson.at_table(table_id, "move_on", step="1-link")
    before = stored(lesson)
    assert "moved on already" in refusal_of(lesson.at_table(table_id, "move_on", step="1-link"))
    assert "moved on already" in refusal_of(lesson.for_player(student, "skip", step="1-link"))
    assert (stored(lesson), lesson.table().step.key) == (before, "1-guess")


def test_a_replaced_student_sits_out_until_the_teacher_seats_them(begin, game):
    lesson = begin(game, 3)
    student, table_id = lesson.students[2], lesson.table().id
    lesson.for_player(student, "replace")
    tap(lesson, student, "join")
    assert lesson.table().free_seats == [2]
    assert "Your teacher will find you a seat" in reads(lesson, student)
    assert f"Without a seat: {student.name}" in dashboard(lesson)
    lesson.for_player(student, "move", table=table_id)
    assert lesson.player(student).seat == 2


def test_a_finished_table_keeps_its_names(begin):
    lesson = begin("alien", 2)
    lesson.control("end")
    assert lesson.for_player(lesson.students[0], "replace").status_code == 422
    assert lesson.for_player(lesson.students[0], "move").status_code == 422
    assert lesson.table().names == ("Kid000", "Kid001")


def test_moving_a_student_leaves_a_computer_in_their_seat(begin, game):
    lesson = begin(game, 6, table_size=3)
    student, own = lesson.students[0], lesson.table()
    other = next(pk for pk in lesson.snapshot.table_ids if pk != own.id)
    assert "already" in refusal_of(lesson.for_player(student, "move", table=own.id))
    lesson.for_player(student, "move", table=other)
    assert (lesson.table().id, lesson.table().summary.seats) == (other, 4)
    assert lesson.snapshot.table(own.id).free_seats == [0]
    lesson.for_player(student, "move")
    assert seating_of(lesson)[3] == [student.name]


def test_a_move_to_a_full_table_or_to_another_sessions_changes_nothing(begin):
    elsewhere = begin("alien", 0, start=False)
    tap(elsewhere, student := enrol(elsewhere.session.school_class, 1)[0], "join")
    elsewhere.control("start")
    lesson = begin("alien", 9, table_size=5)
    full = next(pk for pk in lesson.snapshot.table_ids if pk != lesson.table(student).id)
    before = stored(lesson), seating_of(lesson)
    assert "no seat to spare" in refusal_of(lesson.for_player(student, "move", table=full))
    for table in (elsewhere.table(student).id, "nonsense"):
        assert refusal_of(lesson.for_player(student, "move", table=table)) == NOT_NOW
    assert (stored(lesson), seating_of(lesson)) == before


def test_last_round_ends_the_game_after_this_round(begin, game, time):
    lesson = begin(game, 3)
    lesson.control("last_round")
    play_out(lesson, time)
    assert lesson.table().summary.round == 1


@pytest.mark.parametrize("paused", [False, True])
def test_end_now_keeps_points_and_results(begin, school_class, paused):
    lesson = begin("alien", 3)
    student, word = asked_to_spell(lesson)
    lesson.move(student, "spell", word=word)
    scores = lesson.table().summary.scores
    lesson.control("pause" if paused else "resume")
    lesson.control("end")
    assert (lesson.snapshot.finished, lesson.table().summary.scores, Attempt.objects.count()) == (
        True,
        scores,
        1,
    )
    assert "Next: my word check" in reads(lesson, student)
    assert "Paused" not in reads(lesson, student)
    report = f"report/?activity={lesson.session.activity_id}"
    assert report in lesson.screen(lesson.teacher, "dashboard")
    assert report in lesson.client(lesson.teacher).get(reverse("play:sessions", args=[school_class.pk])).text


def test_play_again_brings_those_who_are_here_to_one_new_lobby(begin, school_class, time):
    lesson = begin("pair", 4, by_hand=True, house_rules={"target": 10})
    time.leaves(lesson.students[3])
    assert lesson.control("again")["HX-Redirect"] == lesson.control("again")["HX-Redirect"]
    again = Session.open_in(school_class.pk)
    assert (Session.objects.count(), again.status, again.players.count()) == (2, "lobby", 3)
    assert (again.options.house_rules, again.options.by_hand) == ({"target": 10}, False)
    assert reverse("play:join", args=[again.pk]) in lesson.screen(lesson.students[0])
    assert ClassPlan.of(school_class.pk).last_options["pair"]["by_hand"]


def test_totals_follow_a_merge_a_split_a_strike_and_an_undo(begin):
    lesson = begin("pair", 3, cards=SNOW, house_rules={"rounds": 1})
    answer_all(lesson, "ball", "balls", "man")
    lesson.play_until("over")
    for ruling, scores in (
        ({"kind": "merge", "seat": 1, "other": 0}, (3, 3, 0)),
        ({"kind": "merge", "seat": 2, "other": 0}, (1, 1, 1)),
        ({"kind": "split", "seat": 0}, (0, 3, 3)),
        ({"kind": "strike", "seat": 2}, (0, 0, 0)),
        ({"kind": "restore", "seat": 0}, (3, 3, 0)),
    ):
        assert lesson.at_table(lesson.table().id, "ruling", round=0, **ruling).status_code == 204
        assert lesson.table().summary.scores == scores
    assert "You share the win!" in reads(lesson, lesson.students[0])


@pytest.mark.parametrize(
    "ruling", [{"kind": "end"}, {"kind": "forget", "seat": 0}, {"kind": "strike", "round": 5, "seat": 0}, {}]
)
def test_a_ruling_that_makes_no_sense_changes_nothing(begin, game, ruling):
    lesson = begin(game, 3)
    before = stored(lesson)
    assert refusal_of(lesson.at_table(lesson.table().id, "ruling", **ruling)) == NOT_NOW
    assert refusal_of(lesson.control("nonsense")) == NOT_NOW
    assert stored(lesson) == before


def test_unlisted_answers_wait_for_the_teacher_and_stay_covered_without_them(begin, time):
    lesson = begin("pair", 4, cards=SNOW, house_rules={"approve": True})
    answer_all(lesson, "ball", "giraffe", "pickle", "walrus")
    assert "giraffe Show Strike" in dashboard(lesson)
    lesson.at_table(lesson.table().id, "ruling", kind="approve", word="giraffe")
    lesson.at_table(lesson.table().id, "ruling", kind="reject", word="pickle")
    time.passes(46)
    screen = lesson.screen(lesson.students[0])
    assert [word in screen for word in ("giraffe", "pickle", "walrus")] == [True, False, False]


def test_a_co_teacher_takes_over_until_they_leave_the_class(begin, school_class, colleague):
    lesson = begin("pair", 3)
    lesson.control("pause")
    school_class.teachers.add(colleague)
    lesson.teacher = colleague
    assert reverse("play:dashboard", args=[lesson.pk]) in lesson.client(colleague).get("/teach/").text
    assert "Paused" in dashboard(lesson)
    assert lesson.control("resume").status_code == 204
    lesson.control("sit")
    school_class.teachers.remove(colleague)
    assert lesson.control("pause").status_code == 404
    assert lesson.client(colleague).get(reverse("play:game", args=[lesson.pk])).status_code == 404
    assert not lesson.session.paused_at


@pytest.mark.parametrize("start", [False, True])
def test_locked_out_students_are_named_with_one_button_to_let_them_in(begin, school_class, announced, start):
    lesson = begin("pair", 3, start=start)
    (student,), device = enrol(school_class, 1), client_for(None)
    address = reverse("rosters:pictures", args=[school_class.code, student.pk])
    announced.clear()
    for _ in range(5):
        assert (announced, "Locked out" in dashboard(lesson)) == ([], False)
        device.post(address, {"pictures": "wrong"})
    assert announced == [("class", school_class.pk)]
    assert f"Locked out after wrong pictures: {student.name} Unlock them" in dashboard(lesson)
    assert "Locked" not in reads(lesson, lesson.teacher, "projector")
    lesson.control("unlock")
    assert (len(announced), "Locked out" in dashboard(lesson)) == (2, False)
    assert device.post(address, {"pictures": " ".join(pictures_of(student))}).url == "/home/"


@pytest.mark.parametrize("number", [0, 10**30])
def test_an_id_that_names_nothing_is_not_found(begin, teacher, number):
    lesson = begin("pair", 3)
    for person, role in ((teacher, "teacher"), (lesson.students[0], "student")):
        client = lesson.client(person)
        assert client.get(reverse("play:game", args=[number])).status_code == 404
        assert client.post(reverse("play:move", args=[number])).status_code == 404
        for kind in ("seat", "home", "table", "dashboard", "nonsense"):
            poll = reverse("play:poll", args=[kind, number])
            assert client.get(poll, {"who": f"{role}:{person.pk}"}).status_code == 404
    for name in ("table", "player"):
        assert (
            lesson.client(teacher).get(reverse(f"play:{name}", args=[lesson.pk, number])).status_code == 404
        )
