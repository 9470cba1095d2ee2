"""How often reports find a weak feature, or invent one: python -m tests.load.weak_features"""

import argparse
import os
import random
from collections import Counter
from functools import cache

import django

from classroom.ops.demo.misspelling import RULES, with_a_slip, without_feature
from decks.spelling import Verdict, features_of, judge

FIGURES = ("found", "invented", "to check", "called known", "shown thrice")
WORDS = 50
WEEKLY_LIST = 15
GRADES = (2, 3, 4, 5)
# The chance that a rule is applied to a word that it fits: for the weak feature, and for each of the others.
WEAK_RISK = 0.65
OTHER_RISK = 0.03
# For each word.
SLIPS = 0.08
DIDNT_KNOW = 0.02


def spell(word, weak, dice, weak_risk=WEAK_RISK, slips=SLIPS):
    if dice.random() < DIDNT_KNOW:
        return ""
    typed = word
    for feature in sorted(RULES, key=lambda feature: feature != weak):
        if dice.random() < (weak_risk if feature == weak else OTHER_RISK):
            typed = without_feature(typed, feature)
    return with_a_slip(typed, dice) if dice.random() < slips else typed


def try_at(word, typed):
    """Through the real judge, and as the log would store it."""
    from classroom.progress.features.evidence import Try

    verdict = judge(word, typed) if typed else Verdict(False, "")
    known, missed = " ".join(verdict.known), " ".join(verdict.features)
    return Try(0, word, verdict.correct, verdict.kind, known, missed, activity_id=1)


@cache
def words_near(grade):
    from classroom.progress.features.word_bank import words_by_grade

    return [word for near in (grade - 1, grade, grade + 1) for word in words_by_grade("us")[near]]


@cache
def words_at_risk(grade, feature):
    return [word for word in words_near(grade) if without_feature(word, feature) != word]


def weekly_list(grade, feature, dice):
    at_risk = words_at_risk(grade, feature)
    drawn = dice.sample(at_risk, min(2 * WEEKLY_LIST, len(at_risk)))
    return [word for word in drawn if feature in features_of(word)][:WEEKLY_LIST]


def run(students, with_a_list, seed=1, **risks):
    """For each weak feature in turn: how many students there were, and for how many it was found."""
    from classroom.progress.features.evidence import Finding, Profile

    dice, tally = random.Random(seed), Counter()
    for number in range(students):
        weak, grade = list(RULES)[number % len(RULES)], dice.choice(GRADES)
        words = weekly_list(grade, weak, dice) if with_a_list else []
        words += dice.sample(words_near(grade), WORDS - len(words))
        dice.shuffle(words)
        profile = Profile(try_at(word, spell(word, weak, dice, **risks)) for word in words)
        needs = {evidence.feature for evidence in profile.found(Finding.NEED)}
        # Whether the words gave the weakness room to show.
        well_asked = sum(without_feature(word, weak) != word for word in words) >= 8
        for group in ("all", weak, *["with 8 words or more"] * well_asked):
            tally[group, "students"] += 1
            tally[group, "found"] += weak in needs
            tally[group, "invented"] += bool(needs - {weak})
            tally[group, "to check"] += profile[weak].finding == Finding.CHECK
            tally[group, "called known"] += profile[weak].finding == Finding.KNOWN
            tally[group, "shown thrice"] += len(profile[weak].misses) >= 3
    return tally


def share(tally, what, group="all"):
    return tally[group, what] / max(tally[group, "students"], 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--weak-risk", type=float, default=WEAK_RISK)
    parser.add_argument("--slips", type=float, default=SLIPS)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for title, with_a_list in (("Mixed words", False), ("With a weekly list", True)):
        tally = run(
            options.students, with_a_list, options.seed, weak_risk=options.weak_risk, slips=options.slips
        )
        print(title)
        for group in ("all", "with 8 words or more", *RULES):
            figures = (f"{what} {share(tally, what, group):6.1%}" for what in FIGURES)
            print(f"  {group:<22}{tally[group, 'students']:>5} students  ", "  ".join(figures))


if __name__ == "__main__":
    main()
