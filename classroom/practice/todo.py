"""What a student's home page lists. `practice/todo.html` draws it."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from classroom.practice.assignments import open_assignments
from classroom.practice.models import Assignment
from classroom.practice.review import due_for_review, unfinished_review
from classroom.rosters.models import Student

# How long finished work stays on the page, with its tick.
DONE_SHOWN_FOR = timedelta(days=3)


@dataclass(frozen=True)
class Task:
    assignment: Assignment
    started: bool


@dataclass(frozen=True)
class Todo:
    tasks: list[Task]
    done: list[Assignment]
    review_count: int

    def __bool__(self) -> bool:
        """Whether there is anything left to do."""
        return bool(self.tasks or self.review_count)


def todo_for(student: Student) -> Todo:
    assignments = (
        open_assignments(student).defer("card_data").order_by(F("due_at").asc(nulls_last=True), "pk")
    )
    work_on = {work.assignment_id: work for work in student.work.all()}
    tasks, done = [], []
    for assignment in assignments:
        work = work_on.get(assignment.pk)
        if work is None or work.done_at is None:
            tasks.append(Task(assignment, started=bool(work and work.started_at)))
        elif timezone.now() - work.done_at < DONE_SHOWN_FOR:
            done.append(assignment)
    if review := unfinished_review(student):
        return Todo(tasks, done, review.questions.filter(outcome="").count())
    return Todo(tasks, done, len(due_for_review(student)))
