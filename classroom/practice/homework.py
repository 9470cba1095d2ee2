"""A student's drill for assigned spelling practice."""

from django.db import transaction
from django.utils import timezone

from classroom.practice.assignments import mark_started
from classroom.practice.choosing import Pick, deck_words, without_twins
from classroom.practice.drills import accent_of, create_drill, take_turn
from classroom.practice.models import Assignment, Drill
from classroom.progress.log import just_seen
from classroom.progress.models import Attempt
from classroom.progress.review import missed_words
from classroom.rosters.models import Student
from decks.text import normalise


def start_practice(student: Student, assignment: Assignment) -> Drill:
    drills = student.drills.filter(assignment=assignment)
    if drill := drills.first():
        return drill
    picks = _choose(student, assignment)
    with transaction.atomic():
        take_turn(student)
        mark_started(assignment, student)
        return drills.first() or create_drill(
            student, Attempt.Source.ASSIGNMENT, picks, assignment.activity, assignment
        )


def _choose(student: Student, assignment: Assignment) -> list[Pick]:
    """Only the deck's words: this student's misses first, then those they have never been asked."""
    seen = just_seen(student.pk, timezone.now())
    missed = {normalise(miss.word) for miss in missed_words(student.pk)}
    asked = set(map(normalise, student.attempts.order_by().values_list("word", flat=True).distinct()))
    ranked = sorted(
        deck_words(assignment.cards()),
        key=lambda pick: (pick.key not in missed, pick.key in seen, pick.key in asked),
    )
    return without_twins(ranked, assignment.word_count, accent_of(student))
