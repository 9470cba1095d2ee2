"""Which word a placement check asks next, and what it then suggests. It needs no database."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from classroom.progress.features.evidence import Evidence, Finding, Profile, Try
from classroom.progress.features.level import GRADES, grade_for, graded_answers, reach, word_grade
from classroom.progress.features.word_bank import checking_words, words_by_grade
from decks.cards import Accent
from decks.safety import is_rude
from decks.spelling import features_of

WORDS = 25
# The last are easy, so that the check ends on words that the student can spell.
EASY_AT_THE_END = 2
FIRST_GRADE = 2
# A child who misses so many of the easiest words in a row has shown enough.
MISSES_THAT_END_IT = 6
CANDIDATES = 16
# A feature that was missed is asked again until it has had so many chances, or is plainly no trouble.
CHANCES_TO_CONFIRM = 5
FEATURES_SUGGESTED = 3
FEWEST_ANSWERS = 6


class Start(NamedTuple):
    """Where to start. With too few answers there is no grade."""

    grade: int | None
    features: list[Evidence]


def next_word(tries: Sequence[Try], avoid: set[str], accent: Accent, dice: random.Random) -> str | None:
    """None when the check is over."""
    profile = Profile(tries, accent)
    answers = graded_answers(profile)
    if len(tries) >= WORDS or answers[-MISSES_THAT_END_IT:] == [(GRADES[0], False)] * MISSES_THAT_END_IT:
        return None
    grade = _next_grade(answers)
    if len(tries) >= WORDS - EASY_AT_THE_END:
        return min(_any_words(max(GRADES[0], grade - 2), avoid, accent, dice), key=len)
    doubts = [one.feature for one in profile.by_feature.values() if _is_in_doubt(one)]
    candidates = _any_words(grade, avoid, accent, dice)
    if doubts:
        likeliest = max(doubts, key=lambda feature: len(profile[feature].misses))
        found = islice(checking_words(likeliest, "", grade, accent, avoid), CANDIDATES)
        candidates = [word for word in found if word_grade(word) == grade] or candidates
        dice.shuffle(candidates)
    chances = Counter(feature for one in tries for feature in features_of(one.key, accent))

    def worth(word: str) -> float:
        """Features that have hardly been asked are worth the most."""
        return sum(1 / (1 + chances[one]) ** 2 + (one in doubts) for one in features_of(word, accent))

    # By the letter, or the longest word would always win, and a grade would seem harder than it is.
    return max(candidates, key=lambda word: worth(word) / len(word))


def start_for(profile: Profile) -> Start:
    if len(profile.first_tries) < FEWEST_ANSWERS:
        return Start(None, [])
    features = profile.found(Finding.NEED) + profile.found(Finding.CHECK)
    return Start(grade_for(profile), features[:FEATURES_SUGGESTED])


def _next_grade(answers: list[tuple[int, bool]]) -> int:
    """A little under the student's reach, so that most words are right, and one step up at a time."""
    if not answers:
        return FIRST_GRADE
    last_grade, was_right = answers[-1]
    return max(GRADES[0], min(round(reach(answers) - 0.6), last_grade + was_right, GRADES[-1]))


def _is_in_doubt(evidence: Evidence) -> bool:
    missed, chances = len(evidence.misses), len(evidence.chances)
    return (
        chances < CHANCES_TO_CONFIRM and evidence.finding != Finding.NEED and 0 < missed >= chances - missed
    )


def _any_words(grade: int, avoid: set[str], accent: Accent, dice: random.Random) -> list[str]:
    words = words_by_grade(accent)[grade]
    unmet = [word for word in words if word not in avoid] or words
    drawn = (word for word in dice.sample(unmet, len(unmet)) if not is_rude(word))
    return list(islice(drawn, CANDIDATES))
