"""The life of one step's assignment: it is set, kept to the right students, closed, or taken back."""

from collections import Counter
from collections.abc import Collection
from datetime import date, datetime, time
from typing import Any

from django.utils import timezone

from classroom.planner.lists import newer_version
from classroom.planner.models import PlannedWork, WeekList
from classroom.planner.schedule import TESTS, Step, Window
from classroom.planner.titles import list_title, work_title
from classroom.practice.choosing import words_in_order
from classroom.practice.models import Assignment, Work
from classroom.practice.setting_work import STUDY, TEST, DeckCopy, set_work, words_available
from classroom.practice.spelling_tests import releasing
from classroom.progress.mastery import start_of
from classroom.progress.models import Activity, Attempt, LoggedDeck

PLANNED_GAME = "liftoff"
WORDS_IN_A_CHECK = 6


def end_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time(23, 59)))


def set_step(week_list: WeekList, step: Step, window: Window, student_ids: Collection[int]) -> PlannedWork:
    week, plan = week_list.week, week_list.week.plan
    earlier = {one.step: one.assignment for one in week_list.steps.select_related("assignment")}
    if not earlier and (newer := newer_version(week_list)):
        WeekList.objects.filter(pk=week_list.pk).update(**newer.as_fields())
        week_list.refresh_from_db()
    if week_list.deck is None:
        week_list.deck = LoggedDeck.objects.create(last_title=week_list.title[:100])
        week_list.save(update_fields=["deck"])
    cards = _hardest_cards(week_list) if step == Step.CHECK else week_list.cards()
    assignment = set_work(
        plan.school_class,
        _task_for(step),
        DeckCopy(list_title(week), week_list.deck_kind, cards, week_list.deck),
        student_ids=student_ids,
        due_at=end_of(window.due),
        title=work_title(week, step),
        given=plan.tests_given,
        retest_of=earlier.get(Step.FINAL_TEST) or earlier.get(Step.FIRST_TEST),
    )
    planned = week_list.steps.create(step=step, assignment=assignment, due_on=window.due)
    name(planned)
    return planned


def name(planned: PlannedWork) -> None:
    """Weeks are renumbered and groups renamed, and their work follows."""
    week_list = planned.week_list
    names = {
        "title": work_title(week_list.week, Step(planned.step)),
        "deck_title": list_title(week_list.week),
    }
    if week_list.group:
        names["group_name"] = week_list.group.name
    activity = planned.assignment and planned.assignment.activity
    if activity and any(getattr(activity, field) != value for field, value in names.items()):
        Activity.objects.filter(pk=activity.pk).update(**names)


def give_to(assignment: Assignment, student_ids: set[int]) -> None:
    """Whoever has begun it keeps it."""
    started_at = dict(assignment.work.values_list("student_id", "started_at"))
    wanted = student_ids | {pk for pk, at in started_at.items() if at}
    if wanted != started_at.keys():
        assignment.work.filter(started_at=None).exclude(student__in=wanted).delete()
        added = [Work(assignment=assignment, student_id=pk) for pk in wanted - started_at.keys()]
        Work.objects.bulk_create(added, ignore_conflicts=True)
        assignment.activity.given_to.set(wanted)


def move(planned: PlannedWork, window: Window, today: date) -> None:
    """Work that is put off is hidden until its new day, and keeps the answers given so far."""
    changes: dict[str, datetime | int | None] = {"due_at": end_of(window.due), "opens_at": None}
    if today < window.opens:
        changes |= {
            "opens_at": start_of(window.opens, planned.week_list.week.plan.zone),
            "word_being_read": 0,
        }
    # A first test stays closed, since the class has studied the words by now.
    if planned.was_closed and planned.step != Step.FIRST_TEST:
        planned.was_closed, changes["closed_at"] = False, None
    planned.due_on = window.due
    planned.save()
    if planned.assignment:
        Assignment.objects.filter(pk=planned.assignment.pk).update(**changes)
        planned.assignment.refresh_from_db(fields=list(changes))


def close(planned: PlannedWork) -> None:
    if (assignment := planned.assignment) and not assignment.closed_at:
        if assignment.is_test:
            releasing.close(assignment)
        assignment.closed_at = timezone.now()
        assignment.save(update_fields=["closed_at"])
    planned.was_closed = True
    planned.save()


def has_begun(planned: PlannedWork) -> bool:
    return Work.objects.filter(assignment__planned=planned).exclude(started_at=None).exists()


def withdraw(planned: PlannedWork) -> None:
    """Takes it out of the plan. If anyone has begun it, it is closed, and stays as an ordinary assignment."""
    if planned.assignment and has_begun(planned):
        close(planned)
        if planned.assignment.is_test:
            if planned.week_list.week.plan.releases_results:
                releasing.release(planned.assignment)
            practice = Assignment.objects.filter(misses_of=planned.assignment.activity.test, closed_at=None)
            practice.update(closed_at=timezone.now())
    elif planned.assignment:
        planned.assignment.activity.delete()
    PlannedWork.objects.filter(pk=planned.pk).delete()


def _task_for(step: Step) -> str:
    if step == Step.GAME:
        return PLANNED_GAME
    return TEST if step in TESTS else STUDY


def _hardest_cards(week_list: WeekList) -> list[Any]:
    """Those that the group missed most in the week's tests, since those had to be learned."""
    tests = week_list.steps.filter(step__in=TESTS).values("assignment__activity")
    missed = Attempt.objects.counted().filter(activity__in=tests, correct=False)
    misses = Counter(missed.values_list("key", flat=True))
    ranked = sorted(
        week_list.cards(), key=lambda card: -sum(misses[one.key] for one in words_in_order([card]))
    )
    enough = (count for count in range(len(ranked)) if words_available(ranked[:count]) >= WORDS_IN_A_CHECK)
    return ranked[: next(enough, None)]
