import html
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classroom.practice import drills
from classroom.practice.choosing import Pick
from classroom.practice.exit_check import start_exit_check
from classroom.practice.models import Drill
from classroom.progress.log import just_seen
from classroom.progress.models import Attempt, Sighting
from decks.cards import HomophoneSet, Word
from decks.spelling import KINDS
from tests.classroom.practice.helpers import (
    FLOUR,
    KNIGHT,
    RECEIVE,
    THEYRE,
    activity_in,
    current,
    drill_of,
    finish,
    send,
    tap_next,
)
from tests.clients import client_for
from tests.factories import StudentFactory

BARE = HomophoneSet((Word("knight"), Word("night")))


def log():
    return list(Attempt.objects.order_by("pk").values_list("word", "typed", "correct", "evidence", "aid"))


def test_a_right_answer_is_logged_as_recall_with_its_clues(student, device):
    drill = drill_of(student, KNIGHT)
    assert "You got it!" in send(device, drill, "knight").text
    attempt = Attempt.objects.get()
    assert log() == [("knight", "knight", True, "recalled", "")]
    assert (attempt.source, attempt.activity) == ("exit_check", drill.activity)
    assert attempt.prompt == "a soldier in armor · The _____ rode a gray horse."


@pytest.mark.parametrize(
    ("card", "typed", "correct"),
    [
        (RECEIVE, "recieve", False),
        (THEYRE, "They're ", True),
        (THEYRE, "They’re ", True),
        (THEYRE, "theyre", False),
    ],
)
def test_answers_are_stored_as_typed_and_apostrophes_may_curl(student, device, card, typed, correct):
    send(device, drill_of(student, card), typed)
    assert Attempt.objects.values_list("typed", "correct").get() == (typed, correct)


def test_a_miss_shows_the_difference_and_comes_back_after_the_other_words(student, device):
    drill = drill_of(student, RECEIVE)
    drill.questions.create(word="flour", card_data=drill_of(student, FLOUR).questions.get().card_data)
    page = html.unescape(send(device, drill, "recieve").text)
    assert "<mark>" in page
    assert KINDS["letter_order"].for_child in page
    tap_next(device, drill)
    finish(device, drill)
    assert log() == [
        ("receive", "recieve", False, "recalled", ""),
        ("flour", "flour", True, "recalled", ""),
        ("receive", "receive", True, "aided", "retry"),
    ]


def test_typing_the_twin_shows_both_meanings_and_notes_both_as_seen(student, device):
    drill = drill_of(student, KNIGHT)
    device.get(drill.get_absolute_url())
    assert just_seen(student.pk, timezone.now()) == set()
    page = send(device, drill, "night").text
    assert "a soldier in armor" in page
    assert "when it is dark" in page
    assert {"knight", "night", "horse"} <= just_seen(student.pk, timezone.now())
    send(device, drill_of(student, Pick("night", KNIGHT)), "night")
    assert log()[-1] == ("night", "night", True, "aided", "just_seen")


def test_feedback_that_is_opened_again_later_is_seen_again(student, device):
    drill = drill_of(student, KNIGHT)
    send(device, drill, "nite")
    Sighting.objects.update(at=timezone.now() - timedelta(minutes=30))
    assert "nite" in device.get(drill.get_absolute_url()).text
    assert "knight" in just_seen(student.pk, timezone.now())


@pytest.mark.parametrize(("source", "tries"), [("exit_check", 2), ("assignment", 3), ("review", 3)])
def test_a_word_that_is_never_right_stops_coming_back(student, device, source, tries):
    drill = drill_of(student, KNIGHT, source=source)
    assert "Still learning" in finish(device, drill, lambda word: "nite").text
    assert [row[-1] for row in log()] == ["", *["retry"] * (tries - 1)]


def test_i_dont_know_teaches_the_word_and_logs_nothing(student, device):
    drill = drill_of(student, KNIGHT)
    assert "knight" in send(device, drill, None).text
    assert log() == []
    tap_next(device, drill)
    send(device, drill, "knight")
    assert log() == [("knight", "knight", True, "aided", "retry")]


def test_a_double_tap_or_second_device_counts_once(student, device):
    drill, other = drill_of(student, KNIGHT, FLOUR), client_for(student)
    first = current(drill)
    send(device, drill, "zzz", first)
    assert "zzz" in send(other, drill, first.word, first).text
    tap_next(device, drill, first)
    second = current(drill)
    tap_next(other, drill, first)
    send(other, drill, first.word, first)
    assert current(drill) == second
    assert [row[1] for row in log()] == ["zzz"]
    assert drill.questions.count() == 3


def test_a_question_cannot_be_skipped_or_answered_early(student, device):
    drill = drill_of(student, KNIGHT, FLOUR)
    first, second = drill.questions.all()
    tap_next(device, drill, first)
    send(device, drill, second.word, second)
    assert (current(drill), log()) == (first, [])


def test_simultaneous_starts_and_answers_count_once(transactional_db, student):
    activity, together = activity_in(student.school_class), Barrier(4)

    def one_device(_number):
        try:
            together.wait(20)
            drill = start_exit_check(student, activity, "homophones", [KNIGHT], 10)
            question = drill.questions.first()
            together.wait(20)
            drills.answer(drill, question.pk, "zzz")
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(one_device, range(4)))
    assert (Drill.objects.get().questions.count(), Attempt.objects.count()) == (2, 1)


def test_an_answer_and_its_log_entry_are_saved_together_or_not_at_all(student, monkeypatch):
    drill = drill_of(student, KNIGHT)
    monkeypatch.setattr(drills, "comes_back", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        drills.answer(drill, current(drill).pk, "knight")
    assert (log(), current(drill).outcome) == ([], "")


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "kni\0ght", "k" * 61])
def test_an_unusable_answer_is_refused_kindly_and_uses_no_try(student, device, typed):
    drill = drill_of(student, KNIGHT)
    assert send(device, drill, typed).status_code == 422
    assert (log(), current(drill).outcome) == ([], "")


def test_what_was_typed_stays_text(student, device):
    assert "&lt;b&gt;x" in send(device, drill_of(student, KNIGHT), "<b>x").text


def test_a_plain_form_post_works_too(student, device):
    drill = drill_of(student, KNIGHT)
    url = reverse("practice:answer", args=[drill.pk, current(drill).pk])
    assert "Type the word first" in device.post(url, follow=True).text
    assert "You got it!" in device.post(url, {"typed": "knight"}, follow=True).text


def test_tiles_are_an_aid(school_class):
    student = StudentFactory(school_class=school_class, tiles=True)
    drill, device = drill_of(student, Pick("night", KNIGHT)), client_for(student)
    assert 'data-key="k"' in device.get(drill.get_absolute_url()).text
    send(device, drill, "night")
    assert log() == [("night", "night", True, "aided", "tiles")]


@pytest.mark.parametrize(
    "card",
    [
        BARE,
        HomophoneSet((Word("knight"),)),
        HomophoneSet((Word("knight", "Knight", "Look at that horse."), Word("night"))),
        HomophoneSet((Word("knight", "week 3"), Word("night", "week 3"))),
    ],
)
def test_a_word_that_cannot_be_told_from_its_twin_is_not_wrong_as_the_twin(student, device, card):
    drill = drill_of(student, card)
    assert "That one works too!" in send(device, drill, "Night").text
    assert log() == [("night", "Night", True, "aided", "no_clue")]
    assert drill.questions.count() == 1


def test_a_word_with_no_clue_can_still_be_misspelled(student, device):
    send(device, drill_of(student, BARE), "nyte")
    assert log() == [("knight", "nyte", False, "aided", "no_clue")]


def test_a_classmate_cannot_see_or_answer_a_drill(student):
    drill = drill_of(student, KNIGHT)
    classmate = client_for(StudentFactory(school_class=student.school_class))
    responses = (
        classmate.get(drill.get_absolute_url()),
        send(classmate, drill, "x"),
        tap_next(classmate, drill),
    )
    assert [response.status_code for response in responses] == [404] * 3
    assert log() == []
