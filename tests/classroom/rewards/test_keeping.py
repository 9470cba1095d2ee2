import json
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.ops.erasure import erase_class, erase_student
from classroom.ops.export import as_json, class_record, student_record
from classroom.ops.retention import purge
from classroom.rewards.collection import add_find, finds
from classroom.rewards.goal import station_of
from classroom.rewards.models import CountedWord, Find, Goal, Star
from classroom.rewards.stars import earn_star
from tests.classroom.rewards.helpers import WORDS, try_the_words


@pytest.fixture
def earner(student, next_day):
    for day in range(3):
        try_the_words(student)
        earn_star(student.pk, f"table:{day}")
        next_day()
    add_find(student.school_class_id, "brrilla")
    assert station_of(student.school_class).goals_reached == 1
    return student


def test_the_purge_takes_the_words_and_leaves_the_rewards(earner):
    school_class = earner.school_class
    station = station_of(school_class)
    purge(school_class.school, timezone.now() + timedelta(days=3 * 365))
    assert (earner.attempts.count(), earner.counted_words.count(), earner.stars.count()) == (0, 0, 4)
    assert (station_of(school_class), finds(school_class.pk)) == (station, ["brrilla"])


def test_exports_have_them(earner):
    own = json.loads("".join(as_json(student_record(earner))))
    assert len(own["stars"]) == 4
    assert {word["key"] for word in own["counted_words"]} == set(WORDS)
    shared = json.loads("".join(as_json(class_record(earner.school_class))))
    assert ([find["key"] for find in shared["finds"]], len(shared["goals"])) == (["brrilla"], 2)


def test_erasure_takes_them(earner):
    school_class = earner.school_class
    erase_student(earner)
    assert [model.objects.count() for model in (Star, CountedWord, Goal, Find)] == [0, 0, 2, 1]
    erase_class(school_class)
    assert [model.objects.count() for model in (Goal, Find)] == [0, 0]
