"""A page to send home for each child."""

import re
from typing import Any, NamedTuple

from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber

from classroom.progress import review
from classroom.progress.mastery import RULES
from classroom.progress.models import Standing, Status
from classroom.progress.reports.bases import AIDED, UNAIDED
from classroom.progress.reports.score import Score
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.standings import status_counts
from classroom.progress.reports.trend import Chart, Trend
from classroom.rosters.models import Student
from decks.cards import Word

# As many as are sure to fit on one page.
SECURE_WORDS = 10
PRACTICE_WORDS = 6


class Letter(NamedTuple):
    student: Student
    unaided: Score
    aided: Score
    chart: Chart
    # Each status's name, its number of words and its rule. Empty if there are no words.
    tallies: list[tuple[str, int, str]]
    secure: list[str]
    practice: list[Word]


def letters(selection: Selection) -> list[Letter]:
    """Nothing that a child typed is printed, since it could be anyone's name."""
    students = selection.students
    trend = Trend(selection, UNAIDED)
    counts = status_counts(students)
    secure = _first_of_each(
        Standing.objects.filter(status=Status.SECURE).order_by("-misses", "key"), students, SECURE_WORDS
    )
    practice = _first_of_each(review.unsettled(), students, PRACTICE_WORDS)
    names = {name for pair in selection.school_class.students.values_list("first", "last") for name in pair}
    everyone = _capitalised(" ".join(names).title()) | _capitalised(" ".join(names))
    statuses = [(status.value, str(status.label), str(rule)) for status, rule in RULES.items()]

    found = []
    for student, scores, _first, _last in selection.totals:
        # A teacher's own cards may use classmates' names, as words or in their meanings.
        others = everyone - _capitalised(f"{student.full_name} {student.full_name.title()}")
        known = counts[student.pk]
        found.append(
            Letter(
                student,
                scores[UNAIDED.key],
                scores[AIDED.key],
                trend.chart(student.pk),
                [(label, known[status], rule) for status, label, rule in statuses if known],
                [entry.word for entry in _without(others, secure[student.pk])],
                _without(others, practice[student.pk]),
            )
        )
    return found


def _first_of_each(
    standings: QuerySet[Standing], students: list[Student], most: int
) -> dict[int, list[Word]]:
    order: list[Any] = list(standings.query.order_by)
    place = Window(RowNumber(), partition_by=F("student_id"), order_by=order)
    firsts = standings.filter(student__in=students).annotate(place=place).filter(place__lte=most)
    chosen = standings.filter(pk__in=firsts.order_by().values("pk"))
    words: dict[int, list[Word]] = {student.pk: [] for student in students}
    for student, word, card in chosen.values_list("student_id", "word", review.CARD_TEXT):
        words[student].append(review.review_word(word, card).entry)
    return words


def _without(names: set[str], words: list[Word]) -> list[Word]:
    return [
        Word(entry.word, "" if names & _capitalised(entry.meaning) else entry.meaning)
        for entry in words
        if not names & _capitalised(entry.word)
    ]


def _capitalised(text: str) -> set[str]:
    return {word for word in re.findall(r"\w{2,}", text) if word[0].isupper()}
