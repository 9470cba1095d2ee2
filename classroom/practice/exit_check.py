"""The few words that end a session."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from classroom.practice.choosing import Pick, deck_words, without_twins
from classroom.practice.drills import accent_of, create_drill, take_turn
from classroom.practice.models import MOST_WORDS, USUAL_WORDS, Drill
from classroom.progress.log import just_seen
from classroom.progress.models import Activity, Attempt
from classroom.progress.review import missed_words
from classroom.rosters.models import Student
from decks.cards import Card, Kind


def start_exit_check(
    student: Student, activity: Activity, kind: Kind, cards: Sequence[Card], count: int = USUAL_WORDS
) -> Drill:
    """The student's one exit check for this session. With no words to ask, it is finished at once."""
    drills = student.drills.filter(activity=activity)
    if drill := drills.first():
        return drill
    # Chosen before the transaction, because on SQLite that holds up every table's moves.
    picks = _choose(student, cards, min(count, MOST_WORDS))
    with transaction.atomic():
        take_turn(student)
        return drills.first() or create_drill(student, Attempt.Source.EXIT_CHECK, picks, activity)


def finished_students(activity_id: int) -> set[int]:
    drills = Drill.objects.filter(activity_id=activity_id, source=Attempt.Source.EXIT_CHECK)
    return set(drills.exclude(finished_at=None).values_list("student_id", flat=True))


def _choose(student: Student, cards: Sequence[Card], count: int) -> list[Pick]:
    """Up to half are the student's own misses, and more if the deck runs short. Words just seen come last."""
    seen = just_seen(student.pk, timezone.now())
    misses = [Pick(miss.word, miss.card, is_own=True) for miss in missed_words(student.pk)]
    misses.sort(key=lambda pick: pick.key in seen)
    ranked = [*misses[: count // 2], *deck_words(cards), *misses[count // 2 :]]
    return without_twins(sorted(ranked, key=lambda pick: pick.key in seen), count, accent_of(student))
