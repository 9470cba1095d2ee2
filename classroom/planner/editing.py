"""A teacher's changes to a plan. Call each inside `keeping_up.changing_plan`. None of them loses work."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import zip_longest

from django.db.models import Max

from classroom.planner import steps
from classroom.planner.lists import Portion
from classroom.planner.models import Plan, PlannedWork, Week, WeekList
from classroom.planner.schedule import WEEK, Step, monday_of
from classroom.practice.models import Work
from classroom.rosters.groups import MOST_GROUPS
from classroom.rosters.models import Group

# Later in the week than Tuesday, there is no time for a list that has not been begun.
LAST_WEEKDAY_TO_BEGIN = 1


def add_weeks(plan: Plan, start: date, lists: Mapping[Group | None, Sequence[Portion]]) -> None:
    """Each group's lists, a week at a time, after any weeks that the plan has. No group means the class.

    A group whose lists run out before the others' has none of its own in the later weeks.
    """
    for portions in zip_longest(*lists.values()):
        week = _new_week(plan, start)
        for group, portion in zip(lists, portions, strict=True):
            if portion:
                week.lists.create(group=group, whole_class=group is None, **portion.as_fields())
    lay_out(plan)


def set_list(week: Week, group: Group | None, portion: Portion) -> None:
    old = week.lists.filter(group=group, whole_class=group is None).first()
    if old and old.cards() == portion.cards:
        return
    if old:
        _remove_lists([old])
    week.lists.create(group=group, whole_class=group is None, **portion.as_fields())


def add_holiday(plan: Plan, first: date, last: date) -> None:
    plan.holidays.get_or_create(first=first, last=last)
    lay_out(plan)


def skip(week: Week) -> None:
    """There is no spelling on its dates, so it and the weeks after it move on."""
    add_holiday(week.plan, week.monday, week.friday)


def swap(week: Week, other: Week) -> None:
    week.number, other.number = other.number, week.number
    week.not_before, other.not_before = other.not_before, week.not_before
    Week.objects.bulk_update([week, other], ["number", "not_before"])
    lay_out(week.plan)


def remove(plan: Plan, weeks: Iterable[Week]) -> None:
    for week in weeks:
        _remove_lists(week.lists.all())
        week.delete()
    lay_out(plan)


def copy_weeks(weeks: Sequence[Week], target: Plan, start: date) -> None:
    """With their routine and holidays, in place of the target's weeks that have not begun."""
    source = weeks[0].plan
    unbegun = target.weeks.filter(monday__gte=monday_of(target.today()))
    remove(target, [week for week in unbegun if not has_begun(week)])
    target.routine, target.tests_given = source.routine, source.tests_given
    target.releases_results = source.releases_results
    for holiday in source.holidays.filter(last__gte=start):
        target.holidays.get_or_create(first=holiday.first, last=holiday.last)
    groups = _matching_groups(source, target)
    for week in weeks:
        # A gap between terms is kept, if it is still to come.
        copy = _new_week(target, start if week.not_before <= weeks[0].monday else max(start, week.not_before))
        for week_list in week.lists.all():
            week_list.pk, week_list.week = None, copy
            week_list.group = groups.get(week_list.group_id)
            week_list.save()
    lay_out(target)


def lay_out(plan: Plan) -> None:
    """Numbers the weeks, and gives each that can still move the first dates that have room for it."""
    plan.forget_calendar()
    today, free_from = plan.today(), date.min
    this_monday = monday_of(today)
    weeks = list(plan.weeks.all())
    for number, week in enumerate(weeks, 1):
        if not _keeps_its_dates(week, today):
            is_under_way = today.weekday() < 5 and (week.monday == this_monday or has_begun(week))
            may_be_now = is_under_way or today.weekday() <= LAST_WEEKDAY_TO_BEGIN
            earliest = max(free_from, week.not_before, this_monday if may_be_now else this_monday + WEEK)
            week.monday = plan.calendar.week_with_room_from(earliest)
        week.number, free_from = number, max(free_from, week.monday + WEEK)
    Week.objects.bulk_update(weeks, ["number", "monday"])


def can_be_put_off(week: Week, today: date) -> bool:
    """Until its final test is begun. On Monday, a week that snow cut short can still be run again."""
    final_test = Work.objects.filter(
        assignment__planned__week_list__week=week, assignment__planned__step=Step.FINAL_TEST
    )
    if week.monday > today:
        return True
    return week.monday >= monday_of(today) - WEEK and not final_test.exclude(started_at=None).exists()


def is_still_to_finish(week: Week, today: date) -> bool:
    """Its lists and its place in the order can be changed."""
    return today <= week.friday and can_be_put_off(week, today)


def has_begun(week: Week) -> bool:
    return Work.objects.filter(assignment__planned__week_list__week=week).exclude(started_at=None).exists()


def _keeps_its_dates(week: Week, today: date) -> bool:
    has_lost_its_room = can_be_put_off(week, today) and not week.plan.calendar.has_room(week.monday)
    return not (is_still_to_finish(week, today) or has_lost_its_room)


def _new_week(plan: Plan, start: date) -> Week:
    number = plan.weeks.aggregate(last=Max("number", default=0))["last"] + 1
    return plan.weeks.create(number=number, monday=monday_of(start), not_before=monday_of(start))


def _remove_lists(lists: Iterable[WeekList]) -> None:
    for week_list in lists:
        for planned in PlannedWork.objects.filter(week_list=week_list):
            steps.withdraw(planned)
        week_list.delete()


def _matching_groups(source: Plan, target: Plan) -> dict[int | None, Group]:
    """By name, and then in order. A group with no counterpart is made, with nobody in it yet."""
    theirs = list(target.school_class.groups.all())
    ours = list(source.school_class.groups.all())
    by_name = {group.name.casefold(): group for group in theirs}
    matches: dict[int | None, Group] = {
        group.pk: by_name[group.name.casefold()] for group in ours if group.name.casefold() in by_name
    }
    spare = [group for group in theirs if group not in matches.values()]
    for group in ours:
        if group.pk not in matches and spare:
            matches[group.pk] = spare.pop(0)
        elif group.pk not in matches and target.school_class.groups.count() < MOST_GROUPS:
            matches[group.pk] = target.school_class.groups.create(name=group.name, position=group.position)
    return matches
