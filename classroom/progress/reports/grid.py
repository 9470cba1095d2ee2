"""The student-by-word grid."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Q

from classroom.progress.models import Attempt
from classroom.progress.reports.bases import AIDED, UNAIDED, Basis
from classroom.progress.reports.score import Beside, Score
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.words import RIGHT_AND_TRIES, of_words
from classroom.rosters.models import Student

WORDS_A_PAGE = 15


class Cell(NamedTuple):
    key: str
    score: Score
    # "all", "some" or "none" right; or "aided", which stands in an unaided grid's gap and joins no total.
    tone: str


class Row(NamedTuple):
    student: Student
    score: Score
    cells: list[Cell | None]


def cell_scores(
    selection: Selection, basis: Basis, keys: Iterable[str] | None = None
) -> dict[tuple[int, str], Score]:
    attempts = of_words(selection.counted(basis), keys)
    rows = attempts.values_list("student_id", "key").annotate(
        **RIGHT_AND_TRIES,
        skips=Count("at", filter=Q(didnt_know=True, correct=False)),
        tiles=Count("at", filter=Q(aid=Attempt.Aid.TILES)),
    )
    return {
        (student, key): Score(right, tries, Beside(didnt_know=skips, with_tiles=tiles))
        for student, key, right, tries, skips, tiles in rows
    }


def grid_rows(selection: Selection, keys: list[str]) -> list[Row]:
    scores = cell_scores(selection, selection.basis, keys)
    aided = cell_scores(selection, AIDED, keys) if selection.basis is UNAIDED else {}

    def cell(student: Student, key: str) -> Cell | None:
        if score := scores.get((student.pk, key)):
            return Cell(
                key, score, "all" if score.right == score.tries else "some" if score.right else "none"
            )
        if score := aided.get((student.pk, key)):
            return Cell(key, score, "aided")
        return None

    return [
        Row(row.student, row.scores[selection.basis.key], [cell(row.student, key) for key in keys])
        for row in selection.totals
    ]
