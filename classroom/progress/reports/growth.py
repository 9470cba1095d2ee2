"""A test's results, and what was gained since the earlier test that it is paired with."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.progress.models import SpellingTest
from classroom.progress.reports.bases import UNAIDED
from classroom.progress.reports.score import Score, headline, total
from classroom.progress.reports.selection import Selection
from classroom.rosters.models import SchoolClass, Student


class Sitting(NamedTuple):
    """One student's work on one test."""

    score: Score
    # Whether each counted word was right, by its key.
    marks: dict[str, bool]
    at: datetime | None


NOT_SAT = Sitting(Score(), {}, None)


@dataclass(frozen=True)
class Gain:
    """Like is compared with like: only words that were counted for the same student both times."""

    before: Score
    after: Score

    @classmethod
    def of(cls, pairs: list[tuple[bool, bool]]) -> "Gain":
        before, after = (Score(sum(pair[side] for pair in pairs), len(pairs)) for side in (0, 1))
        return cls(before, after)

    def __bool__(self) -> bool:
        return bool(self.after)

    def __str__(self) -> str:
        return (f"{self.words:+}".replace("-", "−") if self.words else "0") if self else ""

    @property
    def words(self) -> int:
        return self.after.right - self.before.right

    @property
    def in_words(self) -> str:
        return ngettext("%(gain)s word", "%(gain)s words", abs(self.words)) % {"gain": self}

    @property
    def lost(self) -> int:
        return -self.words


class StudentResult(NamedTuple):
    student: Student
    before: Sitting
    after: Sitting
    # The words as the test has them.
    missed: list[str]

    def both_times(self) -> dict[str, tuple[bool, bool]]:
        before = self.before.marks
        return {key: (before[key], right) for key, right in self.after.marks.items() if key in before}

    @property
    def gain(self) -> Gain:
        return Gain.of(list(self.both_times().values()))

    @property
    def is_mostly_missing(self) -> bool:
        """Most of one test was not counted, so the few words in both say little about either."""
        return self.before.score.leaves_out_most or self.after.score.leaves_out_most

    @property
    def is_unfinished(self) -> bool:
        return bool(self.before.score.beside.not_reached or self.after.score.beside.not_reached)

    @property
    def is_fair_to_compare(self) -> bool:
        """For a child or a parent, who sees no note beside the gain."""
        return bool(self.gain) and not (self.is_unfinished or self.is_mostly_missing)

    @property
    def gain_note(self) -> str:
        shared = self.gain.after.tries
        if not shared or shared == self.before.score.tries == self.after.score.tries:
            return ""
        return _("on the %(count)d counted in both") % {"count": shared}


@dataclass(frozen=True)
class Together:
    """A class's or a group's growth, over those who did most of both tests."""

    gain: Gain
    sat_both: int
    left_out: list[Student]

    @classmethod
    def of(cls, results: Sequence[StudentResult]) -> "Together":
        both = [one for one in results if one.before.score and one.after.score]
        counted = [one for one in both if one.gain and not one.is_mostly_missing]
        gain = Gain.of([pair for one in counted for pair in one.both_times().values()])
        return cls(gain, len(counted), [one.student for one in both if one.is_mostly_missing])


class WordResult(NamedTuple):
    word: str
    key: str
    # Of everyone who was asked it in this test.
    score: Score
    gain: Gain


class Results:
    def __init__(self, school_class: SchoolClass, test: SpellingTest, student: Student | None = None) -> None:
        self.test = test
        self.selection = Selection(school_class, student, activity=test.activity)

    @cached_property
    def students(self) -> list[StudentResult]:
        after, before = _sittings(self.selection), {}
        if earlier := self.test.earlier:
            before = _sittings(
                Selection(self.selection.school_class, self.selection.student, activity=earlier.activity)
            )
        words = list(zip(self.test.words, self.test.keys, strict=True))
        return [
            StudentResult(
                student,
                before.get(student.pk, NOT_SAT),
                after[student.pk],
                [word for word, key in words if after[student.pk].marks.get(key) is False],
            )
            for student in self.selection.students
        ]

    @cached_property
    def words(self) -> list[WordResult]:
        pairs = [result.both_times() for result in self.students]
        found = []
        for word, key in zip(self.test.words, self.test.keys, strict=True):
            marks = [one.after.marks[key] for one in self.students if key in one.after.marks]
            gain = Gain.of([pair[key] for pair in pairs if key in pair])
            found.append(WordResult(word, key, Score(sum(marks), len(marks)), gain))
        return found

    @property
    def score(self) -> Score:
        return total(self.selection.scores(UNAIDED))

    @property
    def headline(self) -> str:
        return headline(self.selection.scores(UNAIDED))

    @cached_property
    def together(self) -> Together:
        return Together.of(self.students)

    @property
    def gain(self) -> Gain:
        return self.together.gain

    @property
    def sat_both(self) -> int:
        return self.together.sat_both


def latest_results(selection: Selection) -> dict[int, StudentResult]:
    """For each student, the newest test in the selection on which they have a score."""
    tests = SpellingTest.objects.filter(activity__school_class=selection.school_class)
    sat = set(
        selection.logged()
        .filter(voided=False, activity__in=tests.values("activity"))
        .values_list("student_id", "activity_id")
        .distinct()
    )
    latest: dict[int, StudentResult] = {}
    for test in tests.select_related("activity", "earlier__activity").order_by(
        "-activity__started_at", "-pk"
    ):
        if wanted := {student for student, activity in sat if activity == test.activity_id} - latest.keys():
            results = Results(selection.school_class, test, selection.student).students
            # A test that has barely been begun does not take the place of a whole one.
            whole = [one for one in results if selection.test or not one.after.score.leaves_out_most]
            latest |= {result.student.pk: result for result in whole if result.student.pk in wanted}
    return latest


def _sittings(selection: Selection) -> dict[int, Sitting]:
    marks: dict[int, dict[str, bool]] = defaultdict(dict)
    for student_id, key, correct in selection.counted(UNAIDED).values_list("student_id", "key", "correct"):
        marks[student_id][key] = correct
    return {
        row.student.pk: Sitting(row.scores[UNAIDED.key], marks[row.student.pk], row.first)
        for row in selection.totals
    }
