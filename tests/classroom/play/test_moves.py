"""A move counts once, or is refused kindly and changes nothing."""

import re
from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from classroom.play.models import HeldWord
from classroom.play.tables import moves
from classroom.rosters.cards import pictures_of
from decks.cards import Cue
from games.models import Move
from games.rules.shared import ALREADY_IN, NOT_NOW, TOO_LATE
from tests.classroom.play.helpers import (
    FIRST_ANSWER,
    HTMX,
    answer_all,
    dashboard,
    plays,
    reads,
    refusal_of,
    stored,
)
from tests.clients import client_for

SNOW = {"cues": [Cue("snow", "after", ("ball", "man", "shovel"))]}


@pytest.fixture
def lesson(begin, game):
    lesson = begin(game, 3)
    lesson.play_until(FIRST_ANSWER[game])
    return lesson


def test_a_double_tap_counts_once(lesson):
    student = lesson.students[0]
    move = lesson.likely_move(student)
    assert lesson.send(student, move).status_code == 204
    before = stored(lesson)
    assert refusal_of(lesson.send(student, move)) == ALREADY_IN
    assert stored(lesson) == before


def test_a_repeat_that_arrives_after_the_table_has_moved_on_is_still_thanked(lesson):
    move = lesson.likely_move(lesson.students[0])
    lesson.send(lesson.students[0], move)
    plays(lesson, *lesson.students[1:])
    assert refusal_of(lesson.send(lesson.students[0], move)) == ALREADY_IN


def test_a_reload_or_another_device_has_the_same_seat_and_screen(lesson):
    student = lesson.students[1]
    plays(lesson, student)
    screen, before = lesson.screen(student), stored(lesson)
    lesson.clients.clear()
    joined = lesson.client(student).post(reverse("play:join", args=[lesson.pk]), headers=HTMX)
    assert lesson.client(student).get(joined["HX-Redirect"]).status_code == 200
    assert (lesson.screen(student), stored(lesson), lesson.player(student).seat) == (screen, before, 1)


def test_a_late_move_does_not_land_in_the_next_round(lesson, game):
    late = lesson.likely_move(lesson.students[0])
    lesson.play_until(f"2-{FIRST_ANSWER[game]}")
    before = stored(lesson)
    assert refusal_of(lesson.send(lesson.students[0], late)) == TOO_LATE
    assert stored(lesson) == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        *(({"kind": kind}, NOT_NOW) for kind in ("", "end", "advance", "forget", "spell", "\0")),
        ({"id": ""}, NOT_NOW),
        ({"id": "x" * 41}, NOT_NOW),
        ({"step": "9-nonsense"}, TOO_LATE),
        *(({"table": table}, TOO_LATE) for table in ("", "-1", "٣", "9" * 40)),
        ({"word": "a" * 100_000}, "That is too long. Try something shorter."),
        ({f"extra{n}": "x" for n in range(20)}, "That is too long. Try something shorter."),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(lesson, change, message):
    student, before = lesson.students[0], stored(lesson)
    assert refusal_of(lesson.send(student, {**lesson.likely_move(student), **change})) == message
    assert stored(lesson) == before


def test_nobody_moves_for_another_seat_or_table(begin):
    lesson = begin("alien", 4, table_size=2)
    student = lesson.students[0]
    other = next(pk for pk in lesson.snapshot.table_ids if pk != lesson.table().id)
    assert refusal_of(lesson.send(student, {**lesson.likely_move(student), "table": other})) == TOO_LATE
    assert lesson.send(student, {**lesson.likely_move(student), "seat": 1}).status_code == 204
    assert lesson.table().summary.waiting == (1,)


def test_moves_that_come_too_fast_wait_and_hold_up_nobody_else(lesson, settings, monkeypatch):
    seconds = SimpleNamespace(monotonic=lambda: 0.5 - moves.RATE_WINDOW_SECONDS)
    monkeypatch.setattr(moves, "time", seconds)
    settings.MOVES_IN_TEN_SECONDS = 3
    hasty, calm, _ = lesson.students
    before = stored(lesson)
    assert [lesson.move(hasty, "nonsense").status_code for _ in range(3)] == [422] * 3
    response = lesson.send(hasty, lesson.likely_move(hasty))
    assert (response.status_code, stored(lesson)) == (429, before)
    assert "Wait a moment" in response.text
    plays(lesson, calm)
    seconds.monotonic = lambda: 0.5
    plays(lesson, hasty)


def test_an_old_tab_is_refused_once_another_student_has_signed_in(lesson, school_class):
    first, second, _ = lesson.students
    device = Client(enforce_csrf_checks=True)

    def sign_in(student):
        address = reverse("rosters:pictures", args=[school_class.code, student.pk])
        token = re.search(r'"X-CSRFToken": "(\w+)"', device.get(address).text)[1]
        device.post(address, {"pictures": " ".join(pictures_of(student)), "csrfmiddlewaretoken": token})
        page = device.get(reverse("play:game", args=[lesson.pk]))
        assert page["Cache-Control"] == "no-store"
        assert re.search(rf">{student.name}</strong>\s*<button[^>]*>Not me", page.text)
        headers = {**HTMX, "X-CSRFToken": re.search(r'"X-CSRFToken": "(\w+)"', page.text)[1]}
        return headers, re.search(r'data-address="([^"]+)"', page.text)[1]

    old_tab, old_poll = sign_in(first)
    new_tab, new_poll = sign_in(second)
    address, before = reverse("play:move", args=[lesson.pk]), stored(lesson)
    response = device.post(address, lesson.likely_move(first), headers=old_tab)
    assert (response.status_code, stored(lesson)) == (403, before)
    assert "Nothing was sent" in response.text
    assert (device.get(old_poll).status_code, device.get(new_poll).status_code) == (404, 200)
    assert device.post(address, lesson.likely_move(second), headers=new_tab).status_code == 204


def test_a_move_after_signing_out_says_so(lesson):
    move = lesson.likely_move(lesson.students[0])
    response = client_for(None).post(reverse("play:move", args=[lesson.pk]), move, headers=HTMX)
    assert (response.status_code, "signed out" in response.text) == (403, True)


def test_an_answer_can_be_changed_until_the_last_one_is_in(begin):
    lesson = begin("pair", 3, cards=SNOW)
    answer_all(lesson, "man", "ball")
    lesson.move(lesson.students[0], "answer", word="Snowball ")
    lesson.move(lesson.students[2], "pass")
    assert lesson.table().state.played[0].points == (3, 3, 0)


@pytest.mark.parametrize(("cue", "word"), [("snow", "sh1t"), ("ass", "hole"), ("blow", "job")])
def test_a_rude_word_reaches_only_the_teacher(begin, cue, word):
    lesson = begin("pair", 3, cards={"cues": [Cue(cue, "after", ("out",))]})
    lesson.play_until("answer")
    student, classmate, _ = lesson.students
    before, screen = stored(lesson), lesson.screen(classmate)
    for _tap in range(2):
        assert refusal_of(lesson.move(student, "answer", word=word)) == "Let's try a different word."
    assert (stored(lesson), lesson.screen(classmate), HeldWord.objects.count()) == (before, screen, 1)
    assert f"{student.name}: {word}" in dashboard(lesson)
    assert word not in reads(lesson, lesson.teacher, "projector")
    assert lesson.move(student, "answer", word="out").status_code == 204


def test_words_that_only_contain_a_rude_one_pass(begin):
    lesson = begin("pair", 3, cards=SNOW)
    answer_all(lesson, "grass", "class", "cockpit")
    assert {"grass", "class", "cockpit"} <= set(reads(lesson, lesson.students[0]).split())


def test_the_word_lists_reach_a_running_game_and_the_next(begin, school_class):
    lesson = begin("pair", 3, cards=SNOW)
    lesson.play_until("answer")
    student = lesson.students[0]
    assert lesson.move(student, "answer", word="dick").status_code == 422
    lists = {"allowed": " Dick ", "blocked": "Ball, homework\r\n"}
    lesson.client(lesson.teacher).post(reverse("play:words", args=[school_class.pk]), lists)
    assert lesson.move(student, "answer", word="balls").status_code == 422
    assert lesson.move(student, "answer", word="dick").status_code == 204
    lesson = begin("pair", 3, cards=SNOW)
    assert lesson.table().state.words.blocked == ("ball", "homework")


def test_a_word_list_past_its_limit_is_refused_with_what_was_typed(teacher, school_class):
    response = client_for(teacher).post(reverse("play:words", args=[school_class.pk]), {"blocked": "z" * 41})
    assert "Keep to 500 words" in response.text
    assert "z" * 41 in response.text


def test_a_nul_in_a_move_is_dropped(begin):
    lesson = begin("pair", 3, cards=SNOW)
    lesson.play_until("answer")
    assert lesson.move(lesson.students[0], "answer", word="ba\0ll", id="a\0b").status_code == 204
    assert (Move.objects.latest("pk").token, lesson.table().state.answers[0].word) == ("ab", "ball")
