"""Scores over time, by the school's days, weeks or months, and where they fall on a chart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from django.db.models import Case, Expression, Value, When
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from classroom.progress.mastery import start_of
from classroom.progress.reports.bases import Basis
from classroom.progress.reports.score import Score, total
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.words import RIGHT_AND_TRIES

MOST_DAYS = 21
MOST_WEEKS = 26


class Point(NamedTuple):
    label: str
    score: Score
    students: int
    # Percentages of the chart's width and height.
    x: str
    y: str


@dataclass
class Chart:
    unit: str
    points: list[Point]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))

    def without_thin_points(self) -> "Chart":
        """For a chart that is shown without its counts."""
        return Chart(self.unit, [point for point in self.points if point.score.earns_a_percentage])


class Trend:
    def __init__(self, selection: Selection, basis: Basis) -> None:
        moments = [at for row in selection.totals for at in (row.first, row.last) if at] or [timezone.now()]
        self.unit, self._starts, self._format = _periods(
            *map(timezone.localdate, (min(moments), max(moments)))
        )
        edges = [start_of(day, timezone.get_current_timezone()) for day in self._starts]
        rows = selection.counted(basis).annotate(period=_period_number(edges, 0, len(edges)))
        self._scores: dict[int, dict[int, Score]] = defaultdict(dict)
        for student, period, right, tries in rows.values_list("student_id", "period").annotate(
            **RIGHT_AND_TRIES
        ):
            self._scores[period][student] = Score(right, tries)

    @cached_property
    def _labels(self) -> list[str]:
        return [date_format(day, self._format) for day in self._starts]

    def chart(self, student_id: int | None = None) -> Chart:
        """A period with no tries has no point."""
        points = []
        for period, by_student in sorted(self._scores.items()):
            scores = [score for pk, score in by_student.items() if student_id in (None, pk)]
            if score := total(scores):
                x = 100 * (period + 0.5) / len(self._starts)
                y = 100 - 100 * score.right / score.tries
                points.append(Point(self._labels[period], score, len(scores), f"{x:.1f}%", f"{y:.1f}%"))
        return Chart(self.unit, points)


def _periods(first: date, last: date) -> tuple[str, list[date], str]:
    """The periods' name, their first days, and how to write those."""
    if (days := (last - first).days + 1) <= MOST_DAYS:
        return _("Day"), [first + timedelta(days=n) for n in range(days)], "M j"
    monday = first - timedelta(days=first.weekday())
    if (weeks := (last - monday).days // 7 + 1) <= MOST_WEEKS:
        return _("Week starting"), [monday + timedelta(weeks=n) for n in range(weeks)], "M j"
    months = range(first.year * 12 + first.month - 1, last.year * 12 + last.month)
    return _("Month"), [date(month // 12, month % 12 + 1, 1) for month in months], "M Y"


def _period_number(edges: Sequence[datetime], low: int, high: int) -> Expression:
    """A binary search in SQL. Django's date functions would call Python for each row on SQLite."""
    if high - low == 1:
        return Value(low)
    middle = (low + high) // 2
    earlier = When(at__lt=edges[middle], then=_period_number(edges, low, middle))
    return Case(earlier, default=_period_number(edges, middle, high))
