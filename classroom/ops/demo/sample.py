"""The sample school: one teacher, a class of 28, its history, and work that is open today."""

from datetime import datetime, timedelta

import msgspec
from django.contrib.auth.hashers import make_password
from django.db import transaction

from classroom.accounts.models import School, User
from classroom.ops.demo.history import simulate
from classroom.ops.demo.rewards import give_rewards
from classroom.practice.models import Assignment
from classroom.progress.models import LoggedDeck
from classroom.rosters.enrolment import add_students
from classroom.rosters.models import SchoolClass
from classroom.rosters.reading import RosterRow
from decks.models import Deck
from games.registry import GAMES

FIRST_NAMES = """Acorn Badger Beetle Comet Cricket Dolphin Falcon Fig Gecko Heron Kiwi Koala Lemur Lynx Mango
Meteor Newt Otter Panda Pebble Puffin Quail Radish Sprout Toucan Turnip Walrus Zebra"""


@transaction.atomic
def make_sample_class(now: datetime) -> SchoolClass:
    """The starter decks must be loaded first."""
    school = School.objects.create(name="Sample School")
    teacher = User.objects.create(
        school=school, username="sample", name="Sample Teacher", is_admin=True, password=make_password(None)
    )
    school_class = school.classes.create(name="Sample class")
    school_class.teachers.add(teacher)
    students = add_students(school_class, [RosterRow(first, "Sample") for first in FIRST_NAMES.split()])
    with_tiles = students[9]
    with_tiles.tiles = with_tiles.large_text = True
    with_tiles.save()
    # The last has only just joined, so that reports show what no evidence looks like.
    simulate(school_class, students[:-1], now)

    for game in GAMES.values():
        assign(school_class, game.title, game.key, game.deck_kinds[0], now)
    assign(school_class, "Spelling practice", "", "homophones", now)
    give_rewards(school_class)
    return school_class


def assign(school_class: SchoolClass, title: str, game: str, kind: str, now: datetime) -> None:
    deck = Deck.objects.filter(kind=kind, archived=False).exclude(starter="").earliest("position")
    Assignment.objects.create(
        school_class=school_class,
        activity=school_class.activities.create(
            title=title, deck=LoggedDeck.of(deck), deck_title=deck.title, started_at=now
        ),
        game=game,
        deck_kind=kind,
        card_data=msgspec.to_builtins(deck.cards()),
        due_at=(now + timedelta(weeks=1)).replace(hour=15, minute=0, second=0, microsecond=0),
    )
