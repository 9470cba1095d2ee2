"""A planned week as students meet it."""

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.planner.keeping_up import keep_up
from classroom.planner.this_week import words_this_week
from classroom.practice.models import Assignment
from classroom.practice.todo import todo_for
from classroom.progress import log
from classroom.progress.models import SpellingTest
from decks.cards import HomophoneSet, Word
from tests.classroom.planner.term import FRI, MON, SAT, SUN, THU, TUE, WED, day
from tests.clients import client_for
from tests.factories import StudentFactory

FIRST, STUDY, GAME, FINAL = (
    f"Week 1: {name}" for name in ("first test", "study your words", "Lift-off", "final test")
)
CHECK = "Week 1 words: do you still know them?"
ACORNS, OAKS = {"ship", "shop", "fish"}, {"station", "nation", "motion"}


def words_of(student):
    student.refresh_from_db()
    words = words_this_week(student)
    return {card.word for card in words.cards} if words else None


def test_nothing_appears_until_monday_begins_at_the_school(planned):
    # It is already Monday in UTC.
    planned.go_to(SUN, week=0, hour=23)
    assert (planned.tasks(planned.ann), words_of(planned.ann), Assignment.objects.count()) == ({}, None, 0)
    planned.go_to(MON, hour=0)
    assert list(planned.tasks(planned.ann)) == [FIRST]
    assert planned.tasks(planned.ann)[FIRST].due_at.isoformat() == "2026-03-03T07:59:00+00:00"


def test_each_step_comes_on_its_day_on_the_group_s_own_words(planned):
    planned.go_to(MON)
    assert words_of(planned.cy) is None
    assert (planned.take(planned.ann, FIRST), planned.take(planned.cy, FIRST)) == (ACORNS, OAKS)
    assert (words_of(planned.cy), words_of(planned.bo)) == (OAKS, None)
    for weekday, expected in ((MON, []), (TUE, [STUDY]), (WED, [STUDY]), (THU, [STUDY, GAME])):
        planned.go_to(weekday, hour=10)
        assert list(planned.tasks(planned.cy)) == expected
    planned.go_to(FRI)
    assert planned.take(planned.cy, FINAL) == OAKS
    final = planned.cy.drills.latest("pk").activity.test
    assert (final.earlier.activity.title, set(final.earlier.words)) == (FIRST, OAKS)


def test_a_child_who_missed_monday_is_tested_before_seeing_the_words(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST)
    planned.go_to(TUE)
    assert (list(planned.tasks(planned.bo)), words_of(planned.bo)) == ([FIRST], None)
    planned.take(planned.bo, FIRST)
    assert (list(planned.tasks(planned.bo)), words_of(planned.bo)) == ([STUDY], ACORNS)


def test_a_child_who_is_away_until_thursday_goes_straight_to_study(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST)
    planned.go_to(THU)
    assert (list(planned.tasks(planned.bo)), words_of(planned.bo)) == ([STUDY, GAME], ACORNS)


def test_last_week_s_undone_work_does_not_pile_up(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST, missing=["ship"])
    planned.go_to(FRI)
    assert set(planned.tasks(planned.ann)) == {STUDY, GAME, FINAL, "Practice: Week 1 words"}
    planned.go_to(MON, week=2)
    assert list(planned.tasks(planned.ann)) == [FINAL, "Week 2: first test"]
    assert words_of(planned.ann) == ACORNS
    planned.go_to(TUE, week=2)
    assert list(planned.tasks(planned.ann)) == ["Week 2: first test"]


def test_days_that_passed_with_the_server_off_set_nothing(planned):
    planned.go_to(TUE, week=3)
    assert list(planned.tasks(planned.ann)) == ["Week 3: first test"]
    assert not Assignment.objects.exclude(activity__title__startswith="Week 3").exists()


def test_results_are_released_when_the_group_is_done_or_else_next_day(planned):
    planned.go_to(MON)
    for student in (planned.ann, planned.cy):
        planned.take(student, FIRST)
        planned.tasks(student)
    assert [len(todo_for(student).results) for student in (planned.ann, planned.cy)] == [0, 1]
    planned.go_to(TUE)
    planned.tasks(planned.ann)
    assert len(todo_for(planned.ann).results) == 1


def test_a_teacher_who_keeps_results_back_releases_every_group_s_at_once(planned):
    planned.set_routine(releases_results="")
    planned.go_to(MON)
    planned.take(planned.ann, FIRST)
    planned.take(planned.cy, FIRST)
    planned.go_to(TUE)
    assert planned.today().next.label == "Release the results"
    assert SpellingTest.objects.filter(released_at=None).count() == 2
    planned.post("planner:release")
    assert not SpellingTest.objects.filter(released_at=None).exists()


def test_a_change_of_group_waits_only_for_a_list_that_is_begun(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST)
    planned.groups["Oaks"].students.add(planned.ann, planned.bo)
    assert len(planned.tasks(planned.bo)) == 1
    assert planned.take(planned.bo, FIRST) == OAKS
    planned.go_to(FRI)
    assert (words_of(planned.ann), planned.take(planned.ann, FINAL)) == (ACORNS, ACORNS)
    planned.go_to(MON, week=2)
    assert planned.take(planned.ann, "Week 2: first test") == {"picture", "nature", "future"}


def test_a_newcomer_has_work_at_once_and_the_teacher_is_asked_for_their_group(planned):
    planned.go_to(TUE)
    keep_up(planned.school_class)
    newcomer = StudentFactory(school_class=planned.school_class, first="Dee")
    assert planned.take(newcomer, FIRST) == ACORNS
    assert planned.today().next.label == "Put Dee in a group"


def test_the_check_asks_the_hardest_words_of_those_who_had_the_list(term):
    term.decks["Acorns"][0].add(map(Word, ["dish", "wish", "shell", "shed", "brush"]))
    term.plan_weeks(1)
    term.go_to(MON)
    term.take(term.ann, FIRST, missing=["brush", "shed"])
    term.go_to(FRI)
    term.take(term.ann, FINAL)
    term.groups["Oaks"].students.add(term.ann)
    term.go_to(TUE, week=5)
    assert term.tasks(term.ann) == {}
    term.go_to(WED, week=5)
    assert term.tasks(term.bo) == {}
    assert term.take(term.ann, CHECK, missing=["shed"]) == {"brush", "shed", "dish", *ACORNS}
    rows = term.get("planner:growth", term.week(1)).context["growth"].students
    assert [(str(row.result.gain), str(row.check)) for row in rows if row.check] == [("+2", "5 of 6")]


def test_a_deck_s_edits_count_until_its_week_begins(planned):
    deck = planned.decks["Oaks"][0]
    deck.add([Word("action")])
    planned.go_to(MON)
    assert planned.take(planned.cy, FIRST) == {*OAKS, "action"}
    deck.add([Word("fiction")])
    assert "The deck has changed" in planned.get("planner:week", planned.week(1)).text
    planned.go_to(FRI)
    assert planned.take(planned.cy, FINAL) == {*OAKS, "action"}


def test_a_week_can_start_afresh_on_a_corrected_deck(planned):
    planned.go_to(MON)
    planned.take(planned.cy, FIRST)
    planned.decks["Oaks"][0].add([Word("action")])
    planned.change(1, "refresh")
    assert planned.take(planned.cy, FIRST) == {*OAKS, "action"}
    assert planned.cy.attempts.count() == 7


def test_a_deleted_deck_s_words_are_still_set(planned):
    planned.post("library:delete", planned.decks["Oaks"][0])
    assert "The deck was deleted" in planned.get("planner:week", planned.week(1)).text
    planned.go_to(MON)
    assert planned.take(planned.cy, FIRST) == OAKS
    assert {str(attempt.deck) for attempt in planned.cy.attempts.all()} == {"Oaks level 1"}


def test_what_the_teacher_deletes_or_reopens_stays_so(planned):
    planned.go_to(MON)
    planned.post("practice:delete", planned.tasks(planned.cy)[FIRST])
    theirs = planned.tasks(planned.bo)[FIRST]
    planned.go_to(TUE)
    assert (list(planned.tasks(planned.cy)), words_of(planned.cy)) == ([STUDY], OAKS)
    planned.go_to(THU)
    assert FIRST not in planned.tasks(planned.bo)
    planned.post("practice:reopen", theirs)
    planned.go_to(FRI)
    assert FIRST in planned.tasks(planned.bo)


def test_a_game_played_in_class_is_not_homework_too(planned):
    planned.go_to(THU)
    assert GAME in planned.tasks(planned.ann)
    session = planned.school_class.activities.create(title="Lift-off", started_at=timezone.now())
    spelled = {"word": "ship", "card": HomophoneSet((Word("ship"),)), "typed": "ship", "prompt": ""}
    log.record(planned.ann.pk, **spelled, source="game", activity_id=session.pk, at=timezone.now())
    assert [GAME in planned.tasks(student) for student in (planned.ann, planned.bo)] == [False, True]


def test_no_page_tells_a_student_their_group_or_their_list_s_title(planned):
    planned.go_to(MON)
    planned.take(planned.cy, FIRST, missing=["nation"])
    planned.go_to(THU)
    tasks, client = planned.tasks(planned.cy), client_for(planned.cy)
    pages = [client.get(address) for address in ("/home/", "/my-words/", "/review/")]
    pages.append(client.get(reverse("practice:results", args=[todo_for(planned.cy).results[0].pk])))
    for one in tasks.values():
        route = "play:homework" if one.game else "practice:start"
        pages.append(client.post(reverse(route, args=[one.pk]), follow=True))
    assert len(tasks) == 3
    assert [(page.status_code, "Oaks" in page.text) for page in pages] == [(200, False)] * 7
    assert "Oaks" not in planned.get("progress:parents").text


@pytest.mark.parametrize("weekday", [MON, THU, SAT])
def test_a_home_page_only_reads_once_the_day_is_set(planned, weekday, django_assert_num_queries):
    planned.go_to(weekday)
    keep_up(planned.school_class)
    keep_up(planned.school_class)
    with django_assert_num_queries(4):
        keep_up(planned.school_class)


def test_an_archived_class_is_set_nothing(planned):
    planned.post("rosters:archive")
    planned.go_to(MON)
    assert planned.get("planner:week", planned.week(1)).status_code == 200
    assert not Assignment.objects.exists()


def test_a_monday_holiday_moves_the_test_and_study(planned):
    planned.post("planner:plan", first=day(MON))
    planned.go_to(MON)
    assert planned.tasks(planned.ann) == {}
    planned.go_to(TUE)
    planned.take(planned.ann, FIRST)
    assert planned.tasks(planned.ann) == {}
    planned.go_to(WED)
    assert list(planned.tasks(planned.ann)) == [STUDY]
