"""Which attempts a report is about, and each student's totals among them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from django.db.models import Count, Max, Min, Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from classroom.progress.mastery import start_of
from classroom.progress.models import Activity, Attempt
from classroom.progress.reports.bases import BASES, UNAIDED, Basis
from classroom.progress.reports.score import Score, total
from classroom.rosters.models import SchoolClass, Student


class Totals(NamedTuple):
    student: Student
    # By the key of a basis.
    scores: dict[str, Score]
    first: datetime | None = None
    last: datetime | None = None


@dataclass
class Selection:
    """Days are those of the current time zone, which the guards set to the school's."""

    school_class: SchoolClass
    student: Student | None = None
    start: date | None = None
    end: date | None = None
    deck: str = ""
    activity: Activity | None = None
    show: str = ""

    @cached_property
    def students(self) -> list[Student]:
        return [self.student] if self.student else list(self.school_class.roll())

    def logged(self) -> QuerySet[Attempt]:
        """Every sort of attempt, voided ones too."""
        attempts = Attempt.objects.filter(student_id__in=[student.pk for student in self.students])
        zone = timezone.get_current_timezone()
        if self.start:
            attempts = attempts.filter(at__gte=start_of(self.start, zone))
        if self.end:
            attempts = attempts.filter(at__lt=start_of(self.end + timedelta(days=1), zone))
        if self.deck:
            attempts = attempts.filter(activity__in=Activity.objects.filter(deck_title=self.deck))
        if self.activity:
            attempts = attempts.filter(activity=self.activity)
        return attempts

    def counted(self, basis: Basis | None = None) -> QuerySet[Attempt]:
        return self.logged().filter((basis or self.basis).condition, voided=False)

    @cached_property
    def totals(self) -> list[Totals]:
        """A row for every student, with or without attempts."""
        counts = {}
        for key, basis in BASES.items():
            counts[f"{key}_right"] = Count("at", filter=basis.condition & Q(correct=True))
            counts[f"{key}_tries"] = Count("at", filter=basis.condition)
        grouped = self.logged().filter(voided=False).values("student_id")
        rows = {row["student_id"]: row for row in grouped.annotate(first=Min("at"), last=Max("at"), **counts)}
        totals = []
        for student in self.students:
            row = rows.get(student.pk) or dict.fromkeys(counts, 0)
            scores = {key: Score(row[f"{key}_right"], row[f"{key}_tries"]) for key in BASES}
            totals.append(Totals(student, scores, row.get("first"), row.get("last")))
        return totals

    def scores(self, basis: Basis) -> list[Score]:
        return [row.scores[basis.key] for row in self.totals]

    @cached_property
    def by_basis(self) -> list[tuple[Basis, Score]]:
        """The sorts of attempt that there are, with the score of each."""
        return [(basis, score) for basis in BASES.values() if (score := total(self.scores(basis)))]

    @cached_property
    def basis(self) -> Basis:
        """The sort that was asked for, or else the best evidence that there is."""
        if self.show:
            return BASES[self.show]
        return self.by_basis[0][0] if self.by_basis else UNAIDED

    @cached_property
    def query(self) -> str:
        """The filters as a query string. Links add the student themselves."""
        activity = self.activity and self.activity.pk
        filters = {"start": self.start, "end": self.end, "deck": self.deck, "activity": activity}
        return urlencode({name: value for name, value in (filters | {"show": self.show}).items() if value})

    @property
    def is_filtered(self) -> bool:
        return bool(self.start or self.end or self.deck or self.activity)

    @property
    def description(self) -> str:
        parts = [self.activity.title if self.activity else "", self.deck, self.dates]
        return " · ".join(filter(None, parts)) or _("All work so far")

    @property
    def dates(self) -> str:
        parts = []
        if self.start:
            parts.append(_("From %(day)s") % {"day": date_format(self.start)})
        if self.end:
            parts.append(_("Up to %(day)s") % {"day": date_format(self.end)})
        return " · ".join(parts)
