"""Work that the first release counted by rulings which were wrong is put right by the upgrade."""

import json

import pytest

from tests.postgres import postgres  # noqa: F401
from tests.servers import new_server  # noqa: F401

# Word asked, typed (None for "I don't know"), and how the first release logged it: word, mark and aid.
STORED = [
    ("station", "station", "station", True, "no_clue"),
    ("nation", "nashun", "nation", False, "no_clue"),
    ("see", "sea", "sea", True, "no_clue"),
    ("motion", None, None, None, None),
    ("lotion", "lotion", "lotion", True, "tiles"),
    ("volcano", "volcano.", "volcano", False, "no_clue"),
    ("colour", "color", "colour", False, "no_clue"),
    # The teacher has marked this one as missed.
    ("island", "island.", "island", False, "no_clue"),
    # Its feedback was on screen a few minutes before.
    ("nation", "nation", "nation", True, "no_clue"),
]

LATER_APPS = ("planner", "rewards")


def store_as_the_first_release_did():
    from datetime import UTC, datetime, timedelta

    from classroom.ops import schema

    first = {
        key
        for key in schema.known_migrations()
        if (key[1] == "0001_initial" and key[0] not in LATER_APPS) or key[0] in ("auth", "contenttypes")
    }
    schema.migrate(first)
    models = schema.models_after(first)

    def create(label, **fields):
        return models[label].objects.create(**fields)

    school = create("accounts.school", name="Sample School")
    teacher = create("accounts.user", school=school, username="sample")
    school_class = create("rosters.schoolclass", school=school, name="4B")
    school_class.teachers.add(teacher)
    student = create("rosters.student", school_class=school_class, first="Ava", name="Ava")
    deck = create("decks.deck", kind="homophones", title="Renamed since", owner=teacher)
    card = {"words": [{"word": "see"}, {"word": "sea"}]}
    create("decks.cardrow", deck=deck, data=card)
    activity = create("progress.activity", school_class=school_class, title="Homework", deck_title="Week 1")
    details = {"deck_kind": "homophones", "card_data": [card], "word_count": 1, "whole_class": False}
    assignment = create("practice.assignment", school_class=school_class, activity=activity, **details)
    create("practice.work", assignment=assignment, student=student)
    drill = create("practice.drill", student=student, source="assignment", activity=activity)
    for minute, (asked, typed, word, correct, aid) in enumerate(STORED):
        at = datetime(2026, 3, 2, 9, minute, tzinfo=UTC)
        outcome = "passed" if typed is None else "right" if correct else "missed"
        card = {"words": [{"word": asked}]}
        create(
            "practice.question",
            drill=drill,
            word=asked,
            card_data=card,
            typed=typed or "",
            outcome=outcome,
            answered_at=at,
        )
        if typed:
            attempt = create(
                "progress.attempt",
                **{"student": student, "activity": activity, "source": "assignment", "card": card},
                **{"at": at + timedelta(milliseconds=5), "word": word, "typed": typed, "correct": correct},
                **{"kind": "right" if correct else "sounds_right", "evidence": "aided", "aid": aid},
            )
        if asked == "island":
            create("progress.markchange", attempt=attempt, before="void", after="wrong")
    review = {"student": student, "source": "review", "card": card, "at": at + timedelta(days=1)}
    create(
        "progress.attempt",
        **review,
        word="nation",
        typed="nation",
        correct=True,
        kind="right",
        evidence="recalled",
    )


def upgrade_and_read():
    from classroom.ops.upgrade import upgrade
    from classroom.practice.models import Assignment
    from classroom.progress.models import Attempt, Standing
    from classroom.rewards.models import Star

    upgrade()
    attempts, assignment = Attempt.objects.order_by("at"), Assignment.objects.get()
    return {
        "attempts": [[one.typed, one.mark, one.evidence, one.aid, one.didnt_know] for one in attempts],
        "colour": attempts.get(word="colour").kind,
        "stamps": sorted({f"{one.school_class}: {one.deck}" for one in attempts}),
        "due": sorted(Standing.objects.filter(misses__gt=0).exclude(due=None).values_list("key", flat=True)),
        "stars": Star.objects.count(),
        "assignment": [assignment.word_count, assignment.activity.given_to.get().name],
    }


@pytest.mark.parametrize("target", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def test_the_upgrade_counts_stored_work_by_todays_rulings(target, new_server, request):  # noqa: F811
    url = request.getfixturevalue("postgres").new_database() if target == "postgresql" else ""
    server = new_server(DATABASE_URL=url)
    server.python(f"import {__name__} as here; here.store_as_the_first_release_did()")
    printed = server.python(f"import json, {__name__} as here; print(json.dumps(here.upgrade_and_read()))")
    assert json.loads(printed.splitlines()[-1]) == {
        "attempts": [
            ["station", "right", "recalled", "", False],
            ["nashun", "wrong", "recalled", "", False],
            ["sea", "void", "recalled", "", False],
            ["", "wrong", "recalled", "", True],
            ["lotion", "right", "recalled", "tiles", False],
            ["volcano.", "right", "recalled", "", False],
            ["color", "wrong", "recalled", "", False],
            ["island.", "wrong", "recalled", "", False],
            ["nation", "right", "aided", "just_seen", False],
            ["nation", "right", "recalled", "", False],
        ],
        "colour": "other_country",
        "stamps": ["4B: Renamed since"],
        "due": ["colour", "island", "motion", "nation"],
        "stars": 2,
        "assignment": [2, "Ava"],
    }
