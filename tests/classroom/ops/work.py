from django.utils import timezone

from classroom.practice.drills import answer
from classroom.practice.homework import start_practice
from classroom.practice.models import Assignment
from classroom.progress.models import Attempt


def do_homework(student, typed, at=None):
    """An assignment with one answer to it, given through the real drill and then dated `at`."""
    at = at or timezone.now()
    activity = student.school_class.activities.create(title="Homework", started_at=at)
    cards = [{"word": "island", "meaning": "land with water all around"}]
    assignment = Assignment.objects.create(
        school_class=student.school_class, activity=activity, deck_kind="words", card_data=cards
    )
    drill = start_practice(student, assignment)
    answer(drill, drill.questions.get().pk, typed)
    assignment.drills.update(started_at=at)
    assignment.work.update(started_at=at)
    Attempt.objects.filter(activity=activity).update(at=at)
    return assignment
