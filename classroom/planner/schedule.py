"""On which days a week's steps fall, given the routine and the days off. Dates are the school's own."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
SCHOOL_WEEKDAYS = range(5)
# A test, a day to learn the words, and the test again.
FEWEST_SCHOOL_DAYS = 3
CHECK_AFTER = 4 * WEEK


class Step(models.TextChoices):
    FIRST_TEST = "first_test", _("First test")
    STUDY = "study", _("Study")
    GAME = "game", _("Game")
    FINAL_TEST = "final_test", _("Final test")
    CHECK = "check", _("Month-later check")


TESTS = (Step.FIRST_TEST, Step.FINAL_TEST, Step.CHECK)


def usual_routine() -> dict[str, int]:
    """The weekday of each step, where Monday is 0."""
    return {"first_test": 0, "study": 1, "game": 3, "final_test": 4, "check": 2}


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


class Window(NamedTuple):
    opens: date
    due: date
    # The last day on which it is on a student's home page.
    last: date


@dataclass(frozen=True)
class Calendar:
    routine: Mapping[str, int]
    days_off: Collection[date] = ()

    def is_school_day(self, day: date) -> bool:
        return day.weekday() in SCHOOL_WEEKDAYS and day not in self.days_off

    def school_day_from(self, day: date) -> date:
        while not self.is_school_day(day):
            day += DAY
        return day

    def school_days(self, monday: date) -> list[date]:
        return list(filter(self.is_school_day, (monday + weekday * DAY for weekday in SCHOOL_WEEKDAYS)))

    def has_room(self, monday: date) -> bool:
        return len(self.school_days(monday)) >= FEWEST_SCHOOL_DAYS

    def week_with_room_from(self, monday: date) -> date:
        while not self.has_room(monday):
            monday += WEEK
        return monday

    def windows(self, monday: date) -> dict[Step, Window]:
        """The routine's steps, in order, for the week that starts on this day."""
        days, sunday = self._days(monday), monday + 6 * DAY
        final = days.get(Step.FINAL_TEST)
        windows: dict[Step, Window] = {}
        for step, day in days.items():
            if step == Step.FIRST_TEST:
                # Whoever was away may catch up, for as long as that leaves them a day to study.
                windows[step] = Window(day, day, max(day, (final or monday + 4 * DAY) - 2 * DAY))
            elif step in TESTS:
                windows[step] = Window(day, day, self.school_day_from(day + DAY))
            else:
                windows[step] = Window(day, max(day, final or sunday), sunday)
        return windows

    def _days(self, monday: date) -> dict[Step, date]:
        wanted = {step: monday + self.routine[step] * DAY for step in Step if step in self.routine}
        # A finished week keeps its place even if it is marked as a holiday afterwards.
        free = self.school_days(monday) or [monday]
        first, final = wanted.get(Step.FIRST_TEST), wanted.get(Step.FINAL_TEST)
        days = {}
        if final:
            days[Step.FINAL_TEST] = max((day for day in free if day <= final), default=free[-1])
            free = [day for day in free if day < days[Step.FINAL_TEST]] or free[:1]
        if first:
            days[Step.FIRST_TEST] = _on_or_after(first, free[:-1] or free)
            free = [day for day in free if day > days[Step.FIRST_TEST]] or free
        for step in wanted.keys() & {Step.STUDY, Step.GAME}:
            days[step] = _on_or_after(wanted[step], free)
        if check := wanted.get(Step.CHECK):
            days[Step.CHECK] = self.school_day_from(check + CHECK_AFTER)
        return {step: days[step] for step in wanted}


def _on_or_after(wanted: date, free: list[date]) -> date:
    return next((day for day in free if day >= wanted), free[-1])
