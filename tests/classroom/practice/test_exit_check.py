from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.practice.choosing import Pick, in_batches
from classroom.practice.exit_check import finished_students, start_exit_check
from classroom.practice.models import Drill, Question
from classroom.practice.todo import todo_for
from classroom.progress.log import note_shown
from classroom.progress.models import Attempt
from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.dictionary import look_up
from decks.starter import starter_cards
from tests.classroom.practice.helpers import (
    FLOUR,
    KNIGHT,
    RECEIVE,
    THEYRE,
    activity_in,
    current,
    finish,
    miss,
    send,
    words_of,
)


def check(student, cards, count=10, kind="homophones"):
    return start_exit_check(student, activity_in(student.school_class), kind, cards, count)


def last_week():
    return timezone.now() - timedelta(days=7)


@pytest.mark.parametrize("kind", ["homophones", "cues", "words", "signals"])
def test_any_starter_deck_gives_ten_words_and_no_two_twins(student, kind):
    questions = check(student, starter_cards(kind), kind=kind).questions.all()
    spellings = [word for question in questions for word in question.card.spellings]
    assert len(questions) == 10
    assert len(spellings) == len(set(spellings))


def test_twins_on_separate_cards_are_not_both_asked(student):
    assert len(words_of(check(student, [Word("cymbal"), Word("symbol")], kind="words"))) == 1


def test_starting_again_gives_the_same_check(student):
    drill = check(student, [KNIGHT, FLOUR])
    assert start_exit_check(student, drill.activity, "homophones", [THEYRE], 5) == drill
    assert Question.objects.count() == 2


def test_half_are_the_students_own_misses_and_more_when_the_deck_is_short(student):
    for card in (KNIGHT, FLOUR, RECEIVE):
        miss(student, card, last_week())
    missed = {"knight", "flour", "receive"}
    deck = [Word(word) for word in ("apple", "lemon", "melon", "mango")]
    assert len(missed & set(words_of(check(student, deck, 4, "words")))) == 2
    assert set(words_of(check(student, deck[:1], 4, "words"))) == {*missed, "apple"}


def test_words_just_seen_are_asked_only_when_there_are_no_others(student):
    miss(student, RECEIVE, last_week())
    note_shown({student.pk: ["knight", "flour", "flower", "receive"]}, timezone.now())
    assert set(words_of(check(student, [KNIGHT, FLOUR, THEYRE], 2))) - set(THEYRE.spellings) == {"night"}
    assert len(words_of(check(student, [KNIGHT, FLOUR, THEYRE], 4))) == 4


def test_a_word_is_asked_before_the_clue_that_shows_it():
    horse = Pick("horse", HomophoneSet((Word("horse"),)))
    for _shuffle in range(20):
        assert in_batches([Pick("knight", KNIGHT), horse], "us")[0] == [horse]


def test_a_bare_card_borrows_the_librarys_clues(student):
    card = check(student, [HomophoneSet((Word("knight"), Word("night")))]).questions.get().card
    assert all(entry.meaning and entry.sentence for entry in card.words)


def test_a_teachers_own_sense_of_a_word_gets_no_twin_with_another_sound(student):
    drill = check(student, [Word("lead", "go first", "You lead the way.")], kind="words")
    assert drill.questions.get().card.spellings == ("lead",)


@pytest.mark.parametrize(("answer", "twins"), [("ball", ("ball", "bawl")), ("globe", ("globe",))])
def test_cue_answers_that_the_library_or_the_dictionary_has_clues_for_come_first(student, answer, twins):
    question = check(
        student, [Cue("snow", "after", ("cone-like", answer, "melt-off"))], 1, "cues"
    ).questions.get()
    assert (question.word, question.card.spellings) == (answer, twins)
    assert question.card.words[0].meaning


def test_a_patterns_answers_are_asked_whole_and_without_its_letters(student):
    cue = Cue("tion", "before", ("sta", "zorbtion"), pattern=True)
    asked = {one.word: one.card.words[0] for one in check(student, [cue], 2, "cues").questions.all()}
    assert asked == {"station": look_up("station"), "zorbtion": Word("zorbtion")}


def test_other_cue_answers_are_dictated_in_their_phrase_and_need_no_sound(student, device):
    drill = check(student, [Cue("snow", "after", ("blower", "scape"))], 1, "cues")
    asked = current(drill)
    assert asked.card.words[0].sentence == f"snow {asked.word}"
    send(device, drill, "scape" if asked.word == "blower" else "blower")
    assert Attempt.objects.values_list("other_word", "voided").get() == (True, True)


@pytest.mark.parametrize("cards", [[], [Cue("zzyzx", "after")], [Signal(" ")]])
def test_a_deck_with_no_words_ends_at_once(student, device, cards):
    drill = check(student, cards, kind="cues")
    assert finished_students(drill.activity_id) == {student.pk}
    assert "No words to spell" in device.get(drill.get_absolute_url()).text


def test_the_teacher_hears_of_each_attempt_and_of_the_finish(student, device, announced):
    drill = check(student, [KNIGHT, FLOUR])
    send(device, drill, None)
    assert (announced, finished_students(drill.activity_id)) == ([("activity", drill.activity_id)], set())
    finish(device, drill)
    assert announced == [("activity", drill.activity_id)] * 4
    assert finished_students(drill.activity_id) == {student.pk}


def test_an_early_finisher_goes_on_to_review_words_and_then_home(student, device):
    ending = finish(device, check(student, [RECEIVE]), lambda word: "recieve")
    assert "Next: my review words" in ending.text
    response = device.post(reverse("practice:review"))
    review = Drill.objects.get(source="review")
    assert (response.url, words_of(review)) == (review.get_absolute_url(), ["receive"])
    assert device.post(reverse("practice:review")).url == response.url
    ending = finish(device, review)
    assert "Go home" in ending.text
    assert "Next: my review words" not in ending.text
    assert Attempt.objects.values_list("source", "activity").latest("pk") == ("review", None)


def test_with_nothing_to_review_the_check_leads_home(student, device):
    assert "Next: my review words" not in finish(device, check(student, [RECEIVE])).text
    assert "no words to go over" in device.post(reverse("practice:review")).text


def test_due_words_are_to_do_once_a_day_however_they_go(student, device):
    miss(student, KNIGHT, last_week())
    assert todo_for(student).review_count == 1
    assert "1 word to go over" in device.get(reverse("practice:review")).text
    assert not Drill.objects.exists()
    device.post(reverse("practice:review"))
    finish(device, Drill.objects.get(), lambda word: None)
    assert not todo_for(student)
    Question.objects.update(answered_at=timezone.now() - timedelta(hours=25))
    student.standings.update(due=timezone.now() - timedelta(hours=24))
    assert todo_for(student).review_count == 1
