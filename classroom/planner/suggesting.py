"""Groups that a placement check or a report suggests. The teacher looks them over before they are saved."""

from collections.abc import Mapping
from itertools import accumulate, combinations, pairwise

from django.utils.translation import gettext as _

from classroom.practice.placement.choosing import start_for
from classroom.progress.features.evidence import graded
from classroom.progress.features.level import reach
from classroom.progress.features.profiles import profiles
from classroom.progress.reports.bases import UNAIDED
from classroom.progress.reports.selection import Selection
from classroom.rosters.groups import USUAL_GROUPS
from classroom.rosters.models import Student


def suggested_groups(selection: Selection) -> list[tuple[str, list[Student]]]:
    """From the easiest words to the hardest, and as many as the class has. Too few answers give no group."""
    count = selection.school_class.groups.count()
    count = count if count > 1 else USUAL_GROUPS
    if selection.basis.key == "placement":
        starts = {student: start_for(profile).grade for student, profile in profiles(selection).items()}
        grades = {student: grade for student, grade in starts.items() if grade}
        return [(_grades_of([grades[one] for one in band]), band) for band in in_bands(grades, count)]
    bands = in_bands(_levels(selection), count)
    return [(_("Group %(number)d") % {"number": number}, band) for number, band in enumerate(bands, 1)]


def in_bands(levels: Mapping[Student, float], count: int) -> list[list[Student]]:
    """Lowest first, and as even as they can be while students on one level stay together."""
    steps = sorted(set(levels.values()))
    below = [0, *accumulate(sum(level == step for level in levels.values()) for step in steps)]
    # Only the edges near an even share are worth trying as cuts.
    shares = [len(levels) * number / count for number in range(1, count)]
    edges = range(1, len(steps))
    near = {edge for share in shares for edge in sorted(edges, key=lambda at: abs(below[at] - share))[:3]}
    ways = ((0, *cuts, len(steps)) for cuts in combinations(sorted(near), min(count - 1, len(near))))
    best = min(ways, key=lambda cuts: sum((below[end] - below[start]) ** 2 for start, end in pairwise(cuts)))
    bands = [[one for one, level in levels.items() if level in steps[a:b]] for a, b in pairwise(best)]
    return [band for band in bands if band]


def _levels(selection: Selection) -> dict[Student, float]:
    """Scores compare only on the same words. Across lists, it goes by how hard the right words were."""
    if selection.activity:
        scores = {row.student: row.scores[UNAIDED.key] for row in selection.totals}
        return {student: score.right / score.tries for student, score in scores.items() if score}
    return {
        student: reach(answers)
        for student, profile in profiles(selection).items()
        if start_for(profile).grade and (answers := graded(profile.first_tries))
    }


def _grades_of(grades: list[int]) -> str:
    if min(grades) == max(grades):
        return _("Grade %(grade)d words") % {"grade": grades[0]}
    return _("Grade %(low)d to %(high)d words") % {"low": min(grades), "high": max(grades)}
