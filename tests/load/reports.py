"""Times every report on a simulated year, in a throwaway database: python -m tests.load.reports"""

import argparse
import json
import os
import statistics
import time

import django

STUDENTS = 30


def measure(action, runs):
    """Median wall and CPU time in milliseconds, after a first run that counts the queries."""
    from django.db import connection

    queries = []

    def count(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(count):
        action()
    wall, cpu = [], []
    for _ in range(runs):
        began, used = time.perf_counter(), time.process_time()
        action()
        wall.append(time.perf_counter() - began)
        cpu.append(time.process_time() - used)
    return {
        "wall_ms": round(1000 * statistics.median(wall), 1),
        "cpu_ms": round(1000 * statistics.median(cpu), 1),
        "queries": len(queries),
    }


def actions_on(attempts):
    """Make a class with this many attempts, and name what there is to time."""
    from django.db import transaction
    from django.urls import reverse
    from django.utils import timezone

    from classroom.progress import review
    from classroom.progress.models import Activity, FeatureLesson
    from tests.classroom.progress.helpers import spell
    from tests.classroom.progress.history import simulate
    from tests.clients import client_for
    from tests.factories import ClassFactory, StudentFactory, TeacherFactory

    teacher = TeacherFactory(school__time_zone="America/Chicago")
    school_class = ClassFactory(school=teacher.school, teachers=[teacher])
    students = StudentFactory.create_batch(STUDENTS, school_class=school_class)
    simulate(school_class, attempts)

    def fetch(name, *ids, query="", person=teacher, app="progress", **posted):
        client, path = client_for(person), reverse(f"{app}:{name}", args=ids) + query

        def request():
            response = client.post(path, posted) if posted else client.get(path)
            assert response.status_code == 200, f"{path} answered {response.status_code}"

        return request

    @transaction.atomic
    def record():
        spell(students[0], "knight", "night")
        transaction.set_rollback(True)

    pk, session = school_class.pk, school_class.activities.last().pk
    lesson = Activity.objects.create(school_class=school_class, whole_class=False)
    lesson.given_to.set(students[:6])
    FeatureLesson.objects.create(activity=lesson, feature="homophone")
    group = "&".join(f"member={student.pk}" for student in students[:6])
    return {
        "overview": fetch("class_report", pk),
        "overview of a session": fetch("class_report", pk, query=f"?activity={session}"),
        "overview of a deck": fetch("class_report", pk, query="?deck=Sample+deck+1"),
        **{name: fetch(name, pk) for name in ("grid", "typed", "parents", "worksheet", "features")},
        "a group's lesson": fetch("lesson", pk, "homophone", query=f"?{group}"),
        "a group's sort": fetch("sort", pk, "vowel_team", query=f"?{group}"),
        "student": fetch("student_report", students[0].pk),
        "student's own": fetch("my_words", person=students[0], app="practice"),
        **{
            f"export {name}": fetch("export", pk, file=name)
            for name in ("gradebook", "students", "attempts", "workbook")
        },
        "due words": lambda: review.due_words([student.pk for student in students], timezone.now()),
        "record": record,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, nargs="+", default=[50_000, 500_000])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    results = {}
    for attempts in options.attempts:
        databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
        try:
            print(f"{attempts:,} attempts by {STUDENTS} students", flush=True)
            results[attempts] = {}
            for name, action in actions_on(attempts).items():
                figures = results[attempts][name] = measure(action, options.runs)
                line = "{:<22} {wall_ms:>8} ms wall {cpu_ms:>8} ms CPU {queries:>3} queries"
                print(line.format(name, **figures), flush=True)
        finally:
            teardown_databases(databases, verbosity=0)
    print(json.dumps(results))


if __name__ == "__main__":
    main()
