"""A permitted person sends one id that belongs to another class, in the path, the query or the form."""

from dataclasses import replace

import pytest
from django.contrib.admin.utils import NestedObjects
from django.core import serializers

from classroom.play.models import ClassPlan, Session
from classroom.practice.models import Assignment
from decks.models import CardRow
from tests.access.asking import Ask, IdOf, prepared, send
from tests.access.checks import check_response, check_tells_nothing
from tests.access.table import NOT_LOOKED_UP, SEATING, TEACHING, USUAL

# Next door's are the same school's, so only another school's are out of bounds.
SCHOOL_WIDE = {"colleague"}
MORE = [Ask("POST", "play:player", TEACHING, {"action": "move", "table": IdOf("table")})]


def id_fields(part):
    return [
        pytest.param(ask, part, name, id=f"{ask}:{name}")
        for ask in USUAL + MORE
        for name, value in (ask.path_values if part == "path" else getattr(ask, part)).items()
        if ask.allowed and isinstance(value, IdOf) and (part != "path" or len(ask.path_values) > 1)
    ]


def records_of(classroom):
    """Every row that hangs from the class or its teacher, and every copy of cards anywhere."""
    rows = NestedObjects("default")
    for root in (classroom.school_class, classroom.second_class, classroom.teacher, classroom.colleague):
        rows.collect([root])
    ordered = sorted(
        (row for model in rows.model_objs.values() for row in model), key=lambda r: (str(type(r)), r.pk)
    )
    copies = [
        Assignment.objects.filter(activity__deck_title__contains=classroom.tag).count(),
        Session.objects.filter(deck_title__contains=classroom.tag).count(),
        CardRow.objects.filter(deck__title__contains=classroom.tag).count(),
    ]
    records = serializers.serialize("python", ordered)
    # PostgreSQL lists a row's links in whatever order its plan finds them.
    for row, record in zip(ordered, records, strict=True):
        for links in row._meta.many_to_many:
            record["fields"].get(links.name, []).sort()
    return records, copies


@pytest.fixture(scope="module")
def records_before(lasting_world):
    return {other: records_of(other) for other in (lasting_world.next_door, lasting_world.far)}


def borrowing(ask, part, name, other):
    own = (ask.path_values if part == "path" else getattr(ask, part))[name]
    return replace(ask, **{part: getattr(ask, part) | {name: own(other)}})


@pytest.mark.parametrize(("ask", "part", "name"), id_fields("path"))
def test_one_borrowed_id_in_a_path_finds_nothing(world, ask, part, name):
    with prepared(world, ask):
        response = send(world, ask.allowed[0], borrowing(ask, part, name, world.next_door))
    assert response.status_code == 404 or (ask.route, name) in NOT_LOOKED_UP
    assert not response.written
    check_tells_nothing(response, [world.next_door])


@pytest.mark.parametrize(("ask", "part", "name"), id_fields("query") + id_fields("form"))
def test_a_borrowed_id_in_a_field_shows_and_changes_nothing_of_theirs(world, records_before, ask, part, name):
    other = world.far if name in SCHOOL_WIDE else world.next_door
    with prepared(world, ask):
        borrowed = borrowing(ask, part, name, other)
        response = send(world, ask.allowed[0], borrowed, follow=True, inspect=lambda: records_of(other))
    check_response(response)
    check_tells_nothing(response, [other])
    assert response.found == records_before[other]


def test_a_seating_plan_keeps_only_the_class_s_own_students(world):
    ours, theirs = world.ours.student.pk, world.next_door.student.pk
    form = SEATING | {"other": theirs, f"table-{ours}": "1", f"table-{theirs}": "2"}
    ask = Ask("POST", "play:seating", TEACHING, form)
    plan = send(world, "teacher", ask, inspect=lambda: ClassPlan.of(world.ours.school_class.pk)).found
    assert (plan.tables, plan.apart) == ([[ours, 1]], [])


def test_an_imported_row_cannot_claim_to_be_another_class_s_student(world, records_before):
    other = world.next_door
    form = {"line": "0", "0-wanted": "on", "0-first": "Sample", "0-id": other.student.external_id}
    ask = Ask("POST", "rosters:import", TEACHING, form | {"0-answer": other.student.pk})
    assert send(world, "teacher", ask, inspect=lambda: records_of(other)).found == records_before[other]


@pytest.mark.parametrize(
    "elsewhere", ["//elsewhere.example/", "http://elsewhere.example/", "/\\elsewhere.example"]
)
def test_no_redirect_leaves_the_site(world, elsewhere):
    for ask in USUAL:
        if "next" in ask.form | ask.query and ask.method == "POST":
            sent = replace(ask, form=ask.form | {"next": elsewhere}, query={"next": elsewhere})
            assert "elsewhere" not in send(world, ask.allowed[0], sent)["Location"]
