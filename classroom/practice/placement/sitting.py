"""A student takes a placement check. Nothing that they see says whether they were right."""

from dataclasses import dataclass
from typing import ClassVar

from django.db import transaction

from classroom.practice.assignments import mark_started
from classroom.practice.drills import on_screen, take_turn
from classroom.practice.models import Assignment, Drill
from classroom.practice.placement.asking import add_next_question
from classroom.practice.placement.choosing import WORDS
from classroom.practice.screens import Asking, asking
from classroom.progress.models import Attempt
from classroom.rosters.models import Student


@dataclass(frozen=True)
class Screen:
    template: ClassVar[str] = "practice/placement/screen.html"
    # None at the end.
    body: Asking | None
    number: int
    word_count: int = WORDS


@transaction.atomic
def start(student: Student, assignment: Assignment) -> Drill:
    take_turn(student)
    mark_started(assignment, student)
    drill, is_new = student.drills.get_or_create(
        assignment=assignment, activity=assignment.activity, source=Attempt.Source.PLACEMENT
    )
    if is_new:
        add_next_question(drill)
    return drill


def show(drill: Drill) -> Screen:
    questions = list(drill.questions.all())
    question = None if drill.finished_at else on_screen(questions)
    return Screen(asking(drill, question, questions) if question else None, len(questions))
