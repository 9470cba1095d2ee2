"""Which words a session's exit check asks."""

import pytest

from classroom.play.lessons import (
    lobby,
)
from classroom.play.models import Session
from classroom.progress.models import Attempt
from decks.cards import Word
from tests.classroom.play.helpers import play_out, tap
from tests.classroom.play.set_up import Opened, SetUp
from tests.classroom.practice.helpers import finish, words_of
from tests.factories import DeckFactory

WEEK = ["there", "their", "station", "island", "zebra"]


@pytest.fixture
def form(teacher, school_class):
    form = SetUp(teacher, school_class)
    form.cues = form.deck("cues", 200)
    return form


@pytest.fixture
def week(teacher):
    return DeckFactory(owner=teacher, kind="words", title="Week 3", cards=map(Word, WEEK))


def exit_check(lesson, student):
    tap(lesson, student, "exit_check")
    return student.drills.get()


def ended(school_class):
    lesson = Opened(school_class, 3)
    lesson.control("start")
    lesson.control("end")
    return lesson


def test_half_of_it_is_cards_that_the_table_played_though_they_were_just_seen(form, school_class, time):
    form.deck("homophones", 150), form.deck("signals", 100)
    form.send("alien", table_size=2, exit_words=10)
    lesson = Opened(school_class, 2)
    lesson.control("start")
    play_out(lesson, time)
    played = {word for card in lesson.table().state.earth for word in card.twins.spellings}
    asked = words_of(exit_check(lesson, lesson.students[0]))
    assert len(asked) == 10
    assert len(played.intersection(asked)) >= 5


def test_after_perfect_pair_it_asks_answers_to_the_cues_that_came_up(form, school_class, time):
    form.send("pair", table_size=3, exit_words=5, rule_rounds=3)
    lesson = Opened(school_class, 3)
    lesson.control("start")
    play_out(lesson, time)
    state = lesson.table().state
    answers = {answer for cue in (*state.discards, state.cue) for answer in cue.answers}
    questions = exit_check(lesson, lesson.students[0]).questions.all()
    assert len(answers & {question.word.lower() for question in questions}) >= 3
    assert all(question.card.entry_for(question.word).meaning for question in questions)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_chosen_list_is_asked_whole_from_the_sessions_copy(form, week, school_class, deleted):
    form.send("pair", exit_deck=week.pk, exit_words=5)
    (week if deleted else week.rows.all()).delete()
    lesson = ended(school_class)
    for student in lesson.students[:2]:
        drill = exit_check(lesson, student)
        assert sorted(words_of(drill)) == sorted(WEEK)
        finish(lesson.client(student), drill)
    (deck,) = {attempt.deck for attempt in Attempt.objects.filter(source="exit_check")}
    assert (str(deck), deck.deck_id) == ("Week 3", week.pk)


def test_playing_again_keeps_the_list(form, week, school_class):
    form.send("pair", exit_deck=week.pk)
    again = lobby.play_again(Session.open_in(school_class.pk))
    assert [card.word for card in again.copy.exit_list().cards] == WEEK


def test_the_list_is_remembered_until_the_teacher_brings_another_deck(form, week):
    form.send("pair", exit_deck=week.pk)
    assert form.shown()[1]["exit_deck"] == form.shown(f"?deck={form.cues.pk}")[1]["exit_deck"] == str(week.pk)
    assert form.shown(f"?deck={form.deck('cues', 20).pk}")[1]["exit_deck"] == ""


def test_an_empty_list_or_anothers_is_refused(form, teacher):
    for deck in (DeckFactory(owner=teacher, kind="words"), DeckFactory(kind="words", cards=[Word("sun")])):
        assert "exit_deck" in form.send("pair", exit_deck=deck.pk).context["form"].errors
    assert not Session.objects.exists()
