"""My words: a student's own report."""

from typing import Any

from django.utils import timezone

from classroom.progress import log, review
from classroom.progress.models import Status
from classroom.progress.reports import answers
from classroom.progress.reports.bases import FREE, REPEATED
from classroom.progress.reports.standings import status_counts
from classroom.rosters.models import Student

# A short list to work on, beside a longer one to be proud of.
KNOWN_SHOWN = 15
GROWING_SHOWN = 6
OWN_ANSWERS_SHOWN = 6


def show_own_words(student: Student) -> dict[str, Any]:
    """What the page draws."""
    now = timezone.now()
    secure = student.standings.filter(status=Status.SECURE).order_by("-misses", "key")
    known = list(secure.values_list("word", flat=True)[:KNOWN_SHOWN])
    growing = [word.entry for word in review.missed_words(student.pk)[:GROWING_SHOWN]]
    first_tries = student.attempts.released().counted().exclude(FREE.condition).exclude(REPEATED.condition)
    latest = answers.latest(first_tries, OWN_ANSWERS_SHOWN)

    # Having read a word here, a student is not recalling it for the next ten minutes.
    shown = [*known, *(entry.word for entry in growing)]
    shown += [text for answer in latest for text in (answer.attempt.word, answer.attempt.typed)]
    if shown:
        log.note_shown({student.pk: shown}, now)

    return {
        "counts": status_counts([student])[student.pk],
        "spelled_right": first_tries.filter(correct=True).count(),
        "known": known,
        "growing": growing,
        "latest": latest,
    }
