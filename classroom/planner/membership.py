"""Which of a week's lists each student has."""

from collections.abc import Iterable, Sequence

from classroom.planner.models import WeekList
from classroom.practice.models import Work
from classroom.rosters.models import Student


def list_for_group(lists: Sequence[WeekList], group_id: int | None) -> WeekList | None:
    """Nobody goes without: with no list of their own, they get the class's, or else the middle group's."""
    of_groups = [one for one in lists if one.group_id]
    own = [one for one in of_groups if one.group_id == group_id]
    choices = own or [one for one in lists if one.whole_class] or of_groups or lists
    return choices[(len(choices) - 1) // 2] if choices else None


def begun_work(lists: Iterable[WeekList]) -> set[tuple[int, int]]:
    """The ids of a student and of a list on which they have begun any work."""
    begun = Work.objects.filter(assignment__planned__week_list__in=lists).exclude(started_at=None)
    return set(begun.values_list("student_id", "assignment__planned__week_list"))


def list_for(student: Student, lists: Sequence[WeekList], begun: set[tuple[int, int]]) -> WeekList | None:
    """A student who changes group finishes the list that they began, so both tests have the same words."""
    kept = (one for one in lists if (student.pk, one.pk) in begun)
    return next(kept, None) or list_for_group(lists, student.group_id)
