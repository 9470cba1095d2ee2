"""Times a lobby of 120 students, and its start, on decks of 10,000 cards: python -m tests.load.starting"""

import json
import os
import time
from itertools import cycle, islice, product
from string import ascii_lowercase

import django

CARDS = 10_000
STUDENTS = 120


def large_deck(kind):
    """The starter cards again and again, each time with another made-up beginning."""
    from msgspec.structs import replace

    from decks.starter import starter_cards

    beginnings = map("".join, product(ascii_lowercase, repeat=3))
    for card, start in zip(islice(cycle(starter_cards(kind)), CARDS), beginnings, strict=False):
        if kind == "homophones":
            yield replace(card, words=tuple(replace(one, word=start + one.word) for one in card.words))
        else:
            yield replace(card, word=start + card.word)


def measure(game):
    from classroom.play.lessons import arrivals, lobby
    from classroom.play.models import Session
    from tests.classroom.play.helpers import enrol
    from tests.classroom.play.set_up import SetUp
    from tests.factories import ClassFactory, DeckFactory, TeacherFactory

    teacher = TeacherFactory()
    school_class = ClassFactory(school=teacher.school, teachers=[teacher])
    decks = {
        kind: DeckFactory(owner=teacher, kind=kind, cards=large_deck(kind)).pk for kind in game.deck_kinds
    }
    began = time.process_time()
    SetUp(teacher, school_class).send(game.key, table_size=4, **decks)
    opening = time.process_time() - began
    session = Session.open_in(school_class.pk)
    for student in enrol(school_class, STUDENTS):
        arrivals.join(session.pk, student)
    began = time.process_time()
    lobby.start(session)
    return {
        "open_lobby_cpu_s": round(opening, 2),
        "start_cpu_s": round(time.process_time() - began, 2),
        "tables": session.tables.count(),
        "copy_kb": len(json.dumps(session.copy.data)) // 1000,
    }


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from classroom.ops.upgrade import upgrade
    from decks.lexicon import warm_up
    from games.registry import GAMES

    upgrade()
    warm_up()
    print(json.dumps({key: measure(GAMES[key]) for key in ("pair", "alien")}))


if __name__ == "__main__":
    main()
