from datetime import UTC, datetime

import pytest
from django.utils import timezone

from classroom import dates
from tests.classroom.practice.helpers import assign
from tests.classroom.progress.helpers import report, spell, text_of
from tests.clients import client_for
from tests.factories import ClassFactory


@pytest.mark.parametrize(
    ("write", "us", "uk"),
    [
        (dates.day, "Mar 4", "4 Mar"),
        (dates.weekday, "Tuesday, March 4", "Tuesday 4 March"),
        (dates.full_date, "March 4, 2025", "4 Mar 2025"),
        (dates.moment, "Tuesday, Mar 4, 9:30 PM", "Tuesday 4 Mar, 21:30"),
        (dates.full_moment, "Mar 4, 2025, 9:30 p.m.", "4 Mar 2025, 21:30"),
    ],
)
def test_a_date_is_written_the_countrys_way_in_the_schools_time_zone(write, us, uk):
    at = datetime(2025, 3, 5, 2, 30, tzinfo=UTC)
    with timezone.override("America/New_York"):
        assert (write(at, "us"), write(at, "uk")) == (us, uk)


def test_a_uk_class_reads_the_day_first(teacher, school_class, student):
    school_class.accent = "uk"
    school_class.save()
    spell(student, "night")
    spell(student, "night", day=1)
    assign(school_class, due_at=datetime(2099, 3, 3, 15, tzinfo=UTC))
    pages = [
        report(teacher, "student_report", student.pk, start="2025-03-03"),
        report(teacher, "parents", school_class.pk, start="2025-03-03"),
        client_for(teacher).get(f"/classes/{school_class.pk}/assignments/"),
        client_for(student).get("/home/"),
    ]
    for text in map(text_of, pages):
        assert "3 Mar" in text
        assert "Mar 3" not in text
        assert "March 3" not in text


def test_a_school_writes_dates_as_most_of_its_classes_do(teacher):
    for accent in ("uk", "us", "uk"):
        ClassFactory(school=teacher.school, accent=accent)
    assert teacher.school.accent == "uk"
