"""A week's growth for the whole class. Each student is compared with themselves, on their own list."""

from dataclasses import dataclass
from functools import cached_property

from classroom.planner.schedule import Step
from classroom.planner.status import ListStatus
from classroom.practice.models import Assignment
from classroom.progress.reports.growth import NOT_SAT, Gain, Results, Sitting, StudentResult, Together
from classroom.progress.reports.score import Score
from classroom.rosters.models import Student


@dataclass(frozen=True)
class StudentGrowth:
    # Its `before` and `after` are the week's first and final tests.
    result: StudentResult
    check: Score

    @property
    def student(self) -> Student:
        return self.result.student


@dataclass(frozen=True)
class ListGrowth:
    name: str
    title: str
    # The final test, or the first until then.
    latest_test: Assignment
    # The final test is still to come, so nobody has missed it.
    is_early: bool
    students: list[StudentGrowth]

    @cached_property
    def together(self) -> Together:
        return Together.of([one.result for one in self.students])

    @property
    def gain(self) -> Gain:
        return self.together.gain


@dataclass(frozen=True)
class WeekGrowth:
    lists: list[ListGrowth]

    @property
    def students(self) -> list[StudentGrowth]:
        return [student for one in self.lists for student in one.students]

    @cached_property
    def together(self) -> Together:
        return Together.of([one.result for one in self.students])

    @property
    def gain(self) -> Gain:
        return self.together.gain

    @property
    def sat_both(self) -> int:
        return self.together.sat_both

    @property
    def has_check(self) -> bool:
        return any(one.check for one in self.students)

    def __bool__(self) -> bool:
        return any(one.result.before.score or one.result.after.score for one in self.students)


def growth_of(lists: list[ListStatus]) -> WeekGrowth:
    return WeekGrowth([growth for one in lists if (growth := _list_growth(one))])


def _list_growth(status: ListStatus) -> ListGrowth | None:
    tests = {step: one.assignment for step, one in status.steps.items()}
    latest = tests.get(Step.FINAL_TEST) or tests.get(Step.FIRST_TEST)
    if latest is None or not status.students:
        return None
    first, final, check = (
        _results(tests.get(step)) for step in (Step.FIRST_TEST, Step.FINAL_TEST, Step.CHECK)
    )

    def sitting(results: dict[int, StudentResult], student: Student) -> Sitting:
        return results[student.pk].after if student.pk in results else NOT_SAT

    students = []
    for student in status.students:
        shown = (final if tests.get(Step.FINAL_TEST) else first).get(student.pk)
        result = StudentResult(
            student, sitting(first, student), sitting(final, student), shown.missed if shown else []
        )
        students.append(StudentGrowth(result, sitting(check, student).score))
    return ListGrowth(status.name, status.week_list.title, latest, not tests.get(Step.FINAL_TEST), students)


def _results(assignment: Assignment | None) -> dict[int, StudentResult]:
    if assignment is None:
        return {}
    return {
        one.student.pk: one for one in Results(assignment.school_class, assignment.activity.test).students
    }
