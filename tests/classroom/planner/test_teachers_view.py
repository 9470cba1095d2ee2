"""The teacher's home page, the week's growth, and the Assign list."""

from django.urls import reverse

from classroom.practice.models import Assignment
from classroom.practice.spelling_tests import paper
from tests.classroom.planner.term import FRI, MON, SAT, THU, TUE, WED
from tests.classroom.planner.test_keeping_up import FINAL, FIRST, STUDY
from tests.clients import client_for


def summary(today):
    behind = {one.label: [student.name for student in one.students] for one in today.behind}
    return [tuple(one) for one in today.on], behind, today.next.label


def test_the_home_page_through_a_week(planned):
    assert summary(planned.today()) == ([], {}, "See the next week")
    planned.go_to(MON)
    planned.take(planned.ann, FIRST)
    planned.take(planned.cy, FIRST)
    assert summary(planned.today()) == ([("First test", 2, 3)], {"First test": ["Bo"]}, "See this week")
    planned.go_to(TUE)
    assert summary(planned.today()) == ([("Study", 0, 3)], {"First test": ["Bo"]}, "See this week")
    planned.go_to(WED)
    assert summary(planned.today())[1] == {"First test": ["Bo"], "Study": ["Ann", "Bo", "Cy"]}
    planned.go_to(THU)
    assert summary(planned.today())[::2] == ([("Game", 0, 3)], "Start Lift-off")
    planned.go_to(FRI)
    planned.take(planned.ann, FINAL)
    assert summary(planned.today())[::2] == ([("Final test", 1, 3)], "See week 1’s growth")
    planned.go_to(MON, week=2)
    assert summary(planned.today())[:2] == ([("First test", 0, 3)], {"Final test, week 1": ["Bo", "Cy"]})
    page = client_for(planned.teacher).get("/teach/").text
    assert all(text in page for text in ("Monday, March 9", "0 of 3 done", "Bo, Cy", "Start a game"))
    planned.go_to(WED, week=3)
    assert planned.today().next.label == "Plan more weeks"
    planned.go_to(SAT, week=20)
    assert summary(planned.today()) == ([], {}, "Plan more weeks")


def test_paper_tests_are_read_then_entered_group_by_group(planned):
    planned.go_to(MON)
    planned.set_routine(tests_given="paper")
    assert (planned.today().next.label, planned.tasks(planned.ann)) == ("Read the test: Acorns", {})
    paper.enter(Assignment.objects.get(activity__group_name="Acorns"), planned.ann, {})
    planned.go_to(TUE)
    assert planned.today().next.label == "Enter papers: Oaks"
    assert list(planned.tasks(planned.cy)) == ["Week 1: study your words"]


def test_a_new_group_is_asked_for_its_lists(planned):
    planned.school_class.groups.create(name="Elms", position=2).students.add(planned.bo)
    assert planned.today().next.label == "Choose lists for Elms"


def test_growth_is_over_the_whole_class_and_an_absence_is_no_zero(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST, missing=["ship", "shop"])
    planned.take(planned.cy, FIRST, missing=["nation"])
    planned.go_to(FRI)
    planned.take(planned.ann, FINAL, missing=["ship"])
    planned.take(planned.bo, FINAL)
    planned.take(planned.cy, FINAL)
    planned.groups["Oaks"].students.add(planned.ann)
    planned.go_to(WED, week=2)
    growth = planned.get("planner:growth", planned.week(1)).context["growth"]
    assert (growth.sat_both, str(growth.gain.before), str(growth.gain.after)) == (2, "3 of 6", "5 of 6")
    assert [
        (one.name, row.student.name, str(row.result.before.score), str(row.result.gain), row.result.missed)
        for one in growth.lists
        for row in one.students
    ] == [
        ("Acorns", "Ann", "1 of 3", "+1", ["ship"]),
        ("Acorns", "Bo", "", "", []),
        ("Oaks", "Cy", "2 of 3", "+1", []),
    ]


def test_the_assign_list_leaves_planned_work_to_the_plan(planned):
    planned.go_to(MON)
    planned.take(planned.cy, FIRST, missing=["nation"])
    planned.go_to(FRI)
    assert len(planned.tasks(planned.cy)) == 4
    planned.post("practice:new_assignment", task="practice", deck=planned.decks["Oaks"][2].pk, who="class")
    page = planned.get("practice:assignments")
    assert [str(row.assignment) for row in page.context["current"] + page.context["closed"]] == [
        "Spelling: Oaks level 3"
    ]
    assert "Weekly work is in the plan." in page.text
    assert f"{FIRST} (Oaks)" in planned.get("progress:class_report").text


def test_each_step_names_everyone_who_has_not_finished_it(planned):
    planned.go_to(THU)
    planned.client(planned.ann).post(reverse("practice:start", args=[planned.tasks(planned.ann)[STUDY].pk]))
    everyone = ["Ann", "Bo", "Cy"]
    assert summary(planned.today())[1] == {"Study": everyone}
    planned.go_to(FRI)
    planned.take(planned.cy, FINAL)
    assert summary(planned.today())[1] == {"Study": everyone, "Game": everyone, "Final test": ["Ann", "Bo"]}


def test_an_abandoned_test_is_called_unfinished_and_moves_no_total(planned):
    planned.go_to(MON)
    planned.take(planned.ann, FIRST, missing=["ship"])
    abandoned = planned.begin(planned.bo, FIRST)
    planned.go_to(FRI)
    planned.take(planned.ann, FINAL)
    planned.take(planned.bo, FINAL, missing=["ship", "shop", "fish"])

    page = planned.get("planner:growth", planned.week(1))
    growth = page.context["growth"]
    for whole in (growth, growth.lists[0]):
        assert (str(whole.gain.before), str(whole.gain.after)) == ("2 of 3", "3 of 3")
    assert str(growth.lists[0].students[1].result.after.score) == "0 of 3"
    assert (page.text.count("leave out <b>Bo</b>"), "(+1 word)" in page.text) == (2, True)

    week = planned.get("planner:week", planned.week(1)).text
    assert all(text in week for text in ("1 of 2 done", "Did not finish: Bo"))
    own = planned.client(planned.bo).get(reverse("practice:results", args=[abandoned.pk])).text
    assert all(text in own for text in ("You did not finish this test.", "with 2 more to go"))
    letters = planned.get("progress:parents").text
    assert all(
        text in letters for text in ("Bo did not finish the test", "cannot be compared", "1 more word")
    )
    assert "fewer than before" not in letters


def test_the_report_tells_apart_the_groups_tests_that_are_not_released(planned):
    planned.set_routine(releases_results="")
    planned.go_to(MON)
    planned.take(planned.ann, FIRST)
    planned.take(planned.cy, FIRST)
    hint = (
        planned.get("progress:class_report").text.split("once you release their results:")[1].split("</p>")[0]
    )
    assert set(hint.strip().split(", ")) == {f"{FIRST} (Acorns)", f"{FIRST} (Oaks)"}
