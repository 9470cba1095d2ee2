"""The purge that runs by itself, under clocks that are right, wrong and long unread."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import AuditEntry, School
from classroom.ops import daily_purge, retention
from classroom.progress.models import Attempt
from classroom.rosters.models import Student
from tests.classroom.ops.work import do_homework
from tests.clients import client_for
from tests.factories import StudentFactory

NOTICE = "Old work is waiting"
THREE_YEARS = 3 * 365


class Calendar:
    """Days are counted from today."""

    def __init__(self, student):
        self.student, self.today = student, timezone.now()
        self.limit = retention.cutoff(student.school_class.school, self.today)
        do_homework(student, "new", self.today)

    def work_due_on(self, day, typed):
        do_homework(self.student, typed, self.limit + timedelta(days=day))

    def start_on(self, *days):
        for day in days:
            retention.purge_every_school(self.today + timedelta(days=day), daily_purge.purge_unattended)


@pytest.fixture
def calendar(student):
    return Calendar(student)


def kept():
    return set(Attempt.objects.values_list("typed", flat=True))


def is_waiting():
    return School.objects.get().purge_is_waiting


def test_work_goes_once_two_readings_agree_and_nobody_is_asked(calendar, caplog):
    calendar.work_due_on(5, "old")
    calendar.start_on(0, 17)
    assert kept() == {"old", "new"}
    calendar.start_on(18)
    assert (kept(), is_waiting()) == ({"new"}, False)
    assert "was purged. Attempts: 1" in caplog.text


@pytest.mark.parametrize("earlier_starts", [[0], []], ids=["in use", "first start after an upgrade"])
@pytest.mark.parametrize("ahead", [THREE_YEARS, 2 * 365 + 5])
def test_a_clock_that_stays_years_ahead_deletes_nothing(calendar, caplog, earlier_starts, ahead):
    StudentFactory(school_class=calendar.student.school_class, removed_at=calendar.today)
    calendar.start_on(*earlier_starts, *range(ahead, ahead + 40, 4))
    assert (kept(), Student.objects.count(), is_waiting()) == ({"new"}, 2, True)
    assert "Waiting for an admin. The date jumped" in AuditEntry.objects.get().detail
    assert "is waiting for an admin" in caplog.text
    calendar.start_on(40)
    assert (kept(), is_waiting()) == ({"new"}, False)


def test_after_a_summer_the_purge_carries_on_from_where_it_was(calendar):
    calendar.work_due_on(3, "june")
    calendar.work_due_on(50, "august")
    calendar.start_on(0, 70, 71)
    assert (kept(), is_waiting()) == ({"june", "august", "new"}, True)
    calendar.start_on(78, 79)
    assert (kept(), is_waiting()) == ({"august", "new"}, True)


def test_a_jump_that_makes_nothing_old_troubles_nobody(calendar):
    calendar.start_on(0, 70, 71)
    assert not is_waiting()
    assert not AuditEntry.objects.exists()


def test_work_dated_by_a_clock_that_was_years_behind_waits(calendar):
    calendar.start_on(0)
    calendar.work_due_on(-THREE_YEARS, "misdated")
    calendar.start_on(1, 2)
    assert (kept(), is_waiting()) == ({"misdated", "new"}, True)


def test_most_of_a_school_s_work_does_not_go_at_once(calendar, monkeypatch):
    monkeypatch.setattr(daily_purge, "MANY_ATTEMPTS", 1)
    calendar.work_due_on(-1, "one")
    calendar.work_due_on(-2, "two")
    calendar.start_on(0, 1)
    assert (kept(), is_waiting()) == ({"one", "two", "new"}, True)


def test_admins_are_told_and_one_of_them_confirms(calendar, teacher, colleague):
    calendar.work_due_on(-20, "summer")
    calendar.start_on(-70, 0)
    admin = client_for(teacher)
    assert NOTICE in admin.get("/teach/").text
    assert NOTICE not in client_for(colleague).get("/teach/").text
    assert "says that today is" in admin.get(reverse("ops:school_data")).text
    assert NOTICE not in admin.post(reverse("ops:purge"), follow=True).text
    assert kept() == {"new"}

    calendar.work_due_on(3, "autumn")
    calendar.start_on(7, 8)
    assert (kept(), is_waiting()) == ({"new"}, False)


def test_the_server_s_own_purge_is_the_doubting_one(calendar, monkeypatch, transactional_db):
    monkeypatch.setattr(timezone, "now", lambda: calendar.today + timedelta(days=THREE_YEARS))
    assert daily_purge.purge_if_due(None)
    assert (kept(), is_waiting()) == ({"new"}, True)


def test_a_scheduled_command_waits_and_a_plain_one_confirms(school):
    school.python(
        "from classroom.progress.models import Attempt; Attempt.objects.update(at='2001-01-01T00:00Z')"
    )
    assert "Sample School: Old work is waiting for an admin" in school.run("purge", "--unattended").stdout
    assert "Attempts: " in school.run("purge").stdout
