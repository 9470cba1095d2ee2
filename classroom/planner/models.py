"""A class's plan: its weeks, each group's list in each, and the work that has been set from them."""

from datetime import date, timedelta
from functools import cached_property
from typing import Any, cast
from zoneinfo import ZoneInfo

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from classroom.planner.schedule import Calendar, Step, Window, usual_routine
from classroom.practice.models import Assignment
from classroom.progress.models import LoggedDeck
from classroom.rosters.models import Group, SchoolClass
from decks.cards import CARD_TYPES, Kind
from decks.models import Deck


class Plan(models.Model):
    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="term_plan")
    # The weekday of each `Step` that the class does.
    routine = models.JSONField(default=usual_routine)
    tests_given = models.CharField(max_length=10, choices=Assignment.Given, default=Assignment.Given.DEVICE)
    releases_results = models.BooleanField(default=True)
    # A digest of all that the work depended on when it was last brought up to date.
    settled_for = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"Plan {self.pk}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.school_class.school.time_zone)

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.routine, {day for holiday in self.holidays.all() for day in holiday.days})

    def forget_calendar(self) -> None:
        """For when the routine or the holidays have changed."""
        self.__dict__.pop("calendar", None)


class Holiday(models.Model):
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="holidays")
    first = models.DateField()
    last = models.DateField()

    class Meta:
        ordering = ["first", "pk"]

    def __str__(self) -> str:
        return f"{self.first} to {self.last}"

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(days=count) for count in range((self.last - self.first).days + 1)]


class Week(models.Model):
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="weeks")
    number = models.PositiveSmallIntegerField()
    monday = models.DateField()
    # The start of its term. When earlier weeks are taken out, it moves up no further than this.
    not_before = models.DateField()

    class Meta:
        ordering = ["number", "pk"]

    def __str__(self) -> str:
        return f"Week {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("planner:week", args=[self.pk])

    @property
    def friday(self) -> date:
        return self.monday + timedelta(days=4)

    @property
    def windows(self) -> dict[Step, Window]:
        return self.plan.calendar.windows(self.monday)


class WeekList(models.Model):
    """One group's words for one week."""

    week = models.ForeignKey(Week, models.CASCADE, related_name="lists")
    # Empty if the list is for the whole class, or if its group has been deleted.
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+")
    whole_class = models.BooleanField(default=False)
    deck = models.ForeignKey(LoggedDeck, models.SET_NULL, null=True, related_name="+")
    # For a deck that is too long for one week: the places of this part's first card, and of the next part's.
    first_card = models.PositiveSmallIntegerField(default=0)
    end_card = models.PositiveSmallIntegerField(null=True)
    # For teachers only: it may name a grade or a level.
    title = models.CharField(max_length=120)
    deck_kind = models.CharField(max_length=12, choices=Deck.KINDS)
    # A copy, which is taken again when the list's first work is set and then stays as it is.
    card_data = models.JSONField()

    class Meta:
        ordering = ["group__position", "pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def source(self) -> Deck | None:
        """None if it has been deleted."""
        return self.deck.deck if self.deck else None

    def cards(self) -> list[Any]:
        return [msgspec.convert(data, CARD_TYPES[cast(Kind, self.deck_kind)]) for data in self.card_data]


class PlannedWork(models.Model):
    """A step of a list whose day has come, and the assignment that was made for it."""

    week_list = models.ForeignKey(WeekList, models.CASCADE, related_name="steps")
    step = models.CharField(max_length=12, choices=Step)
    # Empty once the teacher has deleted it, so that it is not set again.
    assignment = models.OneToOneField(Assignment, models.SET_NULL, null=True, related_name="planned")
    # The plan's own due day. A date that the teacher gives the assignment stands until this changes.
    due_on = models.DateField()
    # The plan closes work once. If the teacher opens it again, it stays open.
    was_closed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["week_list", "step"], name="one_of_each_step")]

    def __str__(self) -> str:
        return f"Planned work {self.pk}"
