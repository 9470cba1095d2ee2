"""A game of 30 seats that waits for the teacher and draws on the projector needs no change to the site."""

from pathlib import Path

import pytest

from decks.cards import Word
from games import registry
from games.models import Move
from tests.classroom.play.helpers import dashboard, reads
from tests.classroom.play.set_up import Opened, SetUp
from tests.classroom.play.show_of_hands import rules
from tests.factories import DeckFactory


@pytest.fixture
def lesson(settings, monkeypatch, teacher, school_class, time):
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [{**engine, "DIRS": [*engine["DIRS"], Path(rules.__file__).parent / "templates"]}]
    monkeypatch.setitem(registry.GAMES, "hands", rules.GAME)
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("because")])
    SetUp(teacher, school_class).send("hands", words=deck.pk)
    lesson = Opened(school_class, 30)
    lesson.control("start")
    return lesson


def test_it_waits_for_the_teacher_however_long_that_takes(lesson, time):
    assert [len(table.seated) for table in lesson.snapshot.tables.values()] == [30]
    time.passes(3600)
    assert "Do you know because?" in reads(lesson, lesson.students[29])
    assert "Next word" in dashboard(lesson)
    for step in ("1-vote", "2-vote"):
        assert not lesson.snapshot.finished
        assert lesson.at_table(lesson.table().id, "move_on", step=step).status_code == 204
    assert "Every table has finished" in dashboard(lesson)
    assert "Good game!" in reads(lesson, lesson.students[0])


def test_it_draws_on_the_projector_and_the_tile(lesson):
    for student in lesson.students[10:]:
        assert lesson.move(student, "vote", vote="yes").status_code == 204
    assert "20 hands are up" in reads(lesson, lesson.teacher, "projector")
    assert "20 hands are up" in dashboard(lesson)


def test_nobody_stands_in_and_the_game_hears_who_is_there(lesson, time):
    time.leaves(*lesson.students[2:])
    lesson.for_player(lesson.students[0], "replace")
    time.passes(600)
    assert lesson.table(lesson.students[1]).state.present == "1"
    assert set(Move.objects.values_list("source", flat=True)) == {"table"}
    assert "Beep" not in dashboard(lesson)
