"""Which word a placement check asks next, and what it then suggests. It needs no database."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from classroom.progress.features.evidence import Evidence, Finding, Profile, Try, graded
from classroom.progress.features.level import GRADES, easy_grade, reach, word_grade
from classroom.progress.features.word_bank import checking_words, pattern_in, words_by_grade
from decks.cards import Accent
from decks.known_words import familiarity
from decks.safety import is_rude
from decks.spelling import features_of

WORDS = 25
# The last are easy, so that the check ends on words that the student can spell.
EASY_AT_THE_END = 2
# The plainest words, such as cat and bed. They must be familiar too.
PLAIN = re.compile("[b-df-hj-np-tv-z][aeiou][bdgmnpt]")
FAMILIAR = 5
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
    answers = graded(profile.first_tries)
    if len(tries) >= WORDS or answers[-MISSES_THAT_END_IT:] == [(GRADES[0], False)] * MISSES_THAT_END_IT:
        return None
    if not answers or answers[-1] == (GRADES[0], False):
        return _plain_word(avoid, accent, dice)
    grade = _next_grade(answers)
    if len(tries) >= WORDS - EASY_AT_THE_END:
        if grade - 2 < GRADES[0]:
            return _plain_word(avoid, accent, dice)
        return min(_any_words(grade - 2, avoid, accent, dice), key=len)
    # A miss on a hard word shows no need, but it is a reason to ask for the feature in an easier one.
    every_miss = Profile([one._replace(evidence="") for one in tries], accent)
    doubts = [key for key, one in every_miss.by_feature.items() if _is_in_doubt(one, profile[key])]
    candidates = _any_words(grade, avoid, accent, dice)
    if doubts:
        likeliest = max(doubts, key=lambda feature: len(every_miss[feature].misses))
        candidates = _words_with(likeliest, min(grade, easy_grade(answers)), avoid, accent) or candidates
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
    return Start(profile.grade, features[:FEATURES_SUGGESTED])


def _next_grade(answers: list[tuple[int, bool]]) -> int:
    """A little under the student's reach, so that most words are right, and one step up at a time."""
    last_grade, was_right = answers[-1]
    return max(GRADES[0], min(round(reach(answers) - 0.6), last_grade + was_right, GRADES[-1]))


def _is_in_doubt(in_all: Evidence, in_easy_words: Evidence) -> bool:
    if in_easy_words.finding == Finding.NEED or len(in_easy_words.chances) >= CHANCES_TO_CONFIRM:
        return False
    return 0 < len(in_all.misses) >= in_all.score.right


def _words_with(feature: str, grade: int, avoid: set[str], accent: Accent) -> list[str]:
    # A word with an ending may be listed a grade under its own.
    for listed in (grade, grade - 1):
        found = islice(checking_words(feature, "", listed, accent, avoid), CANDIDATES)
        if words := [word for word in found if word_grade(word) == grade]:
            return words
    return []


def _plain_word(avoid: set[str], accent: Accent, dice: random.Random) -> str:
    short = [
        word for word in words_by_grade(accent)[GRADES[0]] if PLAIN.fullmatch(word) and word not in avoid
    ]
    familiar = [word for word in short if familiarity(word) >= FAMILIAR and not is_rude(word)]
    # "won" and "put" only look plain.
    plain = [word for word in familiar if pattern_in(word, "short_vowel", accent)]
    return dice.choice(plain or _any_words(GRADES[0], avoid, accent, dice))


def _any_words(grade: int, avoid: set[str], accent: Accent, dice: random.Random) -> list[str]:
    words = words_by_grade(accent)[grade]
    unmet_first = sorted(dice.sample(words, len(words)), key=avoid.__contains__)
    drawn = (word for word in unmet_first if word_grade(word) == grade and not is_rude(word))
    found = list(islice(drawn, CANDIDATES))
    return [word for word in found if word not in avoid] or found
