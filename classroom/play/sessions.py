"""A class session from its lobby to its end."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from classroom.changes import announce
from classroom.play import dealing
from classroom.play.arrivals import locked_session, seat_latecomer
from classroom.play.models import ClassPlan, Player, Session, SessionCards, new_seed
from classroom.play.options import Options
from classroom.play.people import people
from classroom.play.turns import Turn, at_each_table
from classroom.progress.models import Activity
from classroom.rosters.models import SchoolClass
from games.rules.shared import Cards, require
from games.rules.shared import gettext_noop as _

MORE_FOR_THE_GAME = timedelta(minutes=2)
MORE_FOR_THIS_STEP = 30


def open_lobby(
    school_class: SchoolClass, game: str, options: Options, deck_title: str, cards: Cards
) -> Session:
    """A class has one session at a time. An earlier one ends, and those who are in it come along."""
    session = Session(
        school_class=school_class, game=game, deck_title=deck_title, option_data=msgspec.to_builtins(options)
    )
    _measure(session, cards)
    with transaction.atomic():
        SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)
        if earlier := Session.open_in(school_class.pk):
            end(earlier.pk)
        session.save()
        SessionCards.objects.create(session=session, data=msgspec.to_builtins(cards))
        if earlier:
            still_here = earlier.players.filter(online=True, student__in=school_class.roll())
            Player.objects.bulk_create(
                Player(session=session, student_id=one.student_id) for one in still_here
            )
        _remember(session)
        announce("class", school_class.pk)
    return session


def play_again(session: Session) -> Session:
    assert session.school_class
    current = Session.open_in(session.school_class.pk)
    # A double tap, or a co-teacher's old page, must not end the game that has just begun.
    if current and current.pk != session.pk:
        return current
    options = msgspec.structs.replace(session.options, by_hand=False, tips=False)
    return open_lobby(session.school_class, session.game, options, session.deck_title, session.copy.cards())


@contextmanager
def in_lobby(session_id: int) -> Iterator[Session]:
    with locked_session(session_id) as session:
        require(session.status == Session.Status.LOBBY, _("The game has already started."))
        yield session
        session.save()


def choose_seating(session_id: int, by_hand: bool) -> None:
    """Choosing random seats again shuffles them."""
    with in_lobby(session_id) as session:
        session.option_data["by_hand"] = by_hand
        session.seed = new_seed()
        _remember(session)


def top_up(session_id: int) -> None:
    with in_lobby(session_id) as session:
        cards = dealing.topped_up(
            session.rules, session.copy.cards(), session.options.table_size, session.accent
        )
        SessionCards.objects.filter(pk=session.pk).update(data=msgspec.to_builtins(cards))
        _measure(session, cards)


def start(session: Session) -> None:
    plan, cards = ClassPlan.of(session.school_class_id), session.copy.cards()
    waiting = [person for person in people(session=session) if person.wants_a_seat]
    require(waiting, _("Nobody has joined yet."))
    places = dealing.planned_tables(session, waiting, plan)
    dealt = {number: dealing.deal(session, number, seated, cards, plan) for number, seated in places.items()}
    with in_lobby(session.pk) as session:
        session.status = Session.Status.PLAYING
        if minutes := session.options.minutes:
            session.ends_at = timezone.now() + timedelta(minutes=minutes)
        session.activity = Activity.objects.create(
            school_class_id=session.school_class_id,
            title=gettext(session.rules.title),
            deck_title=session.deck_title,
        )
        for number, table in dealt.items():
            dealing.open_table(table, places[number])
        for person in people(session=session, table=None):
            if person.wants_a_seat:
                seat_latecomer(session, person)


def pause(session_id: int, since: datetime | None = None) -> None:
    """`since` is given after an outage, so that the time lost is not counted."""
    with locked_session(session_id) as session:
        if session.status == Session.Status.PLAYING and not session.paused_at:
            moment = session.paused_at = since or timezone.now()
            session.paused_by_outage = since is not None
            session.save()
            at_each_table(session.pk, lambda current: current.pause(moment))


def resume(session_id: int) -> None:
    with locked_session(session_id) as session:
        if session.paused_at:
            if session.ends_at:
                session.ends_at += timezone.now() - session.paused_at
            session.paused_at, session.paused_by_outage = None, False
            session.save()
            at_each_table(session.pk, Turn.resume)


def add_time(session_id: int) -> None:
    with locked_session(session_id) as session:
        require(session.status == Session.Status.PLAYING)
        if session.ends_at or session.time_is_up:
            session.ends_at = (session.ends_at or session.paused_at or timezone.now()) + MORE_FOR_THE_GAME
        session.time_is_up = False
        session.save()

        def extend(current: Turn) -> None:
            current.table_move("more_rounds")
            if current.step.waits:
                current.delay(MORE_FOR_THIS_STEP)

        at_each_table(session.pk, extend)


def call_last_round(session_id: int, due_by: datetime | None = None) -> None:
    """Each table finishes the round that it is in. With `due_by`, only if the time cap has come by then."""

    def wind_up(current: Turn) -> None:
        anyone_there = any(person.is_present for person in current.seated.values())
        current.table_move("last_round" if anyone_there else "end")

    with locked_session(session_id) as session:
        is_due = due_by is None or (session.ends_at and session.ends_at <= due_by and not session.paused_at)
        if session.status == Session.Status.PLAYING and is_due:
            session.ends_at, session.time_is_up = None, True
            session.save()
            at_each_table(session.pk, wind_up)


def end(session_id: int) -> None:
    """Stop now. Points so far and everything logged are kept."""
    with locked_session(session_id) as session:
        session.status = Session.Status.ENDED
        session.ends_at = session.paused_at = None
        session.save()

        def stop(current: Turn) -> None:
            current.resume()
            current.table_move("end")

        at_each_table(session.pk, stop)
        if session.school_class_id and not session.is_solo:
            announce("class", session.school_class_id)


def _measure(session: Session, cards: Cards) -> None:
    game = session.rules
    session.largest_table = dealing.largest_table(game, cards, session.accent)
    session.cards_repeat = bool(game.shortages(cards, session.options.table_size, session.accent))


def _remember(session: Session) -> None:
    plan = ClassPlan.of(session.school_class_id)
    plan.last_game = session.game
    plan.last_options[session.game] = session.option_data
    plan.save()
