"""A new game is a rules module, its templates and one `register` line."""

from pathlib import Path

import pytest
from django.urls import reverse

from classroom.progress.models import Attempt
from decks.cards import Word
from games import registry
from tests.classroom.play.echo import rules
from tests.classroom.play.helpers import Alone, dashboard, play_out, reads, tap
from tests.classroom.play.set_up import Opened, SetUp
from tests.classroom.practice.helpers import assign, finish
from tests.clients import client_for
from tests.factories import DeckFactory

CARDS = [Word("because", "for the reason that", "I ran because I was late.")]


@pytest.fixture(autouse=True)
def echo(settings):
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [{**engine, "DIRS": [*engine["DIRS"], Path(rules.__file__).parent / "templates"]}]
    registry.register(rules.GAME, rules.computer_player)
    yield
    del registry.GAMES["echo"], registry.COMPUTER_PLAYERS["echo"]


def test_a_class_plays_it_through_the_sites_pages(teacher, school_class, time):
    DeckFactory(owner=teacher, kind="words", cards=CARDS)
    SetUp(teacher, school_class).send("echo")
    lesson = Opened(school_class, 3)
    assert "Copy the word with care" in reads(lesson, lesson.students[0])
    lesson.control("start")
    student, idle = sorted(lesson.students, key=lambda one: lesson.player(one).table_id)[:2]
    assert "Copy because" in lesson.client(student).get(reverse("play:game", args=[lesson.pk])).text
    inside = reverse("play:table", args=[lesson.pk, lesson.table(student).id])
    assert "They are copying because" in lesson.client(teacher).get(inside).text
    lesson.move(student, "copy", word="because")
    assert f"{student.name}: because" in dashboard(lesson)
    time.passes(61)
    assert ("You win!" in reads(lesson, student), "Good game!" in reads(lesson, idle)) == (True, True)
    assert "The winners!" in reads(lesson, teacher, "projector")
    assert list(Attempt.objects.values_list("student", "evidence")) == [(student.pk, "copied")]
    assert tap(lesson, student, "exit_check")["HX-Redirect"]


def test_it_has_a_how_to_play_a_practice_round_and_homework(student, school_class, time):
    client = client_for(student)
    assert "Learn Echo" in client.get("/home/").text
    assert "Look at the word" in client.get(reverse("play:how_to_play", args=["echo"])).text
    assert (
        Alone(student, client.post(reverse("play:practice_round", args=["echo"]))).table().summary.seats == 2
    )
    assignment = assign(school_class, CARDS, game="echo", deck_kind="words")
    homework = Alone(student, client.post(reverse("play:homework", args=[assignment.pk])))
    play_out(homework, time)
    tap(homework, student, "exit_check")
    finish(client, student.drills.get(), lambda word: word)
    assert assignment.work.get().done_at
