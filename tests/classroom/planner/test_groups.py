"""Groups made by hand, from a placement check and from a report."""

import pytest
from django.utils import timezone

from classroom.ops.export import student_record
from classroom.planner.suggesting import in_bands
from classroom.progress import log
from classroom.rosters import enrolment
from decks.cards import HomophoneSet, Word
from tests.classroom.planner.term import MON
from tests.classroom.planner.test_keeping_up import ACORNS, FIRST
from tests.factories import ClassFactory


def saved(term):
    return {
        group.name: [one.name for one in group.students.all()] for group in term.school_class.groups.all()
    }


def shown(page):
    return {group.name: sorted(one.name for one in group.members) for group in page.context["groups"]}


def spell(student, activity, words, right, source):
    for word in words:
        typed = word if word in right else "zzz"
        asked = {"word": word, "card": HomophoneSet((Word(word),)), "prompt": "", "at": timezone.now()}
        log.record(student.pk, typed=typed, source=source, activity_id=activity.pk, **asked)


def test_groups_are_renamed_added_removed_and_filled_in_one_save(term):
    places = {f"student-{term.ann.pk}": "1", f"student-{term.bo.pk}": "", f"student-{term.cy.pk}": "0"}
    for _twice in range(2):
        term.post("rosters:groups", group=[term.groups["Oaks"].pk, ""], name=[" Big  oaks", "Elms"], **places)
        assert saved(term) == {"Big oaks": ["Cy"], "Elms": ["Ann"]}
    assert term.school_class.groups.first() == term.groups["Oaks"]


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"name": ["Elms", "elms"]}, "Two groups have the same name."),
        ({"name": ["Elms", " "]}, "Give each group a name"),
        ({"name": ["Elms", "x" * 41]}, "up to 40 letters"),
        ({"name": list("abcdef"), "add": "yes"}, "6 groups at most"),
        ({"name": ["Elms", "Ash"], "remove": "1"}, "not saved yet"),
    ],
)
def test_an_unsaved_form_keeps_what_was_chosen(term, form, message):
    page = term.post(
        "rosters:groups", group=[""] * len(form["name"]), **form, **{f"student-{term.cy.pk}": "0"}
    )
    assert message in page.text
    assert next(iter(shown(page).values())) == ["Cy"]
    assert saved(term) == {"Acorns": ["Ann", "Bo"], "Oaks": ["Cy"]}


@pytest.mark.parametrize(
    ("levels", "count", "sizes"),
    [
        ("123456", 3, [2, 2, 2]),
        ("1111123", 3, [5, 1, 1]),
        ("1222234", 2, [5, 2]),
        ("22", 3, [2]),
        ("", 3, []),
    ],
)
def test_bands_are_even_and_never_split_a_tie(levels, count, sizes):
    bands = in_bands(dict(enumerate(map(int, levels))), count)
    assert [len(band) for band in bands] == sizes
    assert [one for band in bands for one in band] == list(range(len(levels)))


def test_a_report_regroups_the_saved_groups_and_leaves_the_absent_where_they_were(term):
    activity = term.school_class.activities.create(title="Sample")
    spell(term.ann, activity, ACORNS, ACORNS, "assignment")
    spell(term.cy, activity, ACORNS, ["ship"], "assignment")
    page = term.get("planner:suggest_groups", activity=activity.pk)
    assert shown(page) == {"Acorns": ["Bo", "Cy"], "Oaks": ["Ann"]}
    assert saved(term) == {"Acorns": ["Ann", "Bo"], "Oaks": ["Cy"]}


def test_a_placement_check_names_groups_by_where_to_start(term):
    term.school_class.groups.all().delete()
    activity = term.school_class.activities.create(title="Placement check")
    easy = ["cat", "dog", "ship", "fish", "train", "rain", "jump", "boat"]
    hard = ["necessary", "vacation", "direction", "beautiful", "accident", "mysterious", "environment"]
    for student, right in ((term.ann, easy + hard), (term.cy, easy[:4])):
        spell(student, activity, easy + hard, right, "placement")
    groups = shown(term.get("planner:suggest_groups", activity=activity.pk))
    assert list(groups.values()) == [["Cy"], ["Ann"]]
    assert next(iter(groups)) == "Grade 1 words"


def test_with_no_results_the_teacher_is_told(term):
    assert "too few results" in term.get("planner:suggest_groups").text


def test_one_suggested_group_is_added_to_the_others(term):
    page = term.get("rosters:groups", name="Doubling", members=f"{term.ann.pk}-{term.cy.pk}")
    assert shown(page) == {"Acorns": ["Bo"], "Oaks": [], "Doubling": ["Ann", "Cy"]}


def test_a_plan_goes_on_when_its_groups_are_deleted(planned):
    planned.post("rosters:groups")
    planned.go_to(MON)
    assert planned.take(planned.cy, FIRST) == ACORNS


def test_a_group_is_exported_and_does_not_follow_a_student_to_another_class(term):
    assert student_record(term.cy)["group"] == "Oaks"
    enrolment.move(term.cy, ClassFactory(school=term.teacher.school))
    assert saved(term)["Oaks"] == []
