"""For the teacher's home page: what is on today, who is behind, and the one thing to do next."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.planner.keeping_up import unreleased_tests
from classroom.planner.models import Plan, Week
from classroom.planner.schedule import DAY, TESTS, WEEK, Step, monday_of
from classroom.planner.status import ListStatus, StepStatus, status_of
from classroom.planner.steps import PLANNED_GAME
from classroom.practice.models import Assignment
from classroom.rosters.models import Student

MOST_NAMED = 8


class OnToday(NamedTuple):
    label: str
    done: int
    total: int


class Behind(NamedTuple):
    label: str
    week: Week
    students: list[Student]

    @property
    def named(self) -> list[Student]:
        return self.students[:MOST_NAMED]

    @property
    def more(self) -> int:
        return len(self.students[MOST_NAMED:])


class Action(NamedTuple):
    label: str
    icon: str
    address: str
    is_post: bool = False
    # Its form needs the game's settings, which the home page adds.
    starts_game: bool = False


@dataclass(frozen=True)
class Today:
    day: date
    # This week, or else the next one to come.
    week: Week | None
    is_under_way: bool
    on: list[OnToday]
    behind: list[Behind]
    next: Action


def today_in(plan: Plan) -> Today:
    today, roll = plan.today(), list(plan.school_class.roll())
    monday = monday_of(today)
    weeks = list(plan.weeks.all())
    open_steps = {"lists__steps__was_closed": False, "lists__steps__assignment__isnull": False}
    with_open_work = set(plan.weeks.filter(**open_steps).values_list("pk", flat=True))
    live = {week: status_of(week, roll, today) for week in weeks if week.pk in with_open_work}
    week = next((one for one in weeks if one.monday >= monday), None)
    is_under_way = bool(week and week.monday == monday)

    on, behind = [], []
    for one in sorted(live, key=lambda one: (one != week, one.number)):
        for step, statuses in _by_step(live[one]).items():
            label = str(step.label)
            if one != week:
                label = _("%(step)s, week %(number)d") % {"step": label, "number": one.number}
            if _is_on(statuses[0], live[one], today):
                done, total = sum(s.finished for s in statuses), sum(len(s.students) for s in statuses)
                on.append(OnToday(label, done, total))
            late = {student for status in statuses for student in status.still_to_do}
            # Nobody is named for a test, or for today's work, until a classmate has done it.
            is_overdue = step not in TESTS and today > statuses[0].window.opens
            if late and (is_overdue or any(status.done for status in statuses)):
                behind.append(Behind(label, one, [student for student in roll if student in late]))
    return Today(today, week, is_under_way, on, behind, next(_actions(plan, weeks, live, roll, today)))


def _by_step(lists: list[ListStatus]) -> dict[Step, list[StepStatus]]:
    steps = {step: [one.steps[step] for one in lists if step in one.steps] for step in Step}
    return {step: kept for step, found in steps.items() if (kept := [one for one in found if one.is_open])}


def _is_on(status: StepStatus, lists: list[ListStatus], today: date) -> bool:
    """On its day. Study also fills the days until the next step, and a test waits if nobody has taken it."""
    if status.step in TESTS:
        is_taken = any(one.steps[status.step].done for one in lists)
        return today == status.window.opens or (today > status.window.opens and not is_taken)
    later = (one.window.opens for one in lists[0].steps.values() if one.window.opens > status.window.opens)
    return status.window.opens <= today < min([*later, status.window.last])


def _actions(
    plan: Plan, weeks: list[Week], live: dict[Week, list[ListStatus]], roll: list[Student], today: date
) -> Iterator[Action]:
    """The most pressing first. There is always one."""
    class_id, monday = plan.school_class_id, monday_of(today)
    statuses = [(one, status) for lists in live.values() for one in lists for status in one.steps.values()]
    for one, status in statuses:
        if status.assignment and status.waits_for_teacher:
            yield _giving(status.assignment, one, is_late=today > status.window.opens)
    games = [status for _one, status in statuses if status.step == Step.GAME and status.is_open]
    played, players = sum(len(game.done) for game in games), sum(len(game.students) for game in games)
    if any(game.window.opens == today for game in games) and 2 * played < players:
        set_up = reverse("play:set_up", args=[class_id])
        yield Action(
            _("Start Lift-off"), "play", f"{set_up}?game={PLANNED_GAME}", is_post=True, starts_game=True
        )
    if not plan.releases_results and unreleased_tests(plan).exists():
        yield Action(
            _("Release the results"), "eye", reverse("planner:release", args=[class_id]), is_post=True
        )
    for week, lists in live.items():
        finals = [one.steps[Step.FINAL_TEST] for one in lists if Step.FINAL_TEST in one.steps]
        if any(final.done for final in finals) and today <= week.monday + WEEK:
            label = _("See week %(number)d’s growth") % {"number": week.number}
            yield Action(label, "chart", reverse("planner:growth", args=[week.pk]))
    coming = [week for week in weeks if week.friday >= today]
    if coming:
        yield from _gaps(plan, coming[-1], roll)
    if not coming or (coming[-1].monday == monday and today >= monday + 2 * DAY):
        yield Action(_("Plan more weeks"), "plus", reverse("planner:add_weeks", args=[class_id]))
    label = _("See this week") if coming[0].monday == monday else _("See the next week")
    yield Action(label, "next", coming[0].get_absolute_url())


def _giving(test: Assignment, status: ListStatus, is_late: bool) -> Action:
    if test.given == Assignment.Given.PAPER and is_late:
        label, icon, route = _("Enter papers: %(group)s"), "pencil", "practice:papers"
    else:
        label, icon, route = _("Read the test: %(group)s"), "chat", "practice:read_aloud"
    return Action(label % {"group": status.name}, icon, reverse(route, args=[test.pk]))


def _gaps(plan: Plan, last_week: Week, roll: list[Student]) -> Iterator[Action]:
    """Students and groups that are making do with another group's lists."""
    planned_for = set(last_week.lists.values_list("group", flat=True))
    ungrouped = [student for student in roll if student.group_id is None]
    if ungrouped and any(planned_for) and not last_week.lists.filter(whole_class=True).exists():
        label = ngettext("Put %(name)s in a group", "Put %(count)d students in groups", len(ungrouped))
        address = reverse("rosters:groups", args=[plan.school_class_id])
        yield Action(label % {"name": ungrouped[0].name, "count": len(ungrouped)}, "people", address)
    in_use = {student.group_id for student in roll}
    for group in plan.school_class.groups.all():
        if group.pk in in_use - planned_for:
            week = plan.weeks.filter(monday__gt=plan.today()).exclude(lists__group=group).first() or last_week
            address = reverse("planner:change_lists", args=[week.pk])
            yield Action(_("Choose lists for %(group)s") % {"group": group.name}, "cards", address)
