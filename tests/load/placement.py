"""How near a placement check gets for simulated students: python -m tests.load.placement"""

import argparse
import math
import os
import random
from collections import Counter, defaultdict
from itertools import chain

import django

from classroom.ops.demo.misspelling import RULES, with_a_slip, without_feature
from tests.load.weak_features import WEAK_RISK, try_at

# How far a word's real difficulty strays from its grade in the dictionary, as a standard deviation.
GRADE_ERROR = 0.8
WORDS_FOR_THE_TRUTH = 150


class Student:
    def __init__(self, dice):
        self.dice = dice
        self.skill, self.steepness = dice.uniform(1, 8), dice.uniform(0.8, 1.8)
        self.weak = dice.choice(list(RULES))

    def spell(self, word, grade):
        dice = self.dice
        typed = without_feature(word, self.weak) if dice.random() < WEAK_RISK else word
        difficulty = dice.gauss(grade, GRADE_ERROR)
        if dice.random() < 1 / (1 + math.exp(self.steepness * (difficulty - self.skill))):
            return typed
        # A word that is too hard goes wrong in any of the ways that it can.
        ways = {without_feature(typed, feature) for feature in RULES} - {typed}
        return dice.choice([*sorted(ways), with_a_slip(typed, dice), with_a_slip(typed, dice)])

    def true_grade(self, by_grade):
        """The hardest at which they spell half of a large sample."""
        for grade in sorted(by_grade, reverse=True):
            words = self.dice.sample(by_grade[grade], WORDS_FOR_THE_TRUTH)
            if 2 * sum(self.spell(word, grade) == word for word in words) >= len(words):
                return grade
        return min(by_grade)


def run(students, seed=1):
    from classroom.practice.placement.choosing import next_word, start_for
    from classroom.progress.features.evidence import Finding, Profile
    from classroom.progress.features.level import word_grade
    from classroom.progress.features.word_bank import words_by_grade

    dice, tally, by_grade = random.Random(seed), Counter(), defaultdict(list)
    for word in chain.from_iterable(words_by_grade("us").values()):
        by_grade[word_grade(word)].append(word)
    for _ in range(students):
        student, tries = Student(dice), []
        while word := next_word(tries, {one.key for one in tries}, "us", dice):
            tries.append(try_at(word, student.spell(word, word_grade(word)))._replace(evidence="placement"))
        start = start_for(Profile(tries))
        error = start.grade - student.true_grade(by_grade)
        suggested = [evidence.feature for evidence in start.features if evidence.finding == Finding.NEED]
        tally["the right grade"] += error == 0
        tally["within one grade"] += abs(error) <= 1
        tally["too high"] += error > 0
        tally["too low"] += error < 0
        tally["weak feature suggested"] += student.weak in suggested
        tally["or else marked to check"] += student.weak in {one.feature for one in start.features} - {
            *suggested
        }
        tally["another feature suggested"] += bool(set(suggested) - {student.weak})
        tally["words spelled right"] += sum(one.correct for one in tries) / len(tries)
        tally["last word right"] += tries[-1].correct
    return {name: count / students for name, count in tally.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for name, share in run(options.students, options.seed).items():
        print(f"{name:<28}{share:6.1%}")


if __name__ == "__main__":
    main()
