"""What stars cost, and how steadily children earn them: python -m tests.load.stars"""

import argparse
import itertools
import os

import django

from tests.load.reports import STUDENTS, measure


def print_earnings(weeks, seed):
    from classroom.progress.models import Attempt, Status
    from tests.classroom.rewards import term

    for name, (student, earned) in term.run(weeks, words_a_week=15, seed=seed).items():
        unaided = student.attempts.filter(evidence=Attempt.Evidence.RECALLED)
        right = unaided.filter(correct=True).count() / unaided.count()
        secure = student.standings.filter(status=Status.SECURE).count()
        print(f"{name:<18} {right:4.0%} right {secure:>4} secure {sum(earned):>4} stars, by week {earned}")


def print_costs(attempts):
    from django.apps import apps
    from django.db import transaction

    from classroom.progress import review
    from classroom.rewards.history import award_past_work
    from classroom.rewards.models import CountedWord, Star
    from classroom.rewards.stars import earn_star
    from tests.classroom.progress.history import simulate
    from tests.clients import client_for
    from tests.factories import ClassFactory, StudentFactory

    school_class = ClassFactory()
    students = StudentFactory.create_batch(STUDENTS, school_class=school_class)
    simulate(school_class, attempts)
    review.rebuild(student.pk for student in students)
    device, pieces = client_for(students[0]), itertools.count()

    @transaction.atomic
    def upgrade():
        Star.objects.all().delete()
        CountedWord.objects.all().delete()
        award_past_work(apps)

    for name, action in {
        f"stars for {attempts:,} past attempts": upgrade,
        "earning a star": lambda: earn_star(students[0].pk, f"sample:{next(pieces)}"),
        "a student's home page": lambda: device.get("/home/"),
        "their sky": lambda: device.get("/sky/"),
    }.items():
        print("{:<32} {cpu_ms:>8} ms CPU {queries:>4} queries".format(name, **measure(action, runs=5)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--attempts", type=int, default=50_000)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        if options.attempts:
            print_costs(options.attempts)
        if options.weeks:
            print_earnings(options.weeks, options.seed)
    finally:
        teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    main()
