from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import AuditEntry, School
from classroom.ops import daily_purge, retention
from classroom.practice.models import Assignment, Question
from classroom.progress.models import Activity, Attempt
from classroom.rosters.models import SchoolClass, Student
from tests.classroom.ops.work import do_homework
from tests.clients import client_for
from tests.factories import ClassFactory, StudentFactory


@pytest.fixture
def now():
    return timezone.now()


@pytest.fixture
def limit(teacher, now):
    return retention.cutoff(teacher.school, now)


@pytest.mark.parametrize(
    ("today", "months", "expected"),
    [((2028, 3, 31), 1, (2028, 2, 29)), ((2028, 2, 29), 24, (2026, 2, 28)), ((2027, 1, 5), 1, (2026, 12, 5))],
)
def test_the_period_is_in_calendar_months(today, months, expected):
    found = retention.cutoff(School(retention_months=months), datetime(*today, tzinfo=UTC))
    assert found == datetime(*expected, tzinfo=UTC)


def test_old_work_goes_and_what_was_worked_out_from_it(teacher, student, now, limit):
    do_homework(student, "old", limit - timedelta(seconds=1))
    recent = do_homework(student, "recent", limit)
    assert student.standings.get().misses == 2
    assert retention.purge(teacher.school, now).endswith("Attempts: 1, assignments: 1")
    assert [attempt.typed for attempt in Attempt.objects.all()] == ["recent"]
    assert set(Question.objects.exclude(typed="").values_list("typed", flat=True)) == {"recent"}
    assert (Assignment.objects.get(), Activity.objects.get()) == (recent, recent.activity)
    assert student.standings.get().misses == 1
    assert retention.purge(teacher.school, now) == ""
    assert AuditEntry.objects.get().action == "purge"


def test_an_old_assignment_stays_while_it_is_due(teacher, student, now, limit):
    do_homework(student, "old", limit - timedelta(days=1))
    Assignment.objects.update(due_at=now)
    retention.purge(teacher.school, now)
    assert (Assignment.objects.count(), Attempt.objects.count()) == (1, 0)


def test_only_long_gone_students_and_classes_are_erased(teacher, school_class, student, now, limit):
    long_ago = limit - timedelta(days=1)
    just_left = StudentFactory(school_class=school_class, removed_at=now)
    StudentFactory(school_class=school_class, removed_at=long_ago)
    last_year = ClassFactory(school=teacher.school, archived_at=now)
    StudentFactory(school_class=ClassFactory(school=teacher.school, archived_at=long_ago))
    retention.purge(teacher.school, now)
    assert set(Student.objects.all()) == {student, just_left}
    assert set(SchoolClass.objects.all()) == {school_class, last_year}


def test_each_school_has_its_own_period(student, now):
    elsewhere = StudentFactory(school_class__school__retention_months=1)
    for who in (student, elsewhere):
        do_homework(who, "iland", now - timedelta(days=60))
    retention.purge_every_school(now)
    assert Attempt.objects.get().student == student


def test_a_purge_with_nothing_to_delete_makes_no_query_for_each_student(
    school_class, now, django_assert_max_num_queries
):
    StudentFactory.create_batch(60, school_class=school_class)
    with django_assert_max_num_queries(40):
        retention.purge_every_school(now, daily_purge.purge_unattended)


def test_an_admin_sets_the_period_and_purges(teacher, student, now):
    do_homework(student, "iland", now - timedelta(days=60))
    admin, address = client_for(teacher), reverse("ops:school_data")
    for months in ("0", "121", "soon", "9" * 30):
        assert "errorlist" in admin.post(address, {"months": months}).text
    assert "1 spelling attempt is waiting" in admin.post(address, {"months": 1}, follow=True).text
    assert "Attempts: 1" in admin.post(reverse("ops:purge"), follow=True).text
    assert not Attempt.objects.exists()
    assert [entry.teacher for entry in AuditEntry.objects.all()] == [teacher, teacher]


def test_the_daily_purge_runs_once_a_day_and_retries_a_failure(monkeypatch, caplog):
    runs = []

    def purge(now, _purge_one):
        runs.append(now)
        if len(runs) == 1:
            raise OSError

    monkeypatch.setattr(retention, "purge_every_school", purge)
    last = None
    for _hour in range(4):
        last = daily_purge.purge_if_due(last)
    assert len(runs) == 2
    assert "The daily purge failed" in caplog.text


def test_the_purge_command(school):
    school.python(
        "from classroom.progress.models import Attempt; Attempt.objects.update(at='2001-01-01T00:00Z')"
    )
    assert "Sample School: Deleted from before" in school.run("purge").stdout
    assert school.run("purge").stdout == "Sample School: Nothing was old enough to delete.\n"
