import html
import random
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
from classroom.practice.homework import start_practice
from classroom.practice.models import Drill
from classroom.practice.review import start_review
from classroom.progress.log import just_seen
from classroom.progress.models import Attempt, LoggedDeck, Sighting
from decks.cards import HomophoneSet, Word
from decks.spelling import KINDS, explain
from tests.classroom.practice.helpers import (
    FLOUR,
    KNIGHT,
    RECEIVE,
    THEYRE,
    activity_in,
    assign,
    current,
    drill_of,
    finish,
    send,
    tap_next,
)
from tests.clients import client_for
from tests.factories import DeckFactory, StudentFactory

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
    assert explain("receive", "recieve").rule in page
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


def test_i_dont_know_is_asked_and_not_spelled_but_only_at_the_first_asking(student, device):
    drill = drill_of(student, KNIGHT)
    assert "knight" in send(device, drill, None).text
    assert Attempt.objects.values_list("didnt_know", "kind").get() == (True, "")
    assert student.standings.get().due is not None
    tap_next(device, drill)
    send(device, drill, None)
    assert log() == [("knight", "", False, "recalled", "")]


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


def test_a_try_with_tiles_counts_and_is_labelled(school_class):
    student = StudentFactory(school_class=school_class, tiles=True)
    drill, device = drill_of(student, Pick("night", KNIGHT)), client_for(student)
    assert 'data-key="k"' in device.get(drill.get_absolute_url()).text
    send(device, drill, "night")
    assert log() == [("night", "night", True, "recalled", "tiles")]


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
    assert Attempt.objects.values_list("word", "typed", "other_word", "voided").get() == (
        "knight",
        "Night",
        True,
        True,
    )
    assert not student.standings.exists()
    assert drill.questions.count() == 1


def test_a_word_with_no_clue_can_still_be_misspelled(student, device):
    send(device, drill_of(student, BARE), "nyte")
    assert log() == [("knight", "nyte", False, "recalled", "")]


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


SIX = ["there", "their", "they're", "to", "too", "two"]


@pytest.mark.parametrize("seed", range(5))
def test_every_twin_is_asked_before_the_feedback_on_any_and_all_count(student, device, seed):
    random.seed(seed)
    assignment = assign(student.school_class, list(map(Word, SIX)), deck_kind="words", word_count=6)
    drill = start_practice(student, assignment)
    finish(device, drill)
    assert sorted(log()) == sorted((word, word, True, "recalled", "") for word in SIX)


def test_nothing_tells_how_a_twin_went_until_the_other_is_asked(student, device):
    def page_after_first(spell):
        drill = drill_of(student, Pick("knight", KNIGHT), Pick("night", KNIGHT))
        first = current(drill)
        page = send(device, drill, spell(first.word)).text
        assert current(drill).word != first.word
        return page.split('<form class="card sheet"')[0]

    assert page_after_first(lambda word: word) == page_after_first(lambda word: "nite")


def test_a_missed_word_is_written_again_at_once_and_a_child_who_cannot_copy_it_still_goes_on(student, device):
    drill = drill_of(student, RECEIVE)
    assert "Now write it again." in send(device, drill, "recieve").text
    missed = current(drill)
    assert "Not quite." in tap_next(device, drill, typed="receve").text
    assert "Try this one again." in tap_next(device, drill, typed="resieve").text
    tap_next(device, drill, missed, typed="receive")
    assert [(typed, evidence) for _word, typed, _correct, evidence, _aid in log()] == [
        ("recieve", "recalled"),
        ("receve", "copied"),
        ("resieve", "copied"),
    ]


@pytest.mark.parametrize(
    ("word", "typed", "says"),
    [
        ("volcano", "volcano.", "You got it!"),
        ("Mr.", "Mr", "You got it!"),
        ("café", "cafe", "You got it!"),
        ("Monday", "monday", "Remember the capital letter."),
        ("colour", "color", KINDS["other_country"].for_child),
        ("swimming", "swiming", "swim + m + ing"),
    ],
)
def test_the_child_is_told_what_a_teacher_would_say(student, device, word, typed, says):
    assert says in html.unescape(send(device, drill_of(student, HomophoneSet((Word(word),))), typed).text)


def test_a_list_with_an_accent_offers_the_letter_with_every_word(student, device):
    drill = drill_of(student, RECEIVE, HomophoneSet((Word("Zoë"),)))
    assert 'data-key="ë"' in device.get(drill.get_absolute_url()).text
    assert "data-key" not in device.get(drill_of(student, RECEIVE).get_absolute_url()).text


def test_a_word_that_was_not_heard_is_not_counted_or_shown_and_the_teacher_is_told(teacher, student, device):
    drill = drill_of(student, HomophoneSet((Word("zorb"),)))
    url = reverse("practice:answer", args=[drill.pk, current(drill).pk])
    pages = [device.post(url, {"unheard": "1"}, follow=True).text for _tap in range(2)]
    assert "Tell your teacher" in pages[0]
    assert "zorb" not in pages[0]
    assert (log(), student.unanswered.count()) == ([], 1)
    report = client_for(teacher).get(reverse("progress:class_report", args=[student.school_class_id]))
    assert report.context["not_counted"].without_sound == [student]
    assert "Check the sound on their devices" in report.text


def test_a_word_in_review_is_stamped_with_the_deck_in_which_it_was_missed(teacher, student, device):
    drill = drill_of(student, RECEIVE)
    drill.activity.deck = LoggedDeck.of(DeckFactory(owner=teacher))
    drill.activity.save()
    finish(device, drill, lambda word: "recieve")
    finish(device, start_review(student))
    assert set(Attempt.objects.values_list("source", "deck", "school_class")) == {
        (source, drill.activity.deck_id, student.school_class_id) for source in ("exit_check", "review")
    }
