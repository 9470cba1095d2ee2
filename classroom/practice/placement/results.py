"""What a placement check's page says of each student."""

from typing import NamedTuple

from classroom.practice.assignments import Overview, Standing
from classroom.practice.placement.choosing import Start, start_for
from classroom.progress.features.evidence import graded
from classroom.progress.features.profiles import profiles
from classroom.progress.reports.score import Score
from classroom.progress.reports.selection import Selection


class Row(NamedTuple):
    standing: Standing
    # None until they have finished.
    start: Start | None
    # How they did at each grade of words that they were asked.
    by_grade: list[tuple[int, Score]]
    with_tiles: bool


def starts_in(overview: Overview) -> list[Row]:
    assignment = overview.assignment
    selection = Selection(assignment.school_class, activity=assignment.activity)
    selection.students = [standing.student for standing in overview.standings]
    by_student = profiles(selection)
    rows = []
    for standing in overview.standings:
        profile = by_student[standing.student]
        answers = graded(profile.first_tries)
        by_grade = [
            (grade, Score(answers.count((grade, True)), sum(asked == grade for asked, _right in answers)))
            for grade in sorted({grade for grade, _right in answers})
        ]
        start = start_for(profile) if standing.stage == "done" else None
        rows.append(Row(standing, start, by_grade, profile.used_tiles))
    return rows
