"""Filling an installation with sample classes, and reading back what it stored, from outside its process."""

import json

from tests.servers import Server

PASSWORD = "a long sample password"


def enrol(server: Server, sizes, time="usual"):
    """Migrates, and makes a teacher and a class of each size. Gives their cards, and the decks' words."""
    return _ask(server, f"_enrol({list(sizes)}, {time!r})")


def stored(server: Server):
    """Every player's move and every attempt in the database."""
    return _ask(server, "_stored()")


def _ask(server, call):
    printed = server.python(f"import json, {__name__} as school; print(json.dumps(school.{call}))")
    return json.loads(printed.splitlines()[-1])


def _enrol(sizes, time):
    from django.contrib.auth.hashers import make_password
    from django.db import transaction

    from classroom.accounts.models import School, User
    from classroom.library.access import decks_for
    from classroom.ops.upgrade import upgrade
    from classroom.rosters.cards import pictures_of
    from classroom.rosters.enrolment import add_students
    from classroom.rosters.reading import RosterRow

    upgrade()
    password, classes = make_password(PASSWORD), []
    with transaction.atomic():
        school = School.objects.create(name="Sample School")
        for number, size in enumerate(sizes, 1):
            teacher = User.objects.create(
                school=school, username=f"sample{number}", name=f"Sample Teacher {number}", password=password
            )
            school_class = school.classes.create(name=f"Sample class {number}")
            school_class.teachers.add(teacher)
            students = add_students(school_class, [RosterRow(f"Kid{n:03}", "Sample") for n in range(size)])
            school_class.students.update(time=time)
            cards = [{"id": one.pk, "name": one.name, "pictures": pictures_of(one)} for one in students]
            classes.append(
                {
                    "id": school_class.pk,
                    "code": school_class.code,
                    "teacher": teacher.username,
                    "cards": cards,
                }
            )
    usual = {kind: decks_for(teacher).filter(kind=kind)[0].cards() for kind in ("cues", "homophones")}
    sets = [card.spellings for card in usual["homophones"]]
    words = {
        # The log keeps capitals and the page does not, so the two could not be compared.
        "answers": {f"{cue.word} {cue.blank}": [*map(str.lower, cue.answers)] for cue in usual["cues"]},
        "twins": {word: [twin for twin in words if twin != word] for words in sets for word in words},
    }
    return {"classes": classes, "words": words}


def _stored():
    from classroom.play.models import Player
    from classroom.progress.models import Attempt
    from games.models import Move

    student_of = dict(Player.objects.values_list("pk", "student_id"))
    moves = []
    for row in Move.objects.filter(source=Move.Source.PLAYER).order_by("pk"):
        data = json.loads(row.data)
        envelope = {"id": row.token, "table": str(row.table_id), "step": row.step, "kind": data["kind"]}
        moves.append([student_of[row.author], {**envelope, **data.get("fields", {})}])
    return {
        "moves": moves,
        "attempts": list(Attempt.objects.values_list("student_id", "typed")),
        "stand_in_moves": Move.objects.filter(source=Move.Source.STAND_IN).count(),
    }
