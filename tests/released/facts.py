"""What a school would miss if an upgrade lost it, in a form that does not depend on the tables' shape."""

import json


def facts_of(server):
    """After bringing the server's database up to date."""
    printed = server.python(
        f"import json, {__name__} as facts; print(json.dumps(facts._read(), default=str))"
    )
    return json.loads(printed.splitlines()[-1])


def _read():
    import msgspec

    from classroom.accounts.models import User
    from classroom.ops.upgrade import upgrade
    from classroom.play.models import Player
    from classroom.practice.models import Assignment
    from classroom.progress.models import Attempt
    from classroom.rosters.cards import card_key, pictures_of
    from classroom.rosters.models import Student
    from decks.models import Deck
    from games.models import Move

    upgrade()

    def rows(model, *fields):
        return list(model.objects.order_by("pk").values_list(*fields))

    return {
        "teachers": rows(User, "username", "name", "school__name", "is_admin"),
        "students": rows(Student, "first", "last", "school_class__name", "school_class__code", "time"),
        "cards": [[card_key(one), pictures_of(one)] for one in Student.objects.order_by("pk")],
        "decks": {
            deck.kind: msgspec.to_builtins(deck.cards())
            for deck in Deck.objects.filter(starter="").order_by("pk")
        },
        "assignments": rows(Assignment, "school_class__name", "activity__title", "deck_kind"),
        "attempts": rows(Attempt, "student_id", "word", "typed", "correct", "evidence", "source", "at"),
        "seats": rows(Player, "session__game", "student_id", "table__number", "seat"),
        "moves": rows(Move, "table_id", "source", "step", "token"),
    }
