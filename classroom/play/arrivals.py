"""Players joining, coming back, and changing seats while a session runs (C2, C3)."""

from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from classroom.accounts.models import User
from classroom.play import dealing
from classroom.play.damage import closing_if_damaged
from classroom.play.locks import lock_tables_of, locked_session
from classroom.play.models import ClassPlan, Player, Session
from classroom.play.people import Person, people
from classroom.play.rooms import Room, TableNow
from classroom.play.turns import turn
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
    player = Player.objects.filter(pk=player_id)
    playing_at = lock_tables_of(player)
    player.update(online=True, seen_at=timezone.now(), **({"timeouts_in_a_row": 0} if awake else {}))
    for table_id in playing_at:
        retime(table_id)
    for person in people(pk=player_id):
        if session.status == Session.Status.PLAYING and person.wants_a_seat:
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
    with locked_session(session_id):
        player_ids = list(off_the_roll().filter(session_id=session_id).values_list("pk", flat=True))
        leavers = Player.objects.filter(pk__in=player_ids)
        for person in people(pk__in=player_ids, table__in=lock_tables_of(leavers)):
            _vacate(person)
        leavers.update(online=False, sitting_out=False)


def retime(table_id: int) -> None:
    """Work the deadline out again, because who is at the table has changed."""
    with closing_if_damaged(table_id), turn(table_id):
        pass


def seat_latecomer(session: Session, person: Person) -> None:
    """In a computer's seat, else in a new seat from the next round, else at a new table."""
    room = Room(session)
    if room.finished:
        return
    plan = room.plan
    avoided = {other for pair in plan.apart if person.student_id in pair for other in pair}
    own_table = dict(plan.tables).get(person.student_id) if session.options.by_hand else None

    def preference(table: TableNow) -> tuple[bool, bool, int]:
        return table.number != own_table, not table.computer_seats, len(table.seated)

    for table in sorted((table for table in room.tables.values() if table.has_room), key=preference):
        if avoided.isdisjoint(other.student_id for other in table.seated.values()):
            try:
                _take_seat(table.id, person)
            except Refused:
                continue
            return
    _open_new_table(session, person)


def move_player(session_id: int, player_id: int, table_id: int | None) -> None:
    """To another table, or with none, to a new one. A computer takes the seat that they leave."""
    with locked_session(session_id) as session:
        require(session.status == Session.Status.PLAYING)
        found = people(pk=player_id)
        require(found)
        person = found[0]
        require(table_id is None or table_id != person.table_id, _("They are at that table already."))
        _vacate(person)
        if table_id is None:
            _open_new_table(session, person)
        else:
            _take_seat(table_id, person)


def replace_player(session_id: int, player_id: int) -> None:
    with locked_session(session_id):
        # A finished table keeps its names.
        playing = people(pk=player_id, table__finished=False)
        require(playing, _("They are not playing at a table just now."))
        _vacate(playing[0])


def _vacate(person: Person) -> None:
    leave = {"table": None, "seat": None, "sitting_out": True, "nudged_step": "", "timeouts_in_a_row": 0}
    if person.table_id:
        with closing_if_damaged(person.table_id), turn(person.table_id) as current:
            Player.objects.filter(pk=person.id).update(**leave)
            current.read_seats()
            return
    Player.objects.filter(pk=person.id).update(**leave)


def _take_seat(table_id: int, person: Person) -> None:
    with turn(table_id) as current:
        summary = current.game.summary(current.state)
        free = [seat for seat in range(summary.seats) if seat not in current.seated]
        require(not summary.over and (free or summary.can_add_seat), NO_ROOM)
        if not free:
            current.table_move("add_seat")
        seat = free[0] if free else summary.seats
        Player.objects.filter(pk=person.id).update(table=table_id, seat=seat, sitting_out=False)
        current.read_seats()


def _open_new_table(session: Session, person: Person) -> None:
    number = (session.tables.aggregate(last=Max("number"))["last"] or 0) + 1
    table = dealing.deal(
        session, number, [person], session.copy.cards(), ClassPlan.of(session.school_class_id)
    )
    dealing.open_table(table, [person])
