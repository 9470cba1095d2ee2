"""Attempts one by one, exactly as typed."""

from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

from classroom.progress.models import Attempt, Mark
from classroom.progress.reports.bases import FREE
from classroom.progress.reports.selection import Selection
from decks.spelling import KINDS, PATTERNS, Advice, differences

ANSWERS_A_PAGE = 30
NEWEST_FIRST = ("-at", "-pk")


class Answer(NamedTuple):
    attempt: Attempt

    @property
    def runs(self) -> tuple[tuple[str, bool], ...]:
        return differences(self.attempt.word, self.attempt.typed)

    @property
    def kind(self) -> Advice | None:
        return None if self.attempt.correct or self.attempt.kind == "right" else KINDS[self.attempt.kind]

    @property
    def pattern(self) -> Advice | None:
        return PATTERNS.get(self.attempt.pattern) if self.kind else None

    @property
    def other_marks(self) -> list[Mark]:
        return [mark for mark in Mark if mark != self.attempt.mark]


def spelled(selection: Selection) -> QuerySet[Attempt]:
    return selection.logged().exclude(FREE.condition)


def written_freely(selection: Selection) -> QuerySet[Attempt]:
    return selection.logged().filter(FREE.condition)


def latest(attempts: QuerySet[Attempt], most: int) -> list[Answer]:
    return _load(list(attempts.order_by(*NEWEST_FIRST).values_list("pk", flat=True)[:most]))


def page_of(attempts: QuerySet[Attempt], number: str | None) -> "tuple[Page[int], list[Answer]]":
    # Only ids are sorted, which the index can do alone.
    ids = attempts.order_by(*NEWEST_FIRST).values_list("pk", flat=True)
    page = Paginator(ids, ANSWERS_A_PAGE).get_page(number)
    return page, _load(list(page))


def _load(ids: list[int]) -> list[Answer]:
    attempts = Attempt.objects.filter(pk__in=ids).select_related("student", "activity").defer("card")
    return list(map(Answer, attempts.prefetch_related("changes__teacher").order_by(*NEWEST_FIRST)))
