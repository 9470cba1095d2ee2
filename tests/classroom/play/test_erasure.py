"""A student's part in shared games: exported, erased and purged."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse

from classroom.play import erasure
from classroom.play.models import ClassPlan, Player, Session
from classroom.rosters.models import Student
from decks.cards import Cue
from games.models import Move, Table
from tests.classroom.play.helpers import answer_all, asked_to_spell, play_out, tap
from tests.factories import ClassFactory
from tests.lessons import Lesson

SNOW = {"cues": [Cue("snow", "after", ("ball", "man"))]}


def everything_stored():
    models = [*apps.get_app_config("play").get_models(), Table, Move]
    return str([list(model.objects.values()) for model in models]).lower()


def erase(lesson, student):
    address = reverse("ops:student_data", args=[student.pk])
    assert lesson.client(lesson.teacher).post(address, {"name": student.full_name}).status_code == 302
    lesson.students.remove(student)


@pytest.fixture
def lesson(begin):
    """The first student wrote giraffe, then a rude word, then walrus."""
    lesson = begin("pair", 4, cards=SNOW, house_rules={"rounds": 2, "approve": True})
    answer_all(lesson, "giraffe", "ball", "ball", "man")
    lesson.at_table(lesson.table().id, "ruling", kind="approve", word="giraffe")
    answer_all(lesson, "walrus")
    lesson.move(lesson.students[0], "answer", word="sh1t")
    return lesson


def test_an_export_holds_the_students_own_words_and_no_classmates(lesson):
    response = lesson.client(lesson.teacher).post(reverse("ops:export_student", args=[lesson.students[0].pk]))
    (game,) = json.loads(response.content)["games"]
    words = [move["fields"]["word"] for move in game["moves"] if move["kind"] == "answer"]
    assert (words, game["held_words"][0]["word"]) == (["giraffe", "walrus"], "sh1t")
    assert "ball" not in str(game)


@pytest.mark.parametrize("where", ["seated", "moved", "finished", "damaged"])
def test_erasing_a_student_takes_their_words_and_leaves_the_others_points(lesson, school_class, time, where):
    student, classmate = lesson.students[:2]
    ClassPlan.store(school_class.pk, tables=[[student.pk, 1], [classmate.pk, 1]], apart=[[student.pk, 0]])
    if where == "moved":
        lesson.for_player(student, "move")
    elif where == "finished":
        play_out(lesson, time)
    scores = lesson.table(classmate).summary.scores
    if where == "damaged":
        Table.objects.update(state=Table.objects.get().state[:-1])
    assert all(word in everything_stored() for word in ("giraffe", "walrus", "sh1t"))
    erase(lesson, student)
    assert not any(word in everything_stored() for word in ("giraffe", "walrus", "sh1t"))
    plan = ClassPlan.of(school_class.pk)
    assert (plan.tables, plan.apart) == ([[classmate.pk, 1]], [])
    assert student.name not in lesson.screen(lesson.teacher, "dashboard") + lesson.screen(classmate)
    if where != "damaged":
        assert lesson.table().summary.scores == scores
        play_out(lesson, time)


def test_erasing_a_speller_in_mid_challenge_lets_the_table_finish(begin, time):
    lesson = begin("alien", 2)
    student, _word = asked_to_spell(lesson)
    lesson.move(student, "spell", word="zzqx")
    lesson.client(student).post(reverse("play:practice_round", args=["pair"]))
    erase(lesson, student)
    assert ("zzqx" in everything_stored(), Table.objects.count()) == (False, 1)
    play_out(lesson, time)


def test_erasing_a_class_reaches_the_tables_where_its_students_sat_before(lesson, teacher):
    other = ClassFactory(school=teacher.school, teachers=[teacher])
    Student.objects.filter(pk=lesson.students[0].pk).update(school_class=other)
    Lesson(other, "alien", 2)
    lesson.client(teacher).post(reverse("ops:class_data", args=[other.pk]), {"name": other.name})
    assert (Session.objects.get().pk, Table.objects.count(), Player.objects.count()) == (lesson.pk, 1, 3)
    assert "giraffe" not in everything_stored()


def test_the_purge_takes_only_this_schools_old_sessions(lesson, teacher):
    elsewhere = Lesson(ClassFactory(), "alien", 2)
    created = lesson.session.created_at
    assert erasure.purge_sessions(teacher.school, created) == 0
    assert erasure.purge_sessions(teacher.school, created + timedelta(days=1)) == 1
    assert (Session.objects.get().pk, Table.objects.count()) == (elsewhere.pk, 1)
    assert "giraffe" not in everything_stored()
    assert tap(lesson, lesson.students[0], "move").status_code == 404
