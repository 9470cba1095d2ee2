"""A class session until it starts."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import msgspec
from django.utils import timezone
from django.utils.translation import gettext

from classroom.changes import publish
from classroom.play.changes import SessionChanged
from classroom.play.exit_lists import ExitList
from classroom.play.lessons import dealing
from classroom.play.lessons.arrivals import release_seats, seat_latecomer
from classroom.play.lessons.session_controls import end, resume
from classroom.play.locks import changing_session, locked_class
from classroom.play.models import ClassPlan, Player, Session, SessionCards, new_seed
from classroom.play.options import Options
from classroom.play.tables.people import people_in
from classroom.progress.models import Activity, LoggedDeck
from classroom.rosters.models import SchoolClass
from decks.models import Deck
from games.rules.shared import Cards, require
from games.rules.shared import gettext_noop as _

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
    for paused in session.school_class.sessions.exclude(paused_at=None):
        resume(paused.pk)
    session.save()
    SessionCards.objects.create(
        session=session, data=msgspec.to_builtins(cards), exit_list_data=msgspec.to_builtins(exit_list)
    )
    if earlier:
        still_here = earlier.players.filter(online=True, student__in=session.school_class.roll())
        Player.objects.bulk_create(Player(session=session, student_id=one.student_id) for one in still_here)
    publish(SessionChanged(session.pk, session.school_class_id))


@contextmanager
def in_lobby(session_id: int) -> Iterator[Session]:
    with changing_session(session_id) as session:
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
        waiting = [person for person in people_in(session.pk) if person.wants_a_seat]
        planned = dealing.planned_tables(session, waiting, ClassPlan.of(session.school_class_id))
        seats = dealing.seats_to_supply(session, planned)
        cards = dealing.topped_up(session.rules, session.copy.cards(), seats, session.accent)
        SessionCards.objects.filter(pk=session.pk).update(data=msgspec.to_builtins(cards))
        _measure(session, cards)


def start(session: Session) -> None:
    _require_lobby(session)
    release_seats(session.pk)
    plan, cards = ClassPlan.of(session.school_class_id), session.copy.cards()
    waiting = [person for person in people_in(session.pk) if person.wants_a_seat]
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
            deck=_logged_deck(session),
            deck_title=session.deck_title,
        )
        for number, table in dealt.items():
            dealing.open_table(table, places[number])
        for person in people_in(session.pk):
            if person.wants_a_seat:
                seat_latecomer(session, person)


def _logged_deck(session: Session) -> LoggedDeck | None:
    """Where students play their own lists, each attempt names its own deck."""
    if session.options.own_lists:
        return None
    ids = [session.options.decks.get(kind) for kind in session.rules.main_kinds]
    deck = Deck.objects.filter(pk__in=ids).first()
    return LoggedDeck.of(deck) if deck else LoggedDeck.objects.create(last_title=session.deck_title)


def _measure(session: Session, cards: Cards) -> None:
    game = session.rules
    session.largest_table = dealing.largest_table(game, cards, session.accent)
    session.largest_fresh_table = dealing.largest_fresh_table(game, cards, session.accent)


def _remember(session: Session) -> None:
    assert session.school_class_id
    options = {**ClassPlan.of(session.school_class_id).last_options, session.game: session.option_data}
    ClassPlan.store(session.school_class_id, last_game=session.game, last_options=options)
