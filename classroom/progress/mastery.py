"""One student's history with one word, turned into a status and a date for review."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from fsrs import Card, Rating, Scheduler

from classroom.progress.models import Attempt, Status

# As long as a word counts as just seen, so that asking a missed word again is a real test.
AFTER_A_MISS = timedelta(minutes=10)
LONGEST_AIDED_REST_DAYS = 8
DAYS_THAT_COUNT = 3

RULES = {
    Status.NEEDS_HELP: _("Missed on at least two of the last three days it was asked."),
    Status.LEARNING: _("Asked on two days or more, and neither secure nor needing help."),
    Status.SECURE: _("Right on each of the last three days it was asked."),
    Status.TOO_EARLY: _("Asked on fewer than two days."),
}

# No fuzzing: the same log must always give the same dates.
_scheduler = Scheduler(
    learning_steps=[AFTER_A_MISS], relearning_steps=[AFTER_A_MISS], maximum_interval=365, enable_fuzzing=False
)


class Try(NamedTuple):
    at: datetime
    correct: bool
    evidence: str


def status_of(history: Sequence[Try], zone: tzinfo) -> Status:
    """Only unaided tries count, and a day is right only if all of its tries were. Oldest try first."""
    days: dict[date, bool] = {}
    for at, correct, evidence in history:
        if evidence == Attempt.Evidence.RECALLED:
            day = at.astimezone(zone).date()
            days[day] = days.get(day, True) and correct
    latest = list(days.values())[-DAYS_THAT_COUNT:]
    if len(latest) < 2:
        return Status.TOO_EARLY
    if latest.count(False) >= 2:
        return Status.NEEDS_HELP
    return Status.SECURE if latest.count(True) == DAYS_THAT_COUNT else Status.LEARNING


def next_review(history: Sequence[Try], zone: tzinfo) -> datetime | None:
    """Any miss brings the word back, and only unaided recall strengthens the memory. Oldest try first."""
    # Given an id and a date, the library neither sleeps nor reads the clock.
    memory = Card(card_id=0, due=history[0].at)
    due = missed_on = None
    rest = 1
    for at, correct, evidence in history:
        day = at.astimezone(zone).date()
        # FSRS counts whole spans of 24 hours, so by the clock a try a minute earlier would lose a day.
        school_day = start_of(day, UTC)
        if not correct:
            # A miss and its failed retries are one lapse.
            if day != missed_on:
                memory, _log = _scheduler.review_card(memory, Rating.Again, school_day)
            due, missed_on, rest = at + AFTER_A_MISS, day, 1
        elif evidence == Attempt.Evidence.RECALLED:
            memory, _log = _scheduler.review_card(memory, Rating.Good, school_day)
            due = start_of(day + timedelta(days=max(1, (memory.due - school_day).days)), zone)
        elif evidence == Attempt.Evidence.AIDED and (due is None or due <= at):
            # Without a rest, a student who studies just before each review could never clear their list.
            due = start_of(day + timedelta(days=rest), zone)
            rest = min(rest * 2, LONGEST_AIDED_REST_DAYS)
    return due


def start_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)
