"""Scores over time, by the school's days, weeks or months, and where they fall on a chart."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from django.db.models import QuerySet, Value
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import dates
from classroom.progress.mastery import start_of
from classroom.progress.models import Attempt
from classroom.progress.reports.bases import Basis
from classroom.progress.reports.score import Score, total
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.words import RIGHT_AND_TRIES
from decks.spelling import letter_sequences

MOST_DAYS = 21
MOST_WEEKS = 26
SHARE_WITH_A_SPELLING = 0.9
_SEQUENCE_COLUMNS = ("key", "typed", "correct", "didnt_know", "kind")


class Point(NamedTuple):
    label: str
    score: Score
    students: int
    # Percentages of the chart's width and height.
    x: str
    y: str
    # Partial credit: the correct letter sequences, and their height on the chart.
    sequences: Score = Score()
    sequences_y: str = ""


@dataclass
class Chart:
    unit: str
    points: list[Point]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))

    @property
    def sequence_points(self) -> list[Point]:
        return [point for point in self.points if point.sequences]

    @property
    def sequence_segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.sequence_points))

    def without_thin_points(self) -> "Chart":
        """For a chart that is shown without its counts."""
        return Chart(self.unit, [point for point in self.points if point.score.earns_a_percentage])


class Trend:
    def __init__(self, selection: Selection, basis: Basis) -> None:
        moments = [at for row in selection.totals for at in (row.first, row.last) if at] or [timezone.now()]
        self.unit, self._starts, self._write = _periods(
            *map(timezone.localdate, (min(moments), max(moments)))
        )
        self._accent = selection.school_class.accent
        self._edges = [start_of(day, timezone.get_current_timezone()) for day in self._starts]
        self._attempts = selection.counted(basis)
        self._scores: dict[int, dict[int, Score]] = defaultdict(dict)
        # A query for each period reads the index in order. One that grouped by period would sort every row.
        first, *others = (
            self._in_period(number)
            .values_list("student_id")
            .annotate(period=Value(number), **RIGHT_AND_TRIES)
            for number in range(len(self._edges))
        )
        for student, period, right, tries in first.union(*others, all=True):
            self._scores[period][student] = Score(right, tries)

    def _in_period(self, number: int) -> QuerySet[Attempt]:
        bounds = zip(("at__gte", "at__lt"), self._edges[number : number + 2], strict=False)
        return self._attempts.filter(**dict(bounds))

    @cached_property
    def _labels(self) -> list[str]:
        return [self._write(day, self._accent) for day in self._starts]

    def chart(self, student_id: int | None = None) -> Chart:
        """A period with no tries has no point."""
        points = []
        for period, by_student in sorted(self._scores.items()):
            scores = [score for pk, score in by_student.items() if student_id in (None, pk)]
            if score := total(scores):
                x = 100 * (period + 0.5) / len(self._starts)
                points.append(Point(self._labels[period], score, len(scores), f"{x:.1f}%", _height(score)))
        return Chart(self.unit, points)

    def chart_with_letter_sequences(self) -> Chart:
        credit: dict[int, list[tuple[int, int] | None]] = defaultdict(list)
        for at, *attempt in self._attempts.values_list("at", *_SEQUENCE_COLUMNS):
            credit[bisect_right(self._edges, at) - 1].append(_sequences_in(*attempt))
        points = []
        for period, point in zip(sorted(self._scores), self.chart().points, strict=True):
            known = [one for one in credit[period] if one]
            score = Score(sum(right for right, _all in known), sum(possible for _right, possible in known))
            # Only misses can lack a spelling, so leaving many out would flatter the student.
            if score and len(known) >= SHARE_WITH_A_SPELLING * len(credit[period]):
                point = point._replace(sequences=score, sequences_y=_height(score))
            points.append(point)
        return Chart(self.unit, points)


def _height(score: Score) -> str:
    return f"{100 - 100 * score.right / score.tries:.1f}%"


@lru_cache(maxsize=8192)
def _sequences_in(key: str, typed: str, correct: bool, didnt_know: bool, kind: str) -> tuple[int, int] | None:
    """By the mark in force. None for a miss that has no misspelling to score."""
    if correct:
        return letter_sequences(key, key)
    return letter_sequences(key, typed) if didnt_know or (typed and kind != "right") else None


def _periods(first: date, last: date) -> tuple[str, list[date], Callable[[date, str], str]]:
    """The periods' name, their first days, and how to write those."""
    if (days := (last - first).days + 1) <= MOST_DAYS:
        return _("Day"), [first + timedelta(days=n) for n in range(days)], dates.day
    monday = first - timedelta(days=first.weekday())
    if (weeks := (last - monday).days // 7 + 1) <= MOST_WEEKS:
        return _("Week starting"), [monday + timedelta(weeks=n) for n in range(weeks)], dates.day
    months = range(first.year * 12 + first.month - 1, last.year * 12 + last.month)
    return _("Month"), [date(month // 12, month % 12 + 1, 1) for month in months], dates.month
