"""A class session from its lobby to its end."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

import msgspec
from django.utils import timezone
from django.utils.translation import gettext

from classroom.changes import announce
from classroom.play import dealing
from classroom.play.arrivals import release_seats, seat_latecomer
from classroom.play.exit_lists import ExitList
from classroom.play.locks import locked_class, locked_session
from classroom.play.models import ClassPlan, Player, Session, SessionCards, new_seed
from classroom.play.options import Options
from classroom.play.people import people
from classroom.play.turns import Turn, at_each_table
from classroom.progress.models import Activity, LoggedDeck
from classroom.rosters.models import SchoolClass
from decks.models import Deck
from games.rules.shared import Cards, require
from games.rules.shared import gettext_noop as _

MORE_FOR_THE_GAME = timedelta(minutes=2)
MORE_FOR_THIS_STEP = 30
STARTED = _("The game has already started.")
CLOSED = _("This session is closed.")


def open_lobby(
    school_class: SchoolClass,
    game: str,
    options: Options,
    deck_title: str,
    cards: Cards,
    exit_list: ExitList | None = None,
) -> Session:
    session = _unsaved(school_class, game, options, deck_title, cards)
    with locked_class(school_class.pk):
        _open(session, cards, exit_list)
        _remember(session)
    return session


def play_again(earlier: Session) -> Session:
    """With new tables. The class's remembered settings stay as the teacher chose them."""
    assert earlier.school_class
    options, cards = msgspec.structs.replace(earlier.options, by_hand=False, tips=False), earlier.copy.cards()
    session = _unsaved(earlier.school_class, earlier.game, options, earlier.deck_title, cards)
    with locked_class(earlier.school_class.pk):
        current = Session.open_in(earlier.school_class_id)
        # A double tap, or a co-teacher's old page, must not end the game that has just begun.
        if current and current.pk != earlier.pk:
            return current
        _open(session, cards, earlier.copy.exit_list())
    return session


def _unsaved(
    school_class: SchoolClass, game: str, options: Options, deck_title: str, cards: Cards
) -> Session:
    session = Session(
        school_class=school_class, game=game, deck_title=deck_title, option_data=msgspec.to_builtins(options)
    )
    _measure(session, cards)
    return session


def _open(session: Session, cards: Cards, exit_list: ExitList | None) -> None:
    """A class has one session at a time. An earlier one ends, and those who are in it come along."""
    assert session.school_class
    if earlier := Session.open_in(session.school_class_id):
        end(earlier.pk)
    session.save()
    SessionCards.objects.create(
        session=session, data=msgspec.to_builtins(cards), exit_list_data=msgspec.to_builtins(exit_list)
    )
    if earlier:
        still_here = earlier.players.filter(online=True, student__in=session.school_class.roll())
        Player.objects.bulk_create(Player(session=session, student_id=one.student_id) for one in still_here)
    announce("class", session.school_class.pk)


@contextmanager
def in_lobby(session_id: int) -> Iterator[Session]:
    with locked_session(session_id) as session:
        _require_lobby(session)
        yield session
        session.save()


def _require_lobby(session: Session) -> None:
    require(session.status != Session.Status.ENDED, CLOSED)
    require(session.status == Session.Status.LOBBY, STARTED)


def choose_seating(session_id: int, by_hand: bool) -> None:
    """Choosing random seats again shuffles them."""
    with in_lobby(session_id) as session:
        session.option_data["by_hand"] = by_hand
        session.seed = new_seed()
        _remember(session)


def top_up(session_id: int) -> None:
    with in_lobby(session_id) as session:
        waiting = [person for person in people(session=session) if person.wants_a_seat]
        planned = dealing.planned_tables(session, waiting, ClassPlan.of(session.school_class_id))
        seats = dealing.seats_to_supply(session, planned)
        cards = dealing.topped_up(session.rules, session.copy.cards(), seats, session.accent)
        SessionCards.objects.filter(pk=session.pk).update(data=msgspec.to_builtins(cards))
        _measure(session, cards)


def start(session: Session) -> None:
    _require_lobby(session)
    release_seats(session.pk)
    plan, cards = ClassPlan.of(session.school_class_id), session.copy.cards()
    waiting = [person for person in people(session=session) if person.wants_a_seat]
    require(waiting, _("Nobody has joined yet."))
    places = dealing.planned_tables(session, waiting, plan)
    dealt = {number: dealing.deal(session, number, seated, cards, plan) for number, seated in places.items()}
    with in_lobby(session.pk) as session:
        session.status = Session.Status.PLAYING
        if minutes := session.options.minutes:
            session.ends_at = timezone.now() + timedelta(minutes=minutes)
        deck = Deck.objects.filter(pk=session.options.decks.get(session.rules.deck_kinds[0], 0)).first()
        session.activity = Activity.objects.create(
            school_class_id=session.school_class_id,
            title=gettext(session.rules.title),
            deck=LoggedDeck.of(deck) if deck else LoggedDeck.objects.create(last_title=session.deck_title),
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
            announce("class", session.school_class_id or 0)


def resume(session_id: int) -> None:
    with locked_session(session_id) as session:
        if session.paused_at:
            if session.ends_at:
                session.ends_at += timezone.now() - session.paused_at
            session.paused_at, session.paused_by_outage = None, False
            session.save()
            at_each_table(session.pk, Turn.resume)
            announce("class", session.school_class_id or 0)
            # After a night's pause, it would look abandoned until the first student is back.
            session.players.filter(online=False).update(seen_at=timezone.now())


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
        current.table_move("last_round")
        current.end_if_deserted()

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
    session.largest_fresh_table = dealing.largest_fresh_table(game, cards, session.accent)


def _remember(session: Session) -> None:
    assert session.school_class_id
    options = {**ClassPlan.of(session.school_class_id).last_options, session.game: session.option_data}
    ClassPlan.store(session.school_class_id, last_game=session.game, last_options=options)
