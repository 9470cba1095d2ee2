"""A class's plan as a whole: its weeks, routine and holidays."""

from typing import NamedTuple

from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import User
from classroom.accounts.pages import posted
from classroom.planner import editing
from classroom.planner.forms import CopyForm, HolidayForm, RoutineForm, TermForm, next_monday
from classroom.planner.keeping_up import changing_plan, keep_up, unreleased_tests
from classroom.planner.list_form import ListForm
from classroom.planner.membership import list_for_group
from classroom.planner.models import Holiday, Plan, Week, WeekList
from classroom.planner.schedule import WEEK, monday_of
from classroom.planner.status import name_of
from classroom.planner.views.shared import open_class_or_404, plan_or_404
from classroom.practice.spelling_tests import releasing
from classroom.rosters.access import class_or_404
from classroom.rosters.models import Group

MOST_HOLIDAYS = 200


class WeekRow(NamedTuple):
    week: Week
    # Each group's name, and its list's title.
    lists: list[tuple[str, str]]
    is_now: bool
    # Those that fall after the week before it, up to its own Friday.
    holidays: list[Holiday]


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def plan(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    """A POST adds a holiday."""
    school_class = (open_class_or_404 if request.method == "POST" else class_or_404)(teacher, class_id)
    plan = keep_up(school_class)
    if plan is None or not plan.weeks.exists():
        if school_class.archived_at:
            return render(request, "planner/plan.html", {"school_class": school_class})
        return redirect("planner:add_weeks", class_id)
    form = HolidayForm(posted(request))
    if form.is_valid() and plan.holidays.count() >= MOST_HOLIDAYS:
        form.add_error(None, _("A plan can have %(most)d holidays at most.") % {"most": MOST_HOLIDAYS})
    if form.is_valid():
        with changing_plan(school_class) as plan:
            editing.add_holiday(plan, **form.cleaned_data)
        messages.success(request, _("Those days are left out, and the weeks have moved to fit."))
        return redirect("planner:plan", class_id)
    rows, monday = _rows_of(plan), monday_of(plan.today())
    context = {
        "school_class": school_class,
        "plan": plan,
        "past": [row for row in rows if row.week.monday < monday - WEEK],
        "coming": [row for row in rows if row.week.monday >= monday - WEEK],
        "holidays": plan.holidays.filter(last__gte=monday - WEEK),
        "form": form,
        "routine": RoutineForm(plan).days_in_words,
    }
    return render(request, "planner/plan.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def add_weeks(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = open_class_or_404(teacher, class_id)
    last = Week.objects.filter(plan__school_class=school_class).last()
    start = max(next_monday(), last.monday + WEEK) if last else next_monday()
    term, sources = (
        TermForm(posted(request), initial={"start": start}),
        ListForm(teacher, school_class, posted(request)),
    )
    if term.is_valid() and last and term.cleaned_data["start"] <= last.monday:
        term.add_error("start", _("The plan already has that week. Choose one after its last."))
    if term.is_valid() and sources.is_valid():
        lists = sources.lists(term.cleaned_data["weeks"])
        if not sources.errors:
            count = max(map(len, lists.values()))
            with changing_plan(school_class) as plan:
                # The same form sent twice at once finds the first one's weeks here.
                if plan.weeks.last() == last:
                    editing.add_weeks(plan, term.cleaned_data["start"], lists)
            _say_planned(request, count, term.cleaned_data["weeks"])
            for group, own in lists.items():
                if group and len(own) < count:
                    _say_run_out(request, plan, group, after=(last.number if last else 0) + len(own))
            return redirect("planner:plan", class_id)
    routine = RoutineForm(last.plan if last else Plan()).days_in_words
    context = {
        "school_class": school_class,
        "term": term,
        "sources": sources,
        "last": last,
        "routine": routine,
    }
    return render(request, "planner/add_weeks.html", context)


@require_POST
@teacher_required
def remove_holiday(request: HttpRequest, teacher: User, holiday_id: int) -> HttpResponse:
    holiday = get_object_or_404(Holiday, pk=holiday_id, plan__school_class__teachers=teacher)
    with changing_plan(open_class_or_404(teacher, holiday.plan.school_class_id)) as plan:
        holiday.delete()
        editing.lay_out(plan)
    messages.success(request, _("Those days are back in the plan."))
    return redirect("planner:plan", plan.school_class_id)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def routine(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    school_class = open_class_or_404(teacher, class_id)
    form = RoutineForm(keep_up(school_class) or Plan(), posted(request))
    if form.is_valid():
        with changing_plan(school_class) as plan:
            form.apply_to(plan)
        messages.success(request, _("The routine is saved."))
        return redirect("planner:plan", class_id)
    return render(request, "planner/routine.html", {"school_class": school_class, "form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def copy(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    source = plan_or_404(class_or_404(teacher, class_id))
    form = CopyForm(teacher, source, posted(request))
    if form.is_valid():
        weeks = list(source.weeks.filter(number__gte=form.cleaned_data["first_week"].number))
        with changing_plan(form.cleaned_data["target"]) as target:
            editing.copy_weeks(weeks, target, form.cleaned_data["start"])
        messages.success(request, _("The plan is copied. Check that each student is in the right group."))
        return redirect("planner:plan", target.school_class_id)
    return render(request, "planner/copy.html", {"school_class": source.school_class, "form": form})


@require_POST
@teacher_required
def release(request: HttpRequest, teacher: User, class_id: int) -> HttpResponse:
    """Every group's results at once."""
    with changing_plan(open_class_or_404(teacher, class_id)) as plan:
        for assignment in unreleased_tests(plan).filter(word_being_read=0):
            releasing.release(assignment)
    messages.success(request, _("Released. Each student can see their own results on their home page."))
    week = plan.weeks.filter(monday__lte=plan.today()).last()
    return redirect("planner:growth", week.pk) if week else redirect("planner:plan", class_id)


def _rows_of(plan: Plan) -> list[WeekRow]:
    holidays, monday, rows = list(plan.holidays.all()), monday_of(plan.today()), []
    lists = WeekList.objects.select_related("group").defer("card_data")
    groups = list(plan.school_class.groups.all())
    for week in plan.weeks.prefetch_related(Prefetch("lists", lists)):
        own = [holiday for holiday in holidays if holiday.first <= week.friday]
        holidays = holidays[len(own) :]
        in_use = [one for one in week.lists.all() if one.group or one.whole_class] or list(week.lists.all())
        titles = [(name_of(one), one.title) for one in in_use]
        if week.monday >= monday:
            titles += _borrowed(in_use, groups)
        rows.append(WeekRow(week, titles, week.monday == monday, own))
    return rows


def _borrowed(lists: list[WeekList], groups: list[Group]) -> list[tuple[str, str]]:
    """The name of each group that makes do with another group's list, and which."""
    wording = _("No list of its own yet, so the same as %(other)s")
    return [
        (group.name, wording % {"other": given.group.name})
        for group in groups
        if (given := list_for_group(lists, group.pk)) and given.group and given.group != group
    ]


def _say_run_out(request: HttpRequest, plan: Plan, group: Group, after: int) -> None:
    given = list_for_group(list(WeekList.objects.filter(week__plan=plan, week__number=after + 1)), group.pk)
    if given and given.group != group:
        wording = _(
            "The lists for %(group)s end with week %(last)d. After that it gets the same as %(other)s, "
            "until you open week %(next)d and choose “Other lists”."
        )
        messages.warning(
            request,
            wording % {"group": group.name, "last": after, "next": after + 1, "other": name_of(given)},
        )


def _say_planned(request: HttpRequest, count: int, asked: int) -> None:
    planned = ngettext("%(count)d week is planned.", "%(count)d weeks are planned.", count) % {"count": count}
    if count < asked:
        messages.warning(request, f"{planned} {_('The lists that you chose go no further.')}")
    else:
        messages.success(request, f"{planned} {_('Students see each step only when its day comes.')}")
