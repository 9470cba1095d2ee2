"""Words by status. Status draws on a student's whole history, whatever a report's filters."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from django.db.models import Count

from classroom.progress.mastery import RULES
from classroom.progress.models import Standing, Status
from classroom.progress.review import WORST_FIRST
from classroom.rosters.models import Student


class Shelf(NamedTuple):
    status: Status
    rule: str
    # Each has `key`, `word`, `right` and `tries`.
    words: list[Any]


def status_counts(students: list[Student]) -> dict[int, Counter[str]]:
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    rows = Standing.objects.filter(student__in=students).values_list("student_id", "status")
    for student, status, words in rows.annotate(words=Count("status")):
        counts[student][status] = words
    return counts


def shelves(student: Student) -> list[Shelf]:
    standings = student.standings.order_by(*WORST_FIRST)
    words = standings.values_list("status", "key", "word", "right", "tries", named=True)
    return [
        Shelf(status, str(RULES[status]), [word for word in words if word.status == status])
        for status in Status
    ]
