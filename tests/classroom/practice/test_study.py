import random
import re
from datetime import timedelta
from html import unescape

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.practice.models import Drill, Question, Work
from classroom.practice.setting_work import PRACTICE, STUDY, TEST, set_work
from classroom.practice.speech import voices
from classroom.practice.spelling_tests import releasing
from classroom.practice.spelling_tests.sitting import start_test
from classroom.practice.study import marking, sentences
from classroom.practice.study.pace import needs_a_break
from classroom.practice.study.puzzles import Puzzle
from classroom.practice.study.starting import start_assigned_study, start_study
from classroom.progress import log
from classroom.progress.log import just_seen
from classroom.progress.models import Sighting, Standing
from decks.cards import Word
from decks.clues import words_in
from tests.classroom.practice import helpers
from tests.classroom.practice.helpers import FLOUR, HTMX, KNIGHT
from tests.classroom.practice.studying import (
    LONG_A,
    go_through,
    is_asking,
    on_screen,
    reach,
    right_answer,
    take_step,
)
from tests.clients import client_for
from tests.factories import DeckFactory, StudentFactory

RABBIT = Word("rabbit", "a pet with long ears", "My rabbit can hop.")
MINUTE = timedelta(minutes=1)


@pytest.fixture(autouse=True)
def seeded():
    random.seed(4)


@pytest.fixture
def deck(teacher):
    return DeckFactory(owner=teacher, kind="words", title="Long a", cards=LONG_A)


def names(steps):
    return " ".join(step.step for step in steps)


def logged(student):
    return list(student.attempts.order_by("pk").values_list("typed", "evidence", "aid"))


def take_test(device, student, test, spell=lambda word: word):
    drill = start_test(student, test)
    for question in drill.questions.all():
        helpers.send(device, drill, spell(question.word), question)


def test_help_fades_for_a_word_that_is_right_each_time(device, student):
    drill = start_study(student, [RABBIT])
    assert names(go_through(device, drill)) == "start look cover chunk spell sentence"
    assert logged(student) == [("rabbit", "aided", "just_seen")] * 3
    assert Drill.objects.get().finished_at


@pytest.mark.parametrize(
    ("missed", "path"),
    [
        ("cover", "start look cover look cover chunk spell sentence"),
        ("chunk", "start look cover chunk look cover spell sentence"),
        ("spell", "start look cover chunk spell chunk spell sentence"),
        ("sentence", "start look cover chunk spell sentence chunk spell"),
    ],
)
def test_a_miss_brings_help_back(device, student, missed, path):
    drill = start_study(student, [RABBIT])
    assert names(go_through(device, drill, lambda step: step.step == missed and step.try_number == 1)) == path


def test_the_chunk_that_comes_back_is_the_one_that_was_missed(device, student):
    drill = start_study(student, [Word("daylight")])
    reach(device, drill, "spell")
    take_step(device, drill, "daylite")
    take_step(device, drill)
    assert Puzzle.of(on_screen(drill)).answer == "igh"


def test_writing_the_twin_brings_back_the_choice_of_twins(device, student):
    drill = start_study(student, [KNIGHT])
    step = reach(device, drill, "spell")
    take_step(device, drill, "night" if step.word == "knight" else "knight")
    assert [one.word for one in go_through(device, drill) if one.step == "twin"] == [step.word]


def test_the_path_ends_for_a_student_who_misses_everything(device, student):
    drill = start_study(student, [RABBIT])
    assert len(go_through(device, drill, lambda step: True)) == 17
    assert "Still learning" in device.get(drill.get_absolute_url()).text


def test_a_copy_is_a_copy_and_a_choice_is_no_spelling(device, student):
    drill = start_study(student, [RABBIT])
    reach(device, drill, "cover")
    take_step(device, drill, "rabit")
    take_step(device, drill, "rabbit")
    reach(device, drill, "chunk")
    take_step(device, drill, "b")
    assert logged(student) == [
        ("rabit", "aided", "just_seen"),
        ("rabbit", "copied", ""),
        ("rabbit", "aided", "retry"),
    ]


@pytest.mark.parametrize("tiles", [False, True])
def test_nothing_in_study_is_unaided_even_after_a_night_away(school_class, tiles, monkeypatch):
    student = StudentFactory(school_class=school_class, tiles=tiles)
    device, drill = client_for(student), start_study(student, [RABBIT])
    reach(device, drill, "spell")
    monkeypatch.setattr(log, "just_seen", lambda student_id, now: set())
    go_through(device, drill)
    assert set(student.attempts.values_list("evidence", flat=True)) == {"aided"}
    assert Standing.objects.get().tries == 0


def test_a_test_straight_after_study_is_not_counted_as_recall(device, student, deck):
    drill = start_study(student, LONG_A)
    device.get(drill.get_absolute_url())
    test = set_work(student.school_class, TEST, deck)
    take_test(device, student, test)
    assert set(test.activity.attempts.values_list("evidence", flat=True)) == {"aided"}


def test_a_word_left_on_the_screen_counts_as_seen_when_it_is_covered(device, student):
    drill = start_study(student, [RABBIT])
    reach(device, drill, "look")
    Sighting.objects.all().delete()
    marking.move_on(drill, on_screen(drill).pk)
    assert "rabbit" in just_seen(student.pk, timezone.now())


@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        (LONG_A, {"sort", "chunk", "sentence"}),
        ([KNIGHT, FLOUR], {"twin", "sentence"}),
        ([Word("zorblax"), Word("Quenneville")], {"chunk"}),
        ([Word("猫"), Word("50%"), Word("Mr.")], set()),
    ],
)
def test_any_list_can_be_studied_with_the_steps_that_it_supports(device, student, cards, steps):
    drill = start_study(student, cards)
    assert {step.step for step in go_through(device, drill)} == {"start", "look", "cover", "spell", *steps}
    assert not student.attempts.filter(correct=False).exists()


def test_a_long_list_is_in_rounds_that_keep_twins_together(student):
    drill = start_study(student, [*LONG_A, Word("rabbit"), KNIGHT, FLOUR, Word("station"), Word("giant")])
    rounds = dict(drill.questions.filter(step="spell").values_list("word", "round_number"))
    assert (len(rounds), set(rounds.values())) == (13, {1, 2, 3})
    assert (rounds["knight"], rounds["flour"]) == (rounds["night"], rounds["flower"])


def test_a_word_stays_in_the_sort_until_it_is_in_its_column(device, student):
    drill = start_study(student, LONG_A)
    step = reach(device, drill, "sort")
    before, puzzle = logged(student), Puzzle.of(step)
    page = take_step(device, drill, next(one for one in puzzle.choices if one != puzzle.answer))
    assert (on_screen(drill), "<mark>" in page.text) == (step, True)
    assert take_step(device, drill, "zz").status_code == 422
    take_step(device, drill)
    assert (on_screen(drill) != step, logged(student)) == (True, before)


def test_words_known_from_a_released_test_are_only_asked(device, student, deck):
    def taught():
        Drill.objects.filter(source="study").delete()
        return set(start_study(student, LONG_A).questions.filter(step="look").values_list("word", flat=True))

    test = set_work(student.school_class, TEST, deck)
    take_test(device, student, test, lambda word: "trane" if word == "train" else word)
    assert len(taught()) == len(LONG_A)
    releasing.release(test)
    assert taught() == {"train"}


def test_a_step_that_asks_for_the_word_does_not_hold_it(device, student, monkeypatch, tmp_path):
    monkeypatch.setattr(voices, "voice_for", lambda accent: tmp_path / "voice.onnx")
    monkeypatch.setattr("classroom.practice.speech.clips.prepare", lambda clip: None)
    drill = start_study(student, [RABBIT])
    for name in ("cover", "chunk", "spell", "sentence"):
        reach(device, drill, name)
        assert "rabbit" not in device.get(drill.get_absolute_url()).text.lower()


def test_with_no_server_voice_a_twin_is_spoken_in_the_words_place(device, student):
    drill = start_study(student, [FLOUR])
    for name in ("cover", "spell", "sentence"):
        step = reach(device, drill, name)
        page = device.get(drill.get_absolute_url()).text
        said = words_in(unescape(re.search('data-dictation="(.*?)"', page)[1]))
        assert (step.word in words_in(page), bool(said & set(FLOUR.spellings))) == (False, True)


def test_a_word_that_cannot_be_heard_is_shown_instead(device, student):
    drill = start_study(student, [Word("zorblax")])
    step = reach(device, drill, "spell")
    device.post(reverse("practice:answer", args=[drill.pk, step.pk]), {"unheard": "1"})
    assert names(go_through(device, drill)) == "look cover"
    assert student.unanswered.get().reason == "no_sound"
    assert Drill.objects.get().finished_at


def test_the_cover_can_be_lifted(device, student):
    drill = start_study(student, [RABBIT])
    step = reach(device, drill, "cover")
    device.post(reverse("practice:answer", args=[drill.pk, step.pk]), {"look": "1"})
    assert (on_screen(drill).step, logged(student)) == ("look", [])


def test_each_request_sent_twice_counts_once(device, student):
    drill = start_study(student, [RABBIT])
    while step := on_screen(drill):
        url = reverse("practice:answer" if is_asking(step) else "practice:move_on", args=[drill.pk, step.pk])
        for _tap in range(2):
            device.post(url, {"typed": right_answer(step)} if is_asking(step) else {}, headers=HTMX)
    assert (student.attempts.count(), drill.questions.count()) == (3, 6)


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("My rabbit can hop.", "rabbit"),
        ("mi rabbit kan hop", "rabbit"),
        ("My rabit,can hop", "rabit"),
        ("mi rabet kan hopp", "rabet"),
        ("My pet rabbit can hop", "rabbit"),
        ("My bunny can hop", "bunny"),
        ("My can hop", ""),
        ("Mi kan hop", ""),
    ],
)
def test_the_word_is_found_in_a_dictated_sentence(typed, spelling):
    assert sentences.spelling_in(typed, RABBIT.sentence, "rabbit") == spelling


def test_only_the_word_of_a_sentence_is_marked_and_all_of_it_must_be_tried(device, student):
    drill = start_study(student, [RABBIT])
    reach(device, drill, "sentence")
    assert "whole sentence" in take_step(device, drill, "rabbit").text
    assert take_step(device, drill, "my rabbit " * 30).status_code == 422
    assert "<mark>can</mark>" in take_step(device, drill, "My rabbit kan hop").text
    assert list(student.attempts.values_list("word", "correct")) == [("rabbit", True)] * 3


def test_a_break_is_offered_after_seven_minutes_of_one_sitting():
    now = timezone.now()
    steady = [now - minutes * MINUTE for minutes in range(1, 9)]
    assert needs_a_break(steady, now)
    assert not needs_a_break(steady[:5], now)
    assert not needs_a_break(steady, now + 10 * MINUTE)


def test_study_is_resumed_and_then_can_be_done_again(device, student):
    drill = start_study(student, [RABBIT])
    step = reach(device, drill, "chunk")
    assert (start_study(student, [RABBIT]), on_screen(drill)) == (drill, step)
    assert start_study(student, [KNIGHT]) != drill
    go_through(device, drill)
    again = {device.post(reverse("practice:study_again", args=[drill.pk])).url for _tap in range(2)}
    assert again == {start_study(student, [RABBIT]).get_absolute_url()} != {drill.get_absolute_url()}


def test_this_weeks_words_are_studied_with_no_assignment_or_else_for_the_one_there_is(device, student, deck):
    assert device.post(reverse("home:study")).url == reverse("home:student")
    practice = set_work(student.school_class, PRACTICE, deck)
    device.post(reverse("home:study"))
    go_through(device, Drill.objects.get(assignment=None))
    assert set(student.attempts.values_list("deck", "activity")) == {(practice.activity.deck_id, None)}
    study = set_work(student.school_class, STUDY, deck)
    assert device.post(reverse("home:study")).url == study.drills.get().get_absolute_url()


def test_study_waits_while_a_test_is_under_way(device, student, deck):
    drill = start_study(student, LONG_A)
    step = reach(device, drill, "look")
    test = set_work(student.school_class, TEST, deck)
    start_test(student, test)
    page = device.get(drill.get_absolute_url()).text
    assert ("Finish your test first" in page, step.word in words_in(page)) == (True, False)
    assert take_step(device, drill)["HX-Redirect"] == drill.get_absolute_url()
    assert on_screen(drill) == step
    take_test(device, student, test)
    assert step.word in words_in(device.get(drill.get_absolute_url()).text)


def test_a_teacher_assigns_study_and_sees_who_has_done_it(teacher, device, student, deck):
    desk, slower = client_for(teacher), StudentFactory(school_class=student.school_class)
    form = {"task": "study", "deck": deck.pk, "who": "class"}
    page = desk.post(reverse("practice:new_assignment", args=[student.school_class_id]), form).url
    assignment = student.school_class.assignments.get()
    device.post(reverse("practice:start", args=[assignment.pk]))
    go_through(device, student.drills.get(), lambda step: step.word == "train")
    start_assigned_study(slower, assignment)
    text = " ".join(re.sub("<.*?>", " ", desk.get(page).text).split())
    assert re.search(
        f"1 Started {slower.full_name} .* 0 of 6 words studied 1 Done .* Still tricky: train", text
    )
    assert "from memory" not in text


def test_finished_practice_can_be_done_again_and_its_first_score_stands(device, student, deck):
    assignment = set_work(student.school_class, PRACTICE, deck)
    start = reverse("practice:start", args=[assignment.pk])
    device.post(start)
    assert "Do it again" in helpers.finish(device, student.drills.get()).text
    assert "Do it again" in device.get(reverse("home:student")).text
    done_at = Work.objects.get().done_at
    assert len({device.post(start, {"again": "1"}).url for _tap in range(2)}) == 1
    helpers.finish(device, student.drills.get(finished_at=None), lambda word: "zzz")
    assert list(assignment.activity.attempts.values_list("correct", flat=True)) == [True] * len(LONG_A)
    assert student.attempts.filter(correct=False, deck=assignment.activity.deck).count() == 3 * len(LONG_A)
    assert Work.objects.get().done_at == done_at


def test_an_empty_list_ends_at_once(device, student):
    assert "No words to study" in device.get(start_study(student, []).get_absolute_url()).text
    assert not Question.objects.exists()


@pytest.mark.parametrize("is_assigned", [True, False])
def test_study_teaches_the_lists_rule(device, student, teacher, is_assigned):
    cards = [Word(word) for word in ("strip", "scrub", "scrap", "strap", "street")]
    rule = "Some blends have three letters." if is_assigned else "In a blend, consonants sit side by side"
    if is_assigned:
        deck = DeckFactory(
            owner=teacher, kind="words", cards=cards, feature="blend", rule=rule, series="grade-3", week=1
        )
        drill = start_assigned_study(student, set_work(student.school_class, STUDY, deck))
    else:
        drill = start_study(student, cards)
    assert rule in device.get(drill.get_absolute_url()).text
    missed = reach(device, drill, "cover").word
    take_step(device, drill, "zzz")
    looked_at = []
    while (step := on_screen(drill)).step in ("look", "cover"):
        if step.step == "look":
            look = device.get(drill.get_absolute_url()).text
            assert rule in look
            assert "".join(re.findall(r'tricky">(\w+)<', look)) == step.word[:3]
            looked_at.append(step.word)
        take_step(device, drill)
    assert missed in looked_at
    assert {Puzzle.of(one).answer for one in drill.questions.filter(step="chunk")} == {"str", "scr"}
