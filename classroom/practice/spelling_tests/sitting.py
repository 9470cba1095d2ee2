"""A student takes a test."""

from django.db import transaction

from classroom.practice.assignments import mark_started
from classroom.practice.choosing import Pick
from classroom.practice.drills import create_drill, take_turn
from classroom.practice.models import Assignment, Drill
from classroom.practice.spelling_tests.reading_aloud import hand_in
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
    hand_in_earlier_test(student, assignment)
    mark_started(assignment, student)
    return create_drill(student, Attempt.Source.TEST, words_of(assignment), assignment.activity, assignment)


def hand_in_earlier_test(student: Student, assignment: Assignment) -> None:
    """Once they begin the retest they cannot go back to it, so what they did of it stands."""
    if earlier := assignment.activity.test.earlier:
        for drill in student.drills.filter(activity=earlier.activity_id, finished_at=None):
            hand_in(drill)
