"""A compiled query gives what the same query gives when Django builds it afresh."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection, transaction

from classroom.queries import Compiled
from classroom.rosters.models import Student
from tests.factories import StudentFactory

pytestmark = pytest.mark.django_db
NOON = datetime(2030, 1, 7, 12, tzinfo=UTC)


def named(name):
    return Student.objects.select_related("school_class__school").filter(name=name, removed_at=None)


def test_each_call_reads_the_database_with_its_own_values(django_assert_num_queries):
    first, second = StudentFactory.create_batch(2)
    find = Compiled(named)
    assert find(first.name) == [first]
    with django_assert_num_queries(1):
        assert find.get(second.name).school_class.school.name == second.school_class.school.name
    Student.objects.filter(pk=first.pk).update(removed_at=NOON)
    assert find(first.name) == []


def test_values_keep_their_places_whatever_order_the_sql_has():
    student = StudentFactory()
    find = Compiled(lambda pk, name: Student.objects.filter(name=name).filter(last="Sample").filter(pk=pk))
    assert find(student.pk, student.name) == [student]
    assert find(student.pk + 1, student.name) == []


@pytest.mark.parametrize("name", ["O'Sample", "100%s", "x' OR '1'='1", "Zoë"])
def test_text_stays_text(name):
    StudentFactory()
    student = StudentFactory(name=name)
    assert Compiled(named)(name) == [student]


def test_a_time_in_any_zone_is_compared_and_read_as_the_same_moment():
    StudentFactory(removed_at=NOON)
    find = Compiled(lambda at: Student.objects.filter(removed_at__lte=at).values_list("removed_at"))
    in_tokyo = NOON.astimezone(ZoneInfo("Asia/Tokyo"))
    assert find(in_tokyo) == [(NOON,)]
    assert find(in_tokyo - timedelta(microseconds=1)) == []


def test_no_row_is_told_as_django_tells_it():
    find = Compiled(named)
    assert find.first("Nobody") is None
    with pytest.raises(Student.DoesNotExist):
        find.get("Nobody")


def test_a_lock_is_asked_for_on_every_call(django_assert_num_queries):
    find = Compiled(lambda pk: Student.objects.select_for_update().filter(pk=pk))
    for student in StudentFactory.create_batch(2):
        with transaction.atomic(), django_assert_num_queries(1) as made:
            assert find.get(student.pk) == student
        assert ("FOR UPDATE" in made[0]["sql"]) == (connection.vendor == "postgresql")


@pytest.mark.django_db(transaction=True)
def test_threads_never_get_each_others_rows():
    students = StudentFactory.create_batch(4)
    find = Compiled(named)

    def look_up(student):
        try:
            return {find.get(student.name) for _ in range(200)}
        finally:
            connection.close()

    with ThreadPoolExecutor(len(students)) as threads:
        assert list(threads.map(look_up, students)) == [{student} for student in students]
