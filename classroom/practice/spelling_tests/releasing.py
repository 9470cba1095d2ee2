"""Letting students see a test's results, and turning their misses into practice."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.changes import announce
from classroom.practice.models import Assignment, Work
from classroom.practice.spelling_tests.reading_aloud import finish_reading, hand_in, read
from classroom.progress import review
from classroom.progress.models import Activity, SpellingTest
from classroom.rewards.stars import count_released_words
from classroom.rosters.locks import lock_class_for_work


def release(assignment: Assignment) -> None:
    finish_reading(assignment)
    test = assignment.activity.test
    count_toward_status(test)
    set_practice(assignment)
    if test.earlier and assignment.whole_class:
        # Its work is done: from here on, review brings back the words that are still missed.
        Assignment.objects.filter(misses_of=test.earlier, closed_at=None).update(closed_at=timezone.now())
    announce("class", assignment.school_class_id)


def count_toward_status(test: SpellingTest) -> None:
    SpellingTest.objects.filter(pk=test.pk, released_at=None).update(released_at=timezone.now())
    test.refresh_from_db()
    student_ids = set(test.activity.attempts.values_list("student_id", flat=True))
    for student_id in student_ids:
        review.refresh_words(student_id, test.keys)
    count_released_words(student_ids)


@transaction.atomic
def set_practice(assignment: Assignment) -> None:
    """Give the practice to everyone who has finished with a miss. Call it again when more results are in."""
    lock_class_for_work(assignment.school_class_id)
    # The lock keeps two students who finish at once from making two.
    test = SpellingTest.objects.select_for_update(no_key=True).get(activity=assignment.activity_id)
    if test.earlier_id or not test.released_at:
        return
    finished = assignment.work.exclude(done_at=None).values("student")
    missed = test.activity.attempts.counted().filter(correct=False, student__in=finished)
    student_ids = set(missed.values_list("student_id", flat=True))
    practice = Assignment.objects.filter(misses_of=test).first()
    if practice is None and student_ids:
        practice = _new_practice(assignment, test)
    if practice:
        practice.work.filter(started_at=None).exclude(student__in=student_ids).delete()
        Work.objects.bulk_create(
            [Work(assignment=practice, student_id=pk) for pk in student_ids], ignore_conflicts=True
        )
        practice.activity.given_to.set(practice.work.values_list("student_id", flat=True))


def _new_practice(assignment: Assignment, test: SpellingTest) -> Assignment:
    activity = Activity.objects.create(
        school_class=assignment.school_class,
        title=_("Practice: %(deck)s") % {"deck": test.activity.deck_title},
        deck_id=test.activity.deck_id,
        deck_title=test.activity.deck_title,
        whole_class=False,
    )
    return Assignment.objects.create(
        school_class=assignment.school_class,
        activity=activity,
        misses_of=test,
        deck_kind=assignment.deck_kind,
        card_data=assignment.card_data,
        word_count=assignment.word_count,
        whole_class=False,
    )


def close(assignment: Assignment) -> None:
    """Whoever was part of the way through has handed in what they did, and gets their results."""
    read(assignment, 0)
    for drill in assignment.drills.filter(finished_at=None):
        hand_in(drill)
    set_practice(assignment)
