"""The one way into the attempt log."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

import msgspec
from django.db import transaction

from classroom.progress import review
from classroom.progress.models import LONGEST_PROMPT, LONGEST_TYPED, Attempt, Sighting
from decks.cards import HomophoneSet
from decks.spelling import judge
from decks.text import normalise

JUST_SEEN = timedelta(minutes=10)
SIGHTINGS_KEPT = timedelta(hours=1)


@transaction.atomic(savepoint=False)
def record(
    student_id: int,
    *,
    word: str,
    card: HomophoneSet,
    typed: str,
    prompt: str,
    source: Attempt.Source,
    activity_id: int | None,
    at: datetime,
    evidence: str = Attempt.Evidence.RECALLED,
    aid: str = "",
) -> Attempt:
    """Mark and store what a student typed. Recall counts as aided after an aid or a recent sight."""
    verdict = judge(word, typed, [twin for twin in card.spellings if twin != word])
    if evidence == Attempt.Evidence.RECALLED:
        if not aid and normalise(word) in just_seen(student_id, at):
            aid = Attempt.Aid.JUST_SEEN
        if aid:
            evidence = Attempt.Evidence.AIDED
    attempt = Attempt.objects.create(
        student_id=student_id,
        activity_id=activity_id,
        source=source,
        at=at,
        word=word,
        card=msgspec.to_builtins(card),
        prompt=_storable(prompt, LONGEST_PROMPT),
        typed=_storable(typed, LONGEST_TYPED),
        correct=verdict.correct,
        kind=verdict.kind,
        pattern=verdict.pattern,
        evidence=evidence,
        aid=aid,
    )
    review.refresh(student_id, attempt.key)
    return attempt


def _storable(text: str, longest: int) -> str:
    """PostgreSQL refuses a NUL or an overlong value, and that would undo the student's move."""
    return text[:longest].replace("\0", "\ufffd")


def note_shown(words_by_student: Mapping[int, Iterable[str]], at: datetime) -> None:
    Sighting.objects.filter(student_id__in=list(words_by_student), at__lt=at - SIGHTINGS_KEPT).delete()
    Sighting.objects.bulk_create(
        Sighting(student_id=student_id, words=sorted({normalise(word) for word in words}), at=at)
        for student_id, words in words_by_student.items()
    )


def just_seen(student_id: int, now: datetime) -> set[str]:
    sightings = Sighting.objects.filter(student_id=student_id, at__range=(now - JUST_SEEN, now))
    return {word for words in sightings.values_list("words", flat=True) for word in words}
