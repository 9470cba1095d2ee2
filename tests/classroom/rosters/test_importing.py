from html.parser import HTMLParser
from itertools import product

import pytest
from django.contrib.sessions.models import Session
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from classroom.rosters.enrolment import add_students
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.reading import RosterRow
from tests.clients import client_for

NEW = "/classes/new/"
DETAILS = {"name": "Room 4", "accent": "us"}
EXPORT = (
    b"First Name,Last Name,Student ID,Password,Birth Date,Role\n"
    b"Ava,Smith,00417,hunter2secret,2016-03-04,student\n"
    b"Pat,Sample,9,adultsecret,1980-01-01,teacher\n"
)


class Inputs(HTMLParser):
    """What a browser would send from a page's inputs."""

    def __init__(self, response):
        super().__init__()
        self.sent = {}
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and (attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs):
            self.sent.setdefault(attrs["name"], []).append(attrs.get("value", "on"))


@pytest.fixture
def desk(teacher):
    return client_for(teacher, headers={"HX-Request": "true"})


def save(desk, preview, changes=None):
    return desk.post(preview.request["PATH_INFO"], DETAILS | Inputs(preview).sent | (changes or {}))


def many_names(count):
    return "\n".join(f"Kid{a}{b} Sample" for a, b in list(product("abcdefghijkl", repeat=2))[:count])


def test_pasted_names_are_previewed_and_then_make_a_class(desk, teacher):
    preview = desk.post(NEW, {"names": "Ava Smith\nAva Jones\nBen Lee"})
    assert not SchoolClass.objects.exists()
    response = save(desk, preview)
    school_class = teacher.classes.get()
    assert response["HX-Redirect"] == f"/classes/{school_class.pk}/cards/?first=1"
    assert [student.name for student in school_class.roll()] == ["Ava J", "Ava S", "Ben"]
    assert save(desk, preview).status_code == 422
    assert SchoolClass.objects.count() == 1


def test_only_names_and_ids_leave_the_file(desk):
    preview = desk.post(NEW, {"file": SimpleUploadedFile("export.csv", EXPORT)})
    assert "Left out (1)" in preview.text
    save(desk, preview)
    assert list(Student.objects.values_list("first", "last", "external_id")) == [("Ava", "Smith", "00417")]
    kept = preview.text + serializers.serialize("json", Student.objects.all())
    kept += str([session.get_decoded() for session in Session.objects.all()])
    assert "hunter2" not in kept
    assert "2016-03" not in kept


def test_the_column_picker_overrules_the_guess(desk):
    preview = desk.post(NEW, {"names": "Smith\tAva\nLee\tBen", "column": ["last", "first"]})
    save(desk, preview)
    assert [student.full_name for student in Student.objects.all()] == ["Ava Smith", "Ben Lee"]


def test_c16_namesakes_must_be_told_apart(desk):
    preview = desk.post(NEW, {"names": "Ava S\nava s\nBen Lee"})
    assert "tell them apart" in preview.text
    again = save(desk, preview)
    assert "Nothing is saved yet" in again.text
    assert not SchoolClass.objects.exists()
    save(desk, again, {"2-first": "Ava", "2-last": "St"})
    assert [student.name for student in Student.objects.all()] == ["Ava S", "Ava St", "Ben"]


def test_c17_a_second_import_keeps_everyone_and_their_history(desk, school_class):
    rows = [
        RosterRow("Ava", "Smith", "1"),
        RosterRow("Jon", "Lee"),
        RosterRow("Cy", "Ng"),
        RosterRow("Di", "Wu"),
    ]
    ava, jon, cy, di = add_students(school_class, rows)
    names = "First name,Last name,Student ID\nAva,Patel,1\nJohn,Lee,2\nCy,Ng,3\nEd,Fox,5"
    preview = desk.post(f"/classes/{school_class.pk}/import/", {"names": names})
    assert preview.context["plan"].unlisted == [di]
    assert "Nothing is saved yet" in save(desk, preview).text
    assert Student.objects.get(pk=ava.pk).last == "Smith"

    response = save(desk, preview, {"2-answer": jon.pk})
    ed = Student.objects.get(first="Ed")
    assert response["HX-Redirect"].endswith(f"/cards/?student={ed.pk}")
    assert {student.pk: (student.full_name, student.card_salt) for student in school_class.roll()} == {
        ava.pk: ("Ava Patel", ava.card_salt),
        jon.pk: ("John Lee", jon.card_salt),
        cy.pk: ("Cy Ng", cy.card_salt),
        di.pk: ("Di Wu", di.card_salt),
        ed.pk: ("Ed Fox", ed.card_salt),
    }
    save(desk, preview, {"2-answer": jon.pk})
    assert Student.objects.count() == 5


def test_a_lookalike_can_be_someone_new_and_the_removed_come_back(desk, school_class):
    _jon, cy = add_students(school_class, [RosterRow("Jon", "Lee"), RosterRow("Cy", "Ng")])
    Student.objects.filter(pk=cy.pk).update(removed_at=timezone.now())
    preview = desk.post(f"/classes/{school_class.pk}/import/", {"names": "John Lee\nCy Ng"})
    save(desk, preview, {"1-answer": "new"})
    assert [student.name for student in school_class.roll()] == ["Cy", "John", "Jon"]
    assert Student.objects.count() == 3


def test_a_class_has_at_most_120(desk, teacher):
    assert "120 students at most" in desk.post(NEW, {"names": many_names(121)}).text
    save(desk, desk.post(NEW, {"names": many_names(120)}))
    preview = desk.post(f"/classes/{teacher.classes.get().pk}/import/", {"names": "One More"})
    assert "would make 121" in save(desk, preview).text
    assert Student.objects.count() == 120


@pytest.mark.parametrize(
    "fault", [{"name": ""}, {"accent": "mars"}, {"1-first": "x" * 61}, {"1-first": "\x00"}, {"1-wanted": []}]
)
def test_a_failed_import_changes_nothing(desk, fault):
    response = save(desk, desk.post(NEW, {"names": "Ava Smith"}), fault)
    assert "HX-Redirect" not in response
    assert not SchoolClass.objects.exists()


@pytest.mark.parametrize(
    ("content", "cause"), [(b"%PDF-1.7\n", "PDF"), (b"a" * (5 * 2**20 + 1), "5 MB")], ids=["pdf", "large"]
)
def test_an_unreadable_file_is_refused_with_its_cause(desk, content, cause):
    assert cause in desk.post(NEW, {"file": SimpleUploadedFile("list.csv", content)}).context["problem"]
