"""The teacher's view of every table at once. It holds no face and no unrevealed answer."""

from msgspec import Struct

from classroom.play import dealing
from classroom.play.models import Session
from classroom.play.people import Person
from classroom.play.rooms import Room, TableNow
from classroom.play.screens.regions import NOTHING, Listing, Region, Regions, Screen
from classroom.play.screens.results import results
from games.rules.shared import TEACHER
from games.rules.shared import gettext_noop as _

STATUSES = {
    "ready": _("ready"),
    "waiting": _("thinking…"),
    "stuck": _("may need help"),
    "offline": _("dropped off"),
    "resting": _("idle: stand-in"),
    "joining": _("joins next round"),
    "computer": _("computer"),
    "winner": _("winner"),
    "checked": _("exit check done"),
}


class PlannedTable(Struct, frozen=True):
    number: int
    names: tuple[str, ...]
    computers: int


class Lobby(Region, frozen=True):
    class_id: int | None
    game: str
    here: int
    roll: int
    missing: tuple[str, ...]
    tables: tuple[PlannedTable, ...]
    by_hand: bool
    has_plan: bool
    has_seat: bool
    cards_repeat: bool
    locked_out: tuple[str, ...]


class Desk(Region, frozen=True):
    session_id: int
    class_id: int | None
    activity_id: int | None
    ended: bool
    finished: bool
    paused: bool
    outage: bool
    ends_at: float | None
    time_is_up: bool
    has_seat: bool
    next_session_id: int | None
    # Player id and name.
    unseated: tuple[tuple[int, str], ...]
    missing: tuple[str, ...]
    slide: int
    slides: int
    locked_out: tuple[str, ...]


class Row(Region, frozen=True):
    address: str
    seat: int
    name: str
    player_id: int | None
    score: int | None
    status: str
    label: str


class Tile(Listing, frozen=True):
    # The session's page. Other addresses are built on it, because reversing each would slow every move.
    address: str
    table_id: int
    number: int
    phase: str
    round: int
    rounds: int
    step: str
    over: bool
    damaged: bool
    to_approve: tuple[str, ...]


class DashboardScreen(Screen):
    def __init__(self, session_id: int, teacher_id: int) -> None:
        self.session_id = session_id
        self.teacher_id = teacher_id

    def regions(self, room: Room) -> Regions:
        if room.session.status == Session.Status.LOBBY:
            return {"desk": self._lobby(room), "results": NOTHING}
        tiles = {f"table-{table.id}": tile(room, table) for table in room.tables.values()}
        return {"desk": self._desk(room), **tiles, **self.after_attempt(room)}

    def after_move(self, room: Room, table_id: int) -> Regions:
        table = room.table(table_id)
        return self.regions(room) if table.summary.over else {f"table-{table_id}": tile(room, table)}

    def after_attempt(self, room: Room) -> Regions:
        return {"results": results(room, room.player_of(self.teacher_id))}

    def _lobby(self, room: Room) -> Lobby:
        session = room.session
        waiting = [person for person in room.people.values() if person.wants_a_seat]
        planned = dealing.planned_tables(session, waiting, room.plan)
        tables = tuple(
            PlannedTable(
                number,
                tuple(one.name for one in seated),
                dealing.seats_for(session, len(seated)) - len(seated),
            )
            for number, seated in planned.items()
        )
        missing = _missing(room, waiting)
        return Lobby(
            "play/teach/lobby.html",
            class_id=session.school_class_id,
            game=session.game,
            here=len(room.roll) - len(missing),
            roll=len(room.roll),
            missing=missing,
            tables=tables,
            by_hand=session.options.by_hand,
            has_plan=bool(room.plan.tables),
            has_seat=room.player_of(self.teacher_id) is not None,
            cards_repeat=dealing.seats_to_supply(session, planned) > session.largest_fresh_table,
            locked_out=room.locked_out,
        )

    def _desk(self, room: Room) -> Desk:
        session, finished, own = room.session, room.finished, room.player_of(self.teacher_id)
        unseated = [one for one in room.people.values() if not one.table_id and one.online and not finished]
        return Desk(
            "play/teach/desk.html",
            session_id=session.pk,
            class_id=session.school_class_id,
            activity_id=session.activity_id,
            ended=session.status == Session.Status.ENDED,
            finished=finished,
            paused=session.paused_at is not None,
            outage=session.paused_by_outage,
            ends_at=session.ends_at.timestamp() if session.ends_at and not session.paused_at else None,
            time_is_up=session.time_is_up,
            has_seat=bool(own and own.table_id),
            next_session_id=room.next_session_id,
            unseated=tuple((one.id, one.name) for one in unseated),
            missing=_missing(room, [one for one in room.people.values() if one.table_id or one.online]),
            slide=session.slide,
            locked_out=room.locked_out,
            slides=len(room.slides) if finished else 0,
        )


def _missing(room: Room, here: list[Person]) -> tuple[str, ...]:
    present = {person.student_id for person in here}
    return tuple(name for student_id, name in room.roll.items() if student_id not in present)


def tile(room: Room, table: TableNow) -> Tile:
    summary = table.summary
    names = (
        dict(enumerate(table.names))
        if table.state
        else {seat: one.name for seat, one in table.seated.items()}
    )
    return Tile(
        "play/teach/tile.html",
        address=room.address,
        table_id=table.id,
        number=table.number,
        phase=summary.phase,
        round=summary.round,
        rounds=summary.rounds,
        step=table.step.key,
        over=summary.over,
        damaged=not table.state,
        rows=tuple(_row(room, table, seat, name) for seat, name in names.items()),
        # Every answer is in by now, so a teacher who has a seat learns nothing early.
        to_approve=table.game.view(table.state, TEACHER).unapproved if summary.needs_teacher else (),
    )


def _row(room: Room, table: TableNow, seat: int, name: str) -> Row:
    scores, status = (table.summary.scores, _status(room, table, seat)) if table.state else ((), "")
    return Row(
        "play/teach/row.html",
        address=room.address,
        seat=seat,
        name=name,
        player_id=table.seated[seat].id if seat in table.seated else None,
        score=scores[seat] if seat < len(scores) else None,
        status=status,
        label=STATUSES.get(status, ""),
    )


def _status(room: Room, table: TableNow, seat: int) -> str:
    person, summary = table.seated.get(seat), table.summary
    if summary.over:
        checked = person is not None and person.student_id in room.checked_out
        return "checked" if checked else "winner" if seat in summary.winners else ""
    if person is None:
        return "computer"
    if not person.is_present:
        return "resting" if person.online else "offline"
    if seat >= len(summary.scores):
        return "joining"
    if seat in table.clock.seats and table.clock.seats[seat].alerted:
        return "stuck"
    return "waiting" if seat in table.step.waits else "ready"
