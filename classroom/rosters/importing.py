"""Saves a list of students once the teacher has seen what it will do."""

from classroom.changes import announce
from classroom.rosters.enrolment import changing_roll, check_open, new_student
from classroom.rosters.matching import Line, Plan, match
from classroom.rosters.models import SchoolClass, Student


class Unanswered(Exception):
    """Nothing was changed, because the plan still has questions for the teacher."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan


def import_lines(school_class: SchoolClass, lines: list[Line]) -> list[Student]:
    """Update those already in the class, and return those who are new. Nobody is removed."""
    check_open(school_class)
    with changing_roll(school_class):
        plan = match(lines, list(school_class.students.all()))
        if not plan.ready:
            raise Unanswered(plan)
        for line in plan.wanted:
            if line.student:
                _bring_up_to_date(line.student, line)
        return Student.objects.bulk_create(
            new_student(school_class, line.row) for line in plan.wanted if line.student is None
        )


def _bring_up_to_date(student: Student, line: Line) -> None:
    if line.renames:
        student.first, student.last = line.row.first, line.row.last
        announce("student", student.pk)
    student.external_id = line.row.id or student.external_id
    student.removed_at = None
    student.save(update_fields=["first", "last", "external_id", "removed_at"])
