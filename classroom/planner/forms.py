"""What a teacher fills in to plan weeks."""

from datetime import date, timedelta
from typing import Any, cast

from django import forms
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import User
from classroom.planner.models import Plan, Week
from classroom.planner.schedule import SCHOOL_WEEKDAYS, WEEK, Step, monday_of
from classroom.practice.models import Assignment
from classroom.rosters.models import SchoolClass

MOST_WEEKS = 40
USUAL_WEEKS = 6
FURTHEST_AHEAD = timedelta(days=550)
LONGEST_HOLIDAY = timedelta(days=120)


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"), **options)

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and abs(value - timezone.localdate()) > FURTHEST_AHEAD:
            raise forms.ValidationError(_("That date is too far from today. Check the year."))


class StartField(DayField):
    """Any day stands for its week, and a weekend for the week after."""

    def clean(self, value: Any) -> date:
        day: date = super().clean(value)
        monday = monday_of(day) if day.weekday() in SCHOOL_WEEKDAYS else monday_of(day) + WEEK
        if monday + timedelta(days=4) < timezone.localdate():
            raise forms.ValidationError(_("That week is over. Choose this week or a later one."))
        return monday


def next_monday() -> date:
    """Today, on a Monday."""
    return monday_of(timezone.localdate() + timedelta(days=6))


class TermForm(forms.Form):
    start = StartField(label=_("First week"))
    weeks = forms.IntegerField(
        label=_("How many weeks"), min_value=1, max_value=MOST_WEEKS, initial=USUAL_WEEKS
    )


class HolidayForm(forms.Form):
    first = DayField(label=_("First day off"))
    last = DayField(label=_("Last day off"), required=False, help_text=_("Leave it empty for one day."))

    def clean(self) -> None:
        if self.errors:
            return
        first = self.cleaned_data["first"]
        last = self.cleaned_data["last"] = self.cleaned_data["last"] or first
        if last < first:
            self.add_error("last", _("The last day is before the first."))
        elif last - first > LONGEST_HOLIDAY:
            self.add_error(
                "last", _("A holiday can be %(days)d days at most.") % {"days": LONGEST_HOLIDAY.days}
            )


class RoutineForm(forms.Form):
    tests_given = forms.ChoiceField(
        label=_("How do you give tests?"), choices=Assignment.Given, widget=forms.RadioSelect
    )
    releases_results = forms.BooleanField(
        label=_("Release results for me"),
        required=False,
        help_text=_(
            "Students see their own marks once their whole group has handed in, or else the next day."
        ),
    )

    def __init__(self, plan: Plan, data: Any = None) -> None:
        settings = {"tests_given": plan.tests_given, "releases_results": plan.releases_results}
        super().__init__(data, initial=plan.routine | settings)
        self.plan = plan
        days = [*((weekday, WEEKDAYS[weekday]) for weekday in SCHOOL_WEEKDAYS), ("", _("Leave it out"))]
        for step in Step:
            self.fields[step.value] = forms.TypedChoiceField(
                label=step.label, choices=days, coerce=int, empty_value=None, required=False
            )

    @property
    def day_fields(self) -> list[forms.BoundField]:
        return [self[step] for step in Step.values]

    @property
    def days_in_words(self) -> list[tuple[object, object]]:
        """The saved routine: each step's name, and its day."""
        routine = self.plan.routine
        return [(step.label, WEEKDAYS[routine[step]]) for step in Step if step in routine]

    @property
    def routine(self) -> dict[str, int]:
        return {step: day for step in Step.values if (day := self.cleaned_data.get(step)) is not None}

    def clean(self) -> None:
        days = {step: day for step, day in self.routine.items() if step != Step.CHECK}
        first, final = days.pop(Step.FIRST_TEST, -1), days.pop(Step.FINAL_TEST, 5)
        if (first, final, days) == (-1, 5, {}):
            raise forms.ValidationError(_("Keep at least one step in the week."))
        if final <= first:
            self.add_error(Step.FINAL_TEST, _("The final test must be on a later day than the first."))
        for step, day in days.items():
            if not first < day < final:
                self.add_error(step, _("Choose a day after the first test and before the final test."))

    def apply_to(self, plan: Plan) -> None:
        plan.routine, plan.tests_given = self.routine, self.cleaned_data["tests_given"]
        plan.releases_results = self.cleaned_data["releases_results"]


class CopyForm(forms.Form):
    target = forms.ModelChoiceField(
        SchoolClass.objects.none(), label=_("Copy it to"), empty_label=None, widget=forms.RadioSelect
    )
    first_week = forms.ModelChoiceField(Week.objects.none(), label=_("From"), empty_label=None)
    start = StartField(label=_("Starting in the week of"))

    def __init__(self, teacher: User, plan: Plan, data: Any = None) -> None:
        others = teacher.classes.filter(archived_at=None).exclude(pk=plan.school_class_id)
        coming = plan.weeks.filter(monday__gte=next_monday()).first()
        start = coming.monday if coming else next_monday()
        super().__init__(data, initial={"target": others.first(), "first_week": coming, "start": start})
        self.has_targets = others.exists()
        cast("forms.ModelChoiceField[SchoolClass]", self.fields["target"]).queryset = others
        cast("forms.ModelChoiceField[Week]", self.fields["first_week"]).queryset = plan.weeks.all()
