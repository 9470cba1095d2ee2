import re

import pytest
from django.urls import reverse

from classroom.practice.models import Assignment
from classroom.practice.placement.choosing import PLAIN, WORDS
from classroom.progress.features.evidence import Finding
from classroom.progress.features.level import word_grade
from classroom.progress.features.profiles import profile_of
from classroom.progress.models import Attempt
from classroom.progress.reports.score import Score
from decks.spelling import word_sum
from tests.classroom.practice.helpers import HTMX, current, send, tap_next, words_of
from tests.classroom.progress.helpers import my_words, report, spell, text_of
from tests.clients import client_for


@pytest.fixture
def check(teacher, school_class):
    form = {"task": "placement", "who": "class", "deck": "gone", "word_count": "900"}
    client_for(teacher).post(reverse("practice:new_assignment", args=[school_class.pk]), form)
    return Assignment.objects.get(is_placement=True)


def begin(student, check):
    client = client_for(student)
    client.post(reverse("practice:start", args=[check.pk]))
    return client, student.drills.get()


def sit(student, check, spelling):
    client, drill = begin(student, check)
    while not drill.finished_at:
        screen = send(client, drill, spelling(current(drill).word))
        drill.refresh_from_db()
    return drill, screen


def start_of(teacher, check):
    return client_for(teacher).get(check.get_absolute_url()).context["starts"][0].start


def up_to_grade_four(word):
    return word if word_grade(word) <= 4 else f"{word}q"


def test_it_finds_the_grade_and_ends_on_easy_words(teacher, student, check):
    drill, ending = sit(student, check, up_to_grade_four)
    words = words_of(drill)
    assert len(set(words)) == WORDS
    assert PLAIN.fullmatch(words[0])
    assert max(map(word_grade, words[-2:])) < 4
    assert start_of(teacher, check).grade == 4
    assert "Thank you for trying hard" in text_of(ending)


def test_it_is_in_no_headline_and_no_review(teacher, school_class, student, check):
    spell(student, "knight")
    sit(student, check, up_to_grade_four)
    assert report(teacher, "class_report", school_class.pk).context["score"] == Score(1, 1)
    assert [standing.key for standing in student.standings.all()] == ["knight"]
    assert len(my_words(student).context["latest"]) == 1
    assert report(teacher, "features", school_class.pk).context["rows"][0][2]
    assert "Placement check" in text_of(
        report(teacher, "class_report", school_class.pk, activity=check.activity_id)
    )


def test_it_stops_early_for_a_child_who_can_spell_none(teacher, student, check):
    drill, _ending = sit(student, check, lambda word: None)
    assert len(words_of(drill)) == 6
    assert start_of(teacher, check) == (1, [])


def test_a_double_tap_counts_once_and_no_mark_is_shown(student, check):
    client, drill = begin(student, check)
    first = current(drill)
    send(client, drill, "zzz", first)
    screen = send(client, drill, "zzz", first)
    tap_next(client, drill, first, typed=first.word)
    begin(student, check)
    assert (student.attempts.count(), drill.questions.count()) == (1, 2)
    assert re.search("Word 2 of 25.*Next", text_of(screen))
    assert "zzz" not in screen.text


def test_a_device_with_no_sound_gets_no_grade(teacher, student, check):
    client, drill = begin(student, check)
    assert start_of(teacher, check) is None
    while question := current(drill):
        client.post(reverse("practice:answer", args=[drill.pk, question.pk]), {"unheard": "1"}, headers=HTMX)
    assert start_of(teacher, check) == (None, [])


def test_a_weak_speller_is_taken_down_to_plain_words(teacher, student, check):
    drill, _ending = sit(student, check, lambda word: word if PLAIN.fullmatch(word) else f"{word}q")
    words = words_of(drill)
    assert sum(bool(PLAIN.fullmatch(word)) for word in words) >= 8
    assert not [word for word in words if word_grade(word) == 1 and word_sum(word)]
    assert re.search(r"Grade 1 \d+ of \d+", text_of(client_for(teacher).get(check.get_absolute_url())))


@pytest.mark.parametrize("word", ["sillier", "silliest", "teacher", "biking", "writing"])
def test_a_word_with_an_ending_is_no_first_grade_word(word):
    assert word_grade(word) in (2, 3)


@pytest.mark.parametrize(
    ("missed", "needs"),
    [
        ({"troupe": "troop", "wry": "rye", "corps": "core"}, []),
        ({"sail": "sale", "meat": "meet", "road": "rode"}, ["homophone"]),
    ],
)
def test_only_misses_on_easier_words_make_a_need(student, check, missed, needs):
    hard = "agriculture apparent approximately classification technique nutritious allegiance hospitality"
    hard += " conscientious fundamental grotesque plausible consolation anguish abruptly romantic"
    for word, typed in ({word: word for word in hard.split()} | missed).items():
        spell(student, word, typed, activity=check.activity)
    student.attempts.update(evidence=Attempt.Evidence.PLACEMENT)
    profile = profile_of(student)
    assert profile.grade >= 6
    assert [one.feature for one in profile.found(Finding.NEED)][-1:] == needs
    assert needs or not profile.found(Finding.CHECK)
