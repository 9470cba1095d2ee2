"""The sample class's plan: three groups, in their third week, with the work so far simulated."""

from datetime import datetime, time, timedelta

from django.utils import timezone

from classroom.ops.demo.history import ABSENT, History
from classroom.planner import steps
from classroom.planner.lists import from_series
from classroom.planner.models import Plan, Week, WeekList
from classroom.planner.schedule import DAY, TESTS, WEEK, Step, Window, monday_of
from classroom.practice.choosing import words_in_order
from classroom.progress.models import Activity, Attempt, SpellingTest
from classroom.rosters.models import Group, Student

SERIES = "grade-3"
GROUPS = {"Maple": "easier", "Cedar": "usual", "Birch": "harder"}
WEEKS_DONE, WEEKS_PLANNED = 2, 8
HOLIDAY_AFTER = 5
STILL_TO_DO_TODAY = 0.4
# A list is chosen to be new to its group, so each of its words has this much more risk of a slip.
NEW_LIST_RISK = 0.28
WORDS_PRACTISED = 5
LESSON_TIME = time(10)


def simulate_term(history: History, now: datetime) -> None:
    plan = Plan.objects.create(school_class=history.school_class)
    start = monday_of(now.date()) - WEEKS_DONE * WEEK
    holiday = start + HOLIDAY_AFTER * WEEK
    plan.holidays.create(first=holiday, last=holiday + 4 * DAY)
    groups = _groups_by_level(history)
    lists = {group: from_series(SERIES, GROUPS[group.name], 1) for group in groups}
    for at in range(WEEKS_PLANNED):
        monday = start + (at + (at >= HOLIDAY_AFTER)) * WEEK
        week = plan.weeks.create(number=at + 1, monday=monday, not_before=start)
        for group, members in groups.items():
            week_list = week.lists.create(group=group, **next(lists[group]).as_fields())
            for step, window in week.windows.items():
                if window.opens <= now.date():
                    _simulate_step(history, week_list, step, window, members, now)


def _groups_by_level(history: History) -> dict[Group, list[Student]]:
    weakest_first = sorted(history.spellers, key=lambda student: -history.spellers[student].carelessness)
    size, groups = len(weakest_first) // len(GROUPS), {}
    for position, name in enumerate(GROUPS):
        group = history.school_class.groups.create(name=name, position=position)
        groups[group] = weakest_first[position * size : (position + 1) * size]
        group.students.add(*groups[group])
    return groups


def _simulate_step(
    history: History, week_list: WeekList, step: Step, window: Window, members: list[Student], now: datetime
) -> None:
    planned = steps.set_step(week_list, step, window, ())
    assignment, is_today = planned.assignment, window.opens == now.date()
    assert assignment
    at = min(timezone.make_aware(datetime.combine(window.opens, LESSON_TIME)), now - timedelta(hours=1))
    Activity.objects.filter(pk=assignment.activity_id).update(started_at=at)
    words = [pick.word for pick in words_in_order(week_list.cards())]
    source = {Step.STUDY: Attempt.Source.ASSIGNMENT, Step.GAME: Attempt.Source.GAME}.get(step)
    for student in members:
        is_present = history.dice.random() > (STILL_TO_DO_TODAY if is_today else ABSENT)
        if student == next(iter(history.spellers)):
            is_present = not _is_left_for_the_visitor(week_list.week, step, is_today)
        if is_present:
            asked = words if step in TESTS else history.dice.sample(words, WORDS_PRACTISED)
            history.work(student, assignment, source or Attempt.Source.TEST, asked, at, NEW_LIST_RISK)
    assignment.activity.given_to.set(members)
    steps.give_to(assignment, {student.pk for student in members})
    if step in TESTS and not is_today:
        SpellingTest.objects.filter(activity=assignment.activity).update(released_at=at + DAY / 2)
    if window.last < now.date():
        assignment.closed_at, planned.was_closed = steps.end_of(window.last), True
        assignment.save()
        planned.save()


def _is_left_for_the_visitor(week: Week, step: Step, is_today: bool) -> bool:
    """The first student is the one whom a visitor tries, so they have this week's work still to do."""
    return week.number > WEEKS_DONE and (is_today or step != Step.FIRST_TEST)
