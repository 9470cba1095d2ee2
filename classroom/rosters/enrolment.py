"""Changes to who is in a class. Each one keeps the class within its size and its names distinct."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.changes import announce
from classroom.rosters.models import MAX_STUDENTS, SchoolClass, Student
from classroom.rosters.names import name_key, short_names
from classroom.rosters.reading import RosterRow


class Refused(Exception):
    """Nothing was changed. The message tells the teacher why."""


@contextmanager
def changing_roll(school_class: SchoolClass) -> Iterator[None]:
    """Holds the class's lock, and afterwards checks the roll and gives everyone their short name."""
    with transaction.atomic():
        SchoolClass.objects.select_for_update().get(pk=school_class.pk)
        yield
        roll = list(school_class.roll())
        check_size(len(roll))
        _check_distinct(roll)
        for student, name in zip(roll, short_names([(each.first, each.last) for each in roll]), strict=True):
            if student.name != name:
                Student.objects.filter(pk=student.pk).update(name=name)
                announce("student", student.pk)
        announce("class", school_class.pk)


def add_students(school_class: SchoolClass, rows: Iterable[RosterRow]) -> list[Student]:
    """The new students, in the order of the rows."""
    check_open(school_class)
    with changing_roll(school_class):
        added = Student.objects.bulk_create(new_student(school_class, row) for row in rows)
    named = school_class.students.in_bulk([student.pk for student in added])
    return [named[student.pk] for student in added]


def new_student(school_class: SchoolClass, row: RosterRow) -> Student:
    return Student(
        school_class=school_class, first=row.first, last=row.last, name=row.first, external_id=row.id
    )


def rename(student: Student, row: RosterRow) -> None:
    with changing_roll(student.school_class):
        _update(student, first=row.first, last=row.last, external_id=row.id)


def remove(student: Student) -> None:
    """Their work is kept, and they can be brought back."""
    with changing_roll(student.school_class):
        _update(student, removed_at=timezone.now())


def bring_back(student: Student) -> None:
    check_open(student.school_class)
    with changing_roll(student.school_class):
        _update(student, removed_at=None)


def move(student: Student, destination: SchoolClass) -> None:
    """Their work, settings, pictures and QR code go with them."""
    check_open(destination)
    # Always locked in the same order, so that two moves cannot wait for each other.
    lower, higher = sorted([student.school_class, destination], key=lambda school_class: school_class.pk)
    with changing_roll(lower), changing_roll(higher):
        _update(student, school_class=destination, removed_at=None, group=None)


def check_size(count: int) -> None:
    if count > MAX_STUDENTS:
        message = _("A class can have %(most)d students at most, and this would make %(count)d.")
        raise Refused(message % {"most": MAX_STUDENTS, "count": count})


def check_open(school_class: SchoolClass) -> None:
    if school_class.archived_at:
        raise Refused(_("%(name)s is archived. Restore it in its settings first.") % {"name": school_class})


def _check_distinct(roll: list[Student]) -> None:
    keys = [name_key(student.first, student.last) for student in roll]
    counts = Counter(keys)
    for student, key in zip(roll, keys, strict=True):
        if counts[key] > 1:
            message = _("Two students would be called %(name)s. Add a letter or a nickname to one of them.")
            raise Refused(message % {"name": student.full_name})


def _update(student: Student, **fields: object) -> None:
    Student.objects.filter(pk=student.pk).update(**fields)
    announce("student", student.pk)
