"""Players joining, coming back, and changing seats while a session runs (C2, C3)."""

from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from classroom.accounts.models import User
from classroom.changes import publish
from classroom.play.changes import PlayerChanged
from classroom.play.lessons import dealing, own_words
from classroom.play.lessons.snapshot import SessionSnapshot
from classroom.play.locks import changing_session, lock_table_row, locked_session
from classroom.play.models import ClassPlan, Player, Session
from classroom.play.tables.locked_table import if_still_playing, lock_table
from classroom.play.tables.people import Person, person_with
from classroom.play.tables.snapshot import TableSnapshot
from classroom.rosters.models import Student
from games.rules.shared import Refused, require
from games.rules.shared import gettext_noop as _

NO_ROOM = _("That table has no seat to spare. Choose another, or a new table.")


def join(session_id: int, member: Student | User) -> None:
    with locked_session(session_id) as session:
        if session.status != Session.Status.ENDED:
            _bring_back(session, session.admit(member).pk)


def come_back(session_id: int, player_id: int, awake: bool = False) -> None:
    """Their screen is open again. `awake` also takes the seat back from a stand-in after time-outs."""
    with locked_session(session_id) as session:
        _bring_back(session, player_id, awake)


def _bring_back(session: Session, player_id: int, awake: bool = False) -> None:
    table_id = person_with(player_id).table_id
    lock_table_row(table_id)
    rested = {"timeouts_in_a_row": 0} if awake else {}
    Player.objects.filter(pk=player_id).update(online=True, seen_at=timezone.now(), **rested)
    publish(PlayerChanged(session.pk, player_id))
    if table_id:
        if_still_playing(table_id)
    elif session.status == Session.Status.PLAYING and (person := person_with(player_id)).wants_a_seat:
        seat_latecomer(session, person)


def off_the_roll() -> QuerySet[Player]:
    """Students who were removed, or moved to another class, and still count as here or hold a seat."""
    in_lessons = Player.objects.filter(
        Q(online=True) | Q(table__finished=False),
        session__status__in=(Session.Status.LOBBY, Session.Status.PLAYING),
        session__mode=Session.Mode.CLASS,
        student__isnull=False,
    )
    return in_lessons.exclude(student__removed_at=None, student__school_class=F("session__school_class"))


def release_seats(session_id: int) -> None:
    """A computer takes the seat of each student who has left the class. If they return, they are late."""
    with changing_session(session_id):
        for player_id, finished in (
            off_the_roll().filter(session=session_id).values_list("pk", "table__finished")
        ):
            person = person_with(player_id)
            lock_table_row(person.table_id)
            if not finished:
                _vacate(person)
            Player.objects.filter(pk=player_id).update(online=False, sitting_out=False)


def seat_latecomer(session: Session, person: Person) -> None:
    """In a computer's seat, else in a new seat from the next round, else at a new table if there is time."""
    now = SessionSnapshot(session)
    if now.finished:
        return
    plan = now.plan
    own_table = dict(plan.tables).get(person.student_id) if session.options.by_hand else None

    def preference(table: TableSnapshot) -> tuple[bool, bool, int]:
        return table.number != own_table, not table.free_seats, len(table.seated)

    for table in sorted((table for table in now.tables.values() if table.has_room), key=preference):
        if not now.kept_apart(person, table):
            try:
                _take_seat(session, table.id, person)
            except Refused:
                continue
            return
    if not now.is_ending:
        _open_new_table(session, person, for_latecomer=True)


def move_player(session_id: int, player_id: int, table_id: int | None) -> None:
    """To another table, or with none, to a new one. A computer takes the seat that they leave."""
    with changing_session(session_id) as session:
        require(session.status == Session.Status.PLAYING)
        person = person_with(player_id)
        require(table_id is None or table_id != person.table_id, _("They are at that table already."))
        _vacate(person)
        if table_id is None:
            _open_new_table(session, person)
        else:
            _take_seat(session, table_id, person)


def replace_player(session_id: int, player_id: int) -> None:
    with changing_session(session_id):
        # A finished table keeps its names.
        is_playing = Player.objects.filter(pk=player_id, table__finished=False).exists()
        require(is_playing, _("They are not playing at a table just now."))
        _vacate(person_with(player_id))


def _vacate(person: Person) -> None:
    lock_table_row(person.table_id)
    leave = {"table": None, "seat": None, "sitting_out": True, "nudged_step": "", "timeouts_in_a_row": 0}
    Player.objects.filter(pk=person.id).update(**leave, stood_in=False)
    if person.table_id and (seat := person.seat) is not None:
        if_still_playing(
            person.table_id, lambda table: table.hand_over(seat, person.id, None), or_finished=True
        )


def _take_seat(session: Session, table_id: int, person: Person) -> None:
    learner = own_words.learners(session, [person])[0] if session.rules.own_words else None
    with lock_table(table_id) as table:
        require(table.before.has_room, NO_ROOM)
        if not (free := table.before.free_seats):
            table.table_move("add_seat")
        own = [seat for seat in free if person.id in table.history.get(seat, ())]
        seat = (own or free or [table.before.summary.seats])[0]
        table.change_player(person.id, table=table_id, seat=seat, sitting_out=False)
        if learner is not None:
            table.welcome(seat, learner)
        if free:
            table.hand_over(seat, None, person.id)


def _open_new_table(session: Session, person: Person, for_latecomer: bool = False) -> None:
    number = (session.tables.aggregate(last=Max("number"))["last"] or 0) + 1
    table = dealing.deal(
        session, number, [person], session.copy.cards(), ClassPlan.of(session.school_class_id)
    )
    table.for_latecomer = for_latecomer
    dealing.open_table(table, [person])
