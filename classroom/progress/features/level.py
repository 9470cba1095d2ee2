"""The grade of words that suits a student. It describes words in the dictionary, and is no norm."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from classroom.progress.features.evidence import Profile
from decks.dictionary import grade_of

GRADES = range(1, 8)
USUAL_GRADE = 3
# Assumed: with each grade, the odds of a right spelling fall to about a third.
STEEPNESS = 1.1
# Anyone can slip on an easy word, or happen to know a hard one.
FLUKES = 0.04
_PRIOR_SPREAD = 2.5
_REACHES = [tenth / 10 for tenth in range(-10, 91)]

word_grade = lru_cache(maxsize=16384)(grade_of)


def reach(answers: Iterable[tuple[int, bool]]) -> float:
    """The grade at which half of the words would be right, from each answer's grade and mark."""
    counts = Counter(answers)

    def likelihood(guess: float) -> float:
        weight = -0.5 * ((guess - USUAL_GRADE) / _PRIOR_SPREAD) ** 2
        for (grade, correct), times in counts.items():
            chance = FLUKES + (1 - 2 * FLUKES) / (1 + math.exp(STEEPNESS * (grade - guess)))
            weight += times * math.log(chance if correct else 1 - chance)
        return weight

    return max(_REACHES, key=likelihood)


def starting_grade(answers: list[tuple[int, bool]]) -> int:
    """The hardest grade at which at least half would be right, and none above a word that was."""
    if not answers:
        return USUAL_GRADE
    hardest_right = max((grade for grade, correct in answers if correct), default=GRADES[0])
    return max(GRADES[0], min(math.floor(reach(answers)), hardest_right))


def graded_answers(profile: Profile) -> list[tuple[int, bool]]:
    return [(grade, one.correct) for one in profile.first_tries if (grade := word_grade(one.key))]


def grade_for(profile: Profile) -> int:
    return starting_grade(graded_answers(profile))
