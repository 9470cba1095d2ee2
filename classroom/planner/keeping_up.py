"""Makes a class's work match its plan today.

Work is made on its day and not before, so until then a week is free to move and a student to change group.
No timer is needed, which suits a laptop that sleeps: home pages and the plan's own pages call `keep_up`.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from classroom.changes import announce
from classroom.planner import steps
from classroom.planner.membership import begun_work, list_for
from classroom.planner.models import Plan, PlannedWork, Week, WeekList
from classroom.planner.schedule import TESTS, WEEK, Step, Window, monday_of
from classroom.practice.assignments import mark_done
from classroom.practice.models import Assignment, Work
from classroom.practice.spelling_tests import releasing
from classroom.progress.mastery import start_of
from classroom.progress.models import Activity, Attempt
from classroom.rosters.locks import lock_class_for_deleting
from classroom.rosters.models import SchoolClass, Student


def keep_up(school_class: SchoolClass) -> Plan | None:
    """The class's plan, if it has one. When nothing has changed, this only reads."""
    plan = Plan.objects.filter(school_class=school_class).first()
    if plan is None:
        return None
    plan.school_class = school_class
    if not school_class.archived_at and plan.settled_for != _circumstances(plan):
        with _locked(school_class) as plan:
            # At the start of a lesson, a classmate's request has usually just done it.
            if plan.settled_for != _circumstances(plan):
                _settle(plan)
    return plan


@contextmanager
def changing_plan(school_class: SchoolClass) -> Iterator[Plan]:
    """Gives the class's plan, new if need be, under a lock. Afterwards the work is made to match it."""
    with _locked(school_class) as plan:
        yield plan
        plan.forget_calendar()
        _settle(plan)


def class_games_since(plan: Plan, day: date) -> QuerySet[Attempt]:
    """Words spelled in games that the teacher ran."""
    sessions = plan.school_class.activities.filter(
        assignment=None, whole_class=True, started_at__gte=start_of(day, plan.zone)
    )
    return Attempt.objects.filter(activity__in=sessions, source=Attempt.Source.GAME)


def unreleased_tests(plan: Plan) -> QuerySet[Assignment]:
    """Those that someone has handed in."""
    handed_in = Work.objects.filter(assignment__school_class=plan.school_class_id).exclude(done_at=None)
    return Assignment.objects.filter(
        planned__week_list__week__plan=plan,
        planned__step__in=TESTS,
        activity__test__released_at=None,
        pk__in=handed_in.values("assignment"),
    )


@contextmanager
def _locked(school_class: SchoolClass) -> Iterator[Plan]:
    with transaction.atomic(), timezone.override(school_class.school.time_zone):
        lock_class_for_deleting(school_class.pk)
        plan, _created = Plan.objects.get_or_create(school_class=school_class)
        plan.school_class = school_class
        yield plan


def _circumstances(plan: Plan) -> str:
    """A digest of all that `_settle` depends on, other than the plan itself."""
    today = plan.today()
    roll = plan.school_class.roll().values_list("pk", "group", "group__name")
    tests = (
        PlannedWork.objects.filter(week_list__week__plan=plan, step__in=TESTS)
        .filter(Q(was_closed=False) | Q(assignment__activity__test__released_at=None))
        .values_list("assignment", "assignment__closed_at", "assignment__activity__test__released_at")
        .annotate(handed_in=Count("assignment__work__done_at"))
        .order_by("assignment")
    )
    players = class_games_since(plan, today).values("student").distinct().count()
    return hashlib.sha256(repr((today, list(roll), list(tests), players)).encode()).hexdigest()


def _settle(plan: Plan) -> None:
    today, roll = plan.today(), list(plan.school_class.roll())
    plan.settled_for = _circumstances(plan)
    plan.save()
    unclosed = set(plan.weeks.filter(lists__steps__was_closed=False).values_list("pk", flat=True))
    for week in plan.weeks.all():
        if week.pk in unclosed or any(one.opens <= today <= one.last for one in week.windows.values()):
            _settle_week(week, roll, today)
    if plan.releases_results:
        _release_results(plan, today)
    _tidy_practice(plan, today)
    announce("class", plan.school_class_id)


def _settle_week(week: Week, roll: list[Student], today: date) -> None:
    lists = list(week.lists.select_related("group").defer("card_data"))
    begun, windows = begun_work(lists), week.windows
    for week_list in lists:
        members = {student.pk for student in roll if list_for(student, lists, begun) == week_list}
        with_work = week_list.steps.select_related("assignment__activity").defer("assignment__card_data")
        set_so_far = {one.step: one for one in with_work}
        for step in Step:
            planned = set_so_far.get(step)
            if window := windows.get(step):
                wanted = {pk for pk in members if step != Step.CHECK or (pk, week_list.pk) in begun}
                _settle_step(week_list, step, window, planned, wanted, today)
            elif planned and not planned.was_closed:
                steps.withdraw(planned)


def _settle_step(
    week_list: WeekList,
    step: Step,
    window: Window,
    planned: PlannedWork | None,
    wanted: set[int],
    today: date,
) -> None:
    if planned and _is_out_of_place(planned, window, today) and not steps.has_begun(planned):
        steps.withdraw(planned)
        planned = None
    is_on = window.opens <= today <= window.last
    if planned is None and is_on and wanted:
        planned = steps.set_step(week_list, step, window, ())
    if planned is None:
        return
    steps.name(planned)
    assignment = planned.assignment
    is_held_back = assignment and assignment.is_waiting_to_open
    if planned.due_on != window.due and (today <= window.last or is_held_back):
        steps.move(planned, window, today)
    if planned.was_closed:
        return
    if today > window.last and not (assignment and assignment.due_at and not assignment.is_past_due):
        steps.close(planned)
    elif is_on and assignment and not assignment.closed_at:
        steps.give_to(assignment, wanted if step in TESTS else wanted - _still_to_take_first_test(week_list))
        if step == Step.GAME:
            played = class_games_since(week_list.week.plan, window.opens).values("student")
            for work in assignment.work.filter(student__in=played, done_at=None).select_related("student"):
                mark_done(assignment, work.student)


def _is_out_of_place(planned: PlannedWork, window: Window, today: date) -> bool:
    """Its week has been put off, or the teacher now gives tests another way."""
    given = planned.assignment.given if planned.assignment else ""
    given_differently = given not in ("", planned.week_list.week.plan.tests_given)
    return today < window.opens or (given_differently and today <= window.last)


def _still_to_take_first_test(week_list: WeekList) -> set[int]:
    """Study and the game would show them the words, so those wait until they have caught up."""
    waiting = Work.objects.filter(
        assignment__planned__week_list=week_list,
        assignment__planned__step=Step.FIRST_TEST,
        assignment__given=Assignment.Given.DEVICE,
        assignment__closed_at=None,
        done_at=None,
    )
    return set(waiting.values_list("student_id", flat=True))


def _release_results(plan: Plan, today: date) -> None:
    """Once the whole group has handed in, or else the day after the first of them did."""
    for assignment in unreleased_tests(plan).select_related("activity__test"):
        work = assignment.work.filter(student__in=plan.school_class.roll())
        is_from_yesterday = assignment.work.filter(done_at__lt=start_of(today, plan.zone)).exists()
        if not assignment.word_being_read and (is_from_yesterday or not work.filter(done_at=None).exists()):
            releasing.release(assignment)


def _tidy_practice(plan: Plan, today: date) -> None:
    """A test's misses become practice, which ends with its week. From then on, review brings them back."""
    test = "misses_of__activity"
    week = f"{test}__assignment__planned__week_list__week"
    practice = Assignment.objects.filter(closed_at=None, **{f"{week}__plan": plan})
    unnamed = practice.filter(activity__group_name="").values_list("activity", f"{test}__group_name")
    for activity_id, group_name in unnamed:
        Activity.objects.filter(pk=activity_id).update(group_name=group_name)
    practice.filter(**{f"{week}__monday__lte": monday_of(today) - WEEK}).update(closed_at=timezone.now())
