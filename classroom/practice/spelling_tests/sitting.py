"""A student takes a test."""

from django.db import transaction
from django.utils import timezone

from classroom.practice.assignments import mark_started
from classroom.practice.choosing import Pick
from classroom.practice.drills import create_drill, take_turn
from classroom.practice.models import Assignment, Drill
from classroom.progress.models import Attempt
from classroom.rosters.models import Student


def words_of(assignment: Assignment) -> list[Pick]:
    return list(map(Pick, assignment.activity.test.words, assignment.cards()))


@transaction.atomic
def start_test(student: Student, assignment: Assignment) -> Drill | None:
    """None if the teacher has already entered this student's test from paper."""
    take_turn(student)
    if drill := student.drills.filter(assignment=assignment).first():
        return drill
    if student.attempts.filter(activity=assignment.activity).exists():
        return None
    begin(assignment)
    mark_started(assignment, student)
    return create_drill(student, Attempt.Source.TEST, words_of(assignment), assignment.activity, assignment)


def begin(assignment: Assignment) -> None:
    """A test's first taker closes the one before it, or a child who missed that could take it second."""
    earlier = assignment.activity.test.earlier
    if earlier is None or assignment.work.exclude(started_at=None).exists():
        return
    # A second go for a few must not shut the rest of the class out.
    if assignment.whole_class or not earlier.activity.whole_class:
        Assignment.objects.filter(activity=earlier.activity, closed_at=None).update(closed_at=timezone.now())
