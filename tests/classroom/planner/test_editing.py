"""Laying out weeks, and changing them."""

import re
from html import unescape
from itertools import product

import pytest

from classroom.planner.lists import from_decks, run_from
from classroom.planner.models import Holiday, Week, WeekList
from classroom.practice.models import Assignment
from classroom.practice.todo import todo_for
from decks.cards import Word
from decks.starter import load_starter_decks
from tests.classroom.planner.term import FRI, MON, MONDAY, SAT, THU, TUE, WED, day
from tests.classroom.planner.test_keeping_up import ACORNS, FINAL, FIRST, OAKS, STUDY, words_of
from tests.factories import ClassFactory, DeckFactory


def titles(group):
    return list(WeekList.objects.filter(group=group).order_by("week__number").values_list("title", flat=True))


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        ("Week 1|Week 10|Homophones|Week 2: long a", "Week 1|Week 2: long a|Week 10"),
        ("Week 1 easy|Week 1 hard|Week 2 hard|Week 2 easy", "Week 1 easy|Week 2 easy"),
        ("Owls 2|Owls 1|Foxes 3|Owls 3", "Owls 2|Owls 3"),
        ("Long a|Silent e|Blends", "Long a|Silent e|Blends"),
    ],
)
def test_a_teacher_s_own_decks_follow_in_order(teacher, made, expected):
    shelf = [DeckFactory(owner=teacher, title=title) for title in made.split("|")]
    assert "|".join(deck.title for deck in run_from(shelf[0], shelf[::-1])) == expected


@pytest.mark.parametrize(("count", "sizes"), [(30, [30]), (33, [15, 18]), (40, [15, 15, 10])])
def test_a_long_deck_is_cut_into_weeks(teacher, count, sizes):
    words = [Word("".join(letters)) for letters in product("bcdfghj", "aeiou", "mt")][:count]
    parts = list(from_decks([DeckFactory(kind="words", owner=teacher, cards=words)], 15))
    assert [len(part.cards) for part in parts] == sizes
    assert [card for part in parts for card in part.cards] == words


def test_lists_that_run_out_shorten_the_plan_and_say_so(term):
    assert "3 weeks are planned. The lists that you chose go no further." in term.plan_weeks(6).text


def test_more_weeks_carry_on_from_the_last_and_keep_a_gap_between_terms(term):
    term.plan_weeks(2)
    sources = term.get("planner:add_weeks").context["sources"]
    term.plan_weeks(
        1, start=day(WED, 6), **{row.source.name: row.source.field.choices[0][0] for row in sources.rows}
    )
    assert titles(term.groups["Oaks"]) == ["Oaks level 1", "Oaks level 2", "Oaks level 3"]
    term.change(1, "remove")
    assert term.mondays() == [1, 6]


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"start": day(MON, -1)}, "That week is over."),
        ({"start": "9999-12-31"}, "Check the year."),
        ({"weeks": 41}, "less than or equal to 40"),
    ],
)
def test_a_term_that_cannot_be_planned_says_why(term, form, message):
    assert message in term.plan_weeks(2, **form).text
    assert not Week.objects.exists()


def test_the_same_form_twice_plans_once(planned):
    assert "The plan already has that week." in planned.plan_weeks(3).text
    assert planned.mondays() == [1, 2, 3]


def test_a_holiday_is_left_out_and_can_be_put_back(planned):
    planned.post("planner:plan", first=day(MON, 2), last=day(TUE, 3))
    assert planned.mondays() == [1, 3, 4]
    planned.post("planner:remove_holiday", Holiday.objects.get())
    assert planned.mondays() == [1, 2, 3]


def test_weeks_change_places_and_a_second_tap_does_nothing(planned):
    week = planned.week(1)
    for _tap in range(2):
        planned.post("planner:change", week, action="later", monday=MONDAY)
    assert titles(planned.groups["Oaks"]) == ["Oaks level 2", "Oaks level 1", "Oaks level 3"]
    assert planned.mondays() == [1, 2, 3]


def test_skipping_a_week_that_nobody_has_begun_takes_its_work_back(planned):
    planned.go_to(MON)
    assert FIRST in planned.tasks(planned.ann)
    planned.change(1, "skip")
    assert (planned.mondays(), Assignment.objects.count()) == ([2, 3, 4], 0)
    planned.go_to(MON, week=2)
    assert planned.take(planned.ann, FIRST) == ACORNS


@pytest.mark.parametrize("when", [(WED, 1), (SAT, 1), (MON, 2)])
def test_a_week_that_is_put_off_keeps_its_first_test_for_the_growth(planned, when):
    planned.go_to(MON)
    planned.take(planned.cy, FIRST, missing=["nation"])
    planned.go_to(*when)
    planned.tasks(planned.cy)
    planned.change(1, "skip")
    assert (planned.mondays(), words_of(planned.cy)) == ([2, 3, 4], OAKS)
    planned.go_to(TUE, week=2)
    assert STUDY in planned.tasks(planned.cy)
    assert not {FIRST, FINAL, "Week 2: first test"} & planned.tasks(planned.cy).keys()
    planned.go_to(FRI, week=2)
    planned.take(planned.cy, FINAL)
    assert str(planned.get("planner:growth", planned.week(1)).context["growth"].gain) == "+1"


def test_a_week_whose_final_test_is_begun_stays_put(planned):
    planned.go_to(FRI)
    planned.take(planned.cy, FINAL)
    for action in ("skip", "later", "remove"):
        assert "Nothing was changed" in planned.change(1, action).text
    planned.post("planner:plan", first=day(MON), last=day(FRI))
    assert planned.mondays() == [1, 2, 3]


def test_removing_a_begun_week_keeps_its_work_and_does_not_rush_the_next(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST, missing=["ship"])
    planned.go_to(THU)
    planned.tasks(planned.ann)
    planned.change(1, "remove")
    assert (planned.mondays(), planned.tasks(planned.ann), planned.ann.attempts.count()) == ([2, 3], {}, 3)
    assert f"{FIRST} (Acorns)" in planned.get("practice:assignments").text


def test_one_group_s_lists_change_for_one_week_or_from_then_on(planned):
    sources = planned.sources(Acorns=planned.decks["Oaks"][0])
    planned.post("planner:change_lists", planned.week(2), reach="week", **sources)
    assert titles(planned.groups["Acorns"]) == ["Acorns level 1", "Oaks level 1", "Acorns level 3"]
    planned.post("planner:change_lists", planned.week(2), reach="onward", **sources)
    assert titles(planned.groups["Acorns"]) == ["Acorns level 1", "Oaks level 1", "Oaks level 2"]
    assert titles(planned.groups["Oaks"]) == ["Oaks level 1", "Oaks level 2", "Oaks level 3"]


def test_a_plan_is_copied_with_its_routine_holidays_and_groups(planned):
    other = ClassFactory(school=planned.teacher.school, teachers=[planned.teacher])
    oaks = other.groups.create(name="oaks")
    planned.set_routine(game="")
    planned.post("planner:plan", first=day(MON, 3), last=day(FRI, 3))
    for _twice in range(2):
        planned.post("planner:copy", target=other.pk, first_week=planned.week(2).pk, start=day(MON, 2))
    assert [week.monday for week in other.term_plan.weeks.all()] == [day(MON, 2), day(MON, 4)]
    assert titles(oaks) == ["Oaks level 2", "Oaks level 3"]
    assert titles(other.groups.get(name="Acorns")) == ["Acorns level 2", "Acorns level 3"]
    assert "game" not in other.term_plan.routine
    assert len(titles(planned.groups["Oaks"])) == 3


@pytest.mark.parametrize(
    ("routine", "message"),
    [
        ({"study": MON}, "Choose a day after the first test"),
        ({"first_test": FRI}, "must be on a later day"),
        (dict.fromkeys(["first_test", "study", "game", "final_test"], ""), "Keep at least one step"),
    ],
)
def test_a_routine_out_of_order_is_refused(planned, routine, message):
    assert message in planned.set_routine(**routine).text


def test_a_routine_without_a_first_test_starts_with_study(planned):
    planned.set_routine(first_test="", study=MON)
    planned.go_to(MON)
    assert (list(planned.tasks(planned.ann)), words_of(planned.ann)) == ([STUDY], ACORNS)


def test_a_begun_test_that_is_put_off_is_hidden_until_its_new_day(planned):
    planned.go_to(MON)
    planned.begin(planned.ann, FIRST)
    assert todo_for(planned.ann).is_mid_test
    planned.change(1, "skip")
    assert (planned.tasks(planned.ann), planned.tasks(planned.bo)) == ({}, {})
    assert (todo_for(planned.ann).is_mid_test, planned.ann.attempts.count()) == (False, 1)
    planned.go_to(MON, week=2, hour=0)
    assert FIRST in planned.tasks(planned.bo)
    planned.take(planned.ann, FIRST)
    assert planned.ann.attempts.count() == 3


@pytest.mark.parametrize(("weekday", "task"), [(TUE, FIRST), (THU, STUDY)])
def test_a_hidden_test_follows_its_week_back(planned, weekday, task):
    planned.go_to(MON)
    planned.begin(planned.ann, FIRST)
    planned.change(1, "skip")
    planned.go_to(weekday)
    planned.post("planner:remove_holiday", Holiday.objects.get())
    assert {FIRST, STUDY} & planned.tasks(planned.bo).keys() == {task}


def test_one_group_s_short_lists_do_not_cut_the_plan_short(term):
    page = term.plan_weeks(3, **term.sources(Oaks=term.decks["Oaks"][1])).text
    assert "3 weeks are planned." in page
    assert "The lists for Oaks end with week 2. After that it gets the same as Acorns" in page
    assert page.count("No list of its own yet, so the same as Acorns") == 1
    action = term.today().next
    assert (action.label, action.address) == ("Choose lists for Oaks", f"/weeks/{term.week(3).pk}/lists/")
    term.go_to(MON, week=3)
    assert term.take(term.cy, "Week 3: first test") == {"duck", "sock", "truck"}


def test_a_group_that_changes_level_stays_in_step(term):
    load_starter_decks()
    field = term.get("planner:add_weeks").context["sources"].rows[0].source
    series = dict(field.field.choices)["A year of lists"][0][0]
    term.plan_weeks(2, **{field.name: series})

    def first_weeks(route, thing=None):
        return [row.first_week.value() for row in term.get(route, thing).context["sources"].rows]

    assert first_weeks("planner:add_weeks") == [3, 3]
    assert first_weeks("planner:change_lists", term.week(2)) == [2, 2]


def test_a_week_s_study_sheets_have_only_its_part_of_a_long_deck(term):
    words = [Word("".join(letters)) for letters in product("bcdfghj", "aeiou", "mt")][:45]
    term.plan_weeks(3, **term.sources(Acorns=DeckFactory(kind="words", owner=term.teacher, cards=words)))
    address = re.search(r'href="([^"]*part=cover[^"]*)"', term.get("planner:week", term.week(2)).text)[1]
    sheet = term.client(term.teacher).get(unescape(address))
    assert list(sheet.context["page"]) == words[15:30]
