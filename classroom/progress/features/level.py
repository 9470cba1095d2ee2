"""The grade of words that suits a student. It describes words in the dictionary, and is no norm."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from decks.dictionary import grade_of
from decks.spelling.word_sums import parts_of

GRADES = range(1, 8)
USUAL_GRADE = 3
# Assumed: with each grade, the odds of a right spelling fall to about a third.
STEEPNESS = 1.1
# Anyone can slip on an easy word, or happen to know a hard one.
FLUKES = 0.04
# From this grade on, an ending adds little to a word's difficulty.
ENDINGS_KNOWN_BY = 3
_PRIOR_SPREAD = 2.5
_REACHES = [tenth / 10 for tenth in range(-10, 91)]


@lru_cache(maxsize=16384)
def word_grade(word: str) -> int | None:
    """The dictionary gives "sillier" the grade of "silly". For a beginner it is a grade harder."""
    grade = grade_of(word)
    if grade is None or grade >= ENDINGS_KNOWN_BY or (base := parts_of(word).base) == word:
        return grade
    return max(grade, min((grade_of(base) or grade) + 1, ENDINGS_KNOWN_BY))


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


def easy_grade(answers: list[tuple[int, bool]]) -> int:
    """The hardest grade at which a miss tells of a feature, and not just of a hard word."""
    return max(GRADES[0], starting_grade(answers) - 1)
