"""From a session's cards and players to its tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils import timezone
from msgspec.structs import replace

from classroom.play.lessons import own_words, seating
from classroom.play.models import ClassPlan, Player, Session, SessionTable
from classroom.play.tables.locked_table import lock_table
from classroom.play.tables.people import Person
from classroom.progress.review import due_words
from decks.cards import Accent
from decks.identity import split_repeats
from decks.starter import starter_cards
from games import codec
from games.pacing import Clock
from games.rules.dice import Dice
from games.rules.shared import Cards, Game, Setup


def largest_table(game: Game[Any], cards: Cards, accent: Accent) -> int:
    """The most seats that these cards can deal."""
    sizes = range(game.max_seats, game.min_seats, -1)
    fitting = (
        size for size in sizes if not any(short.blocking for short in game.shortages(cards, size, accent))
    )
    return next(fitting, game.min_seats)


def largest_fresh_table(game: Game[Any], cards: Cards, accent: Accent) -> int:
    """The most seats that can play without a card coming up again, or 0."""
    sizes = range(game.max_seats, game.min_seats - 1, -1)
    return next((size for size in sizes if not game.shortages(cards, size, accent)), 0)


def seats_to_supply(session: Session, planned: Mapping[int, Sequence[Person]]) -> int:
    """A class that does not divide evenly has tables larger than wanted."""
    return max([session.options.table_size, *map(len, planned.values())])


def topped_up(game: Game[Any], cards: Cards, seats: int, accent: Accent) -> Cards:
    """The cards, with just enough from the starter library to play without repeats (C15)."""
    cards = dict(cards)
    for kind in cards:
        pool = split_repeats([*cards[kind], *starter_cards(kind)])[0]
        while len(cards[kind]) < len(pool):
            missing = [
                short.need - short.have
                for short in game.shortages(cards, seats, accent)
                if short.kind == kind
            ]
            if not missing:
                break
            cards[kind] = pool[: len(cards[kind]) + missing[0]]
    return cards


def planned_tables(session: Session, waiting: Sequence[Person], plan: ClassPlan) -> dict[int, list[Person]]:
    """Who would sit where if the session started now, by table number."""
    options, largest = session.options, session.largest_table
    by_id = {
        person.id: person for person in Dice(session.seed, "seats").shuffled(waiting, lambda one: one.name)
    }
    player_of = {person.student_id: person.id for person in waiting if person.student_id}
    apart = [
        (player_of[one], player_of[other]) for one, other in plan.apart if {one, other} <= player_of.keys()
    ]
    places = {player_of[student]: number for student, number in plan.tables if student in player_of}
    if options.by_hand and places:
        tables = seating.by_hand(list(by_id), places, options.table_size, largest, apart)
    else:
        count = seating.table_count(len(by_id), options.table_size, session.rules.min_seats, largest)
        tables = dict(enumerate(seating.at_random(list(by_id), count, apart), 1))
    return {
        n: sorted((by_id[pk] for pk in ids), key=lambda one: one.name.casefold()) for n, ids in tables.items()
    }


def seats_for(session: Session, players: int) -> int:
    is_filled = session.options.fill and session.rules.has_computer_players
    return max(players, session.rules.min_seats, session.options.table_size if is_filled else 0)


def deal(
    session: Session, number: int, seated: Sequence[Person], cards: Cards, plan: ClassPlan
) -> SessionTable:
    """An unsaved table. Dealing is slow, so where it can, it happens before a transaction opens."""
    setup = Setup(
        seats=seats_for(session, len(seated)),
        seed=f"{session.seed}-{number}",
        cards=cards,
        house_rules=session.options.house_rules,
        accent=session.accent,
        words=plan.word_lists,
        practice=session.mode == Session.Mode.PRACTICE,
        alone=session.is_solo,
        shared_seed=session.seed,
    )
    if session.rules.own_words:
        learners = dict(enumerate(own_words.learners(session, seated)))
        setup = replace(setup, learners=learners, found=own_words.found_before_its_week(session))
    else:
        setup = replace(setup, due=_due_by_seat(seated))
    return SessionTable(
        session=session,
        number=number,
        game=session.game,
        state=codec.dump(session.rules.start(setup)),
        clock=codec.dump_clock(Clock(patient=session.is_solo)),
        paused_at=session.paused_at,
    )


def _due_by_seat(seated: Sequence[Person]) -> dict[int, list[str]]:
    students = {seat: one.student_id for seat, one in enumerate(seated) if one.student_id}
    due = due_words(students.values(), timezone.now())
    return {seat: [entry.word for entry in due[student_id]] for seat, student_id in students.items()}


def open_table(table: SessionTable, seated: Sequence[Person]) -> None:
    table.save()
    for seat, person in enumerate(seated):
        Player.objects.filter(pk=person.id).update(table=table, seat=seat, sitting_out=False)
    with lock_table(table.pk) as opened:
        if table.session.time_is_up:
            opened.table_move("last_round")
