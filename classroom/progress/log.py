"""The one way into the attempt log."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any, cast

import msgspec
from django.db import transaction

from classroom.progress import review
from classroom.progress.models import (
    LONGEST_PROMPT,
    LONGEST_TYPED,
    LONGEST_WORD,
    Activity,
    Attempt,
    Sighting,
    Unanswered,
)
from classroom.rosters.models import Student
from decks.cards import Accent, HomophoneSet
from decks.spelling import Verdict, judge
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
    deck_id: int | None = None,
    didnt_know: bool = False,
    other_word: bool = False,
) -> Attempt:
    """Mark and store what a student typed. The deck is the activity's, unless `deck_id` names another."""
    class_id, accent = Student.objects.values_list("school_class", "school_class__accent").get(pk=student_id)
    twins = [twin for twin in card.spellings if twin != word]
    verdict = judge(word, typed, twins, cast(Accent, accent)) if typed else Verdict(False, "")
    if source == Attempt.Source.PLACEMENT:
        evidence = Attempt.Evidence.PLACEMENT
    elif evidence == Attempt.Evidence.RECALLED:
        on_screen = source != Attempt.Source.PAPER
        if aid != Attempt.Aid.RETRY and on_screen and normalise(word) in just_seen(student_id, at):
            aid = Attempt.Aid.JUST_SEEN
        if aid not in ("", Attempt.Aid.TILES):
            evidence = Attempt.Evidence.AIDED
    attempt = Attempt.objects.create(
        student_id=student_id,
        school_class_id=class_id,
        deck_id=deck_id or _deck_of(activity_id),
        activity_id=activity_id,
        source=source,
        at=at,
        word=word,
        card=msgspec.to_builtins(card),
        prompt=_storable(prompt, LONGEST_PROMPT),
        typed=_storable(typed, LONGEST_TYPED),
        didnt_know=didnt_know,
        other_word=other_word,
        voided=other_word,
        evidence=evidence,
        aid=aid,
        **columns_for(verdict),
    )
    review.refresh(student_id, attempt.key)
    return attempt


def columns_for(verdict: Verdict) -> dict[str, Any]:
    """What an attempt keeps of its verdict. Code that adds attempts in bulk uses it too."""
    return {
        "correct": verdict.correct,
        "kind": verdict.kind,
        "pattern": verdict.pattern,
        "known_features": " ".join(verdict.known),
        "missed_features": " ".join(verdict.features),
    }


def record_unanswered(
    student_id: int, reason: Unanswered.Reason, *, activity_id: int | None, at: datetime, word: str = ""
) -> None:
    Unanswered.objects.create(
        student_id=student_id,
        deck_id=_deck_of(activity_id),
        activity_id=activity_id,
        at=at,
        reason=reason,
        key=normalise(word)[:LONGEST_WORD],
    )


def deck_last_asked_from(student_id: int, word: str) -> int | None:
    """A word that comes back for review still belongs to the deck in which the student met it."""
    earlier = Attempt.objects.filter(student_id=student_id, key=normalise(word)).exclude(deck=None)
    return earlier.order_by("at").values_list("deck", flat=True).last()


def _deck_of(activity_id: int | None) -> int | None:
    if activity_id is None:
        return None
    return Activity.objects.filter(pk=activity_id).values_list("deck", flat=True).first()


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
