"""A player's screen."""

from typing import Any

from classroom.play.models import Session
from classroom.play.people import Person
from classroom.play.rooms import Room, TableNow
from classroom.play.screens.regions import NOTHING, Listing, Region, Regions, Screen


class Stage(Region, frozen=True):
    """It holds no seat number, so that seats with the same view share one drawing."""

    view: Any
    names: tuple[str, ...]
    table_id: int
    step: str
    tiles: bool
    tips: bool
    accent: str


class Waiting(Region, frozen=True):
    """The stage of someone who has no part in a round just now."""

    why: str
    game: str
    title: str
    art: str
    blurb: str


class Ending(Region, frozen=True):
    names: tuple[str, ...]
    winners: tuple[int, ...]
    winning_score: int
    seat: int | None
    score: int | None
    damaged: bool
    exit_check: bool
    is_student: bool
    next_session_id: int | None
    # In milliseconds. A class comes along over a few seconds, which spreads the load of its joins.
    follow_after: int


class Bar(Region, frozen=True):
    seat: int
    table: int | None
    round: int
    rounds: int
    last_round: bool
    due: float | None


class Place(Region, frozen=True):
    seat: int
    name: str
    score: int | None
    awaited: bool
    ready: bool
    is_computer: bool
    role: str
    tagged: str


class SeatScreen(Screen):
    def __init__(self, session_id: int, player_id: int) -> None:
        self.session_id = session_id
        self.player_id = player_id

    def _person(self, room: Room) -> Person:
        return room.people[self.player_id or 0]

    def after_move(self, room: Room, table_id: int) -> Regions:
        return self.regions(room) if self._person(room).table_id in (table_id, None) else {}

    def regions(self, room: Room) -> Regions:
        person = self._person(room)
        table = room.table(person.table_id) if person.table_id else None
        if table and not table.summary.over and person.seat is not None:
            return _at_table(room, table, person, person.seat)
        if table or room.session.status == Session.Status.ENDED or room.finished:
            stage: Region = _ending(room, table, person)
        else:
            stage = _waiting(room, "lobby" if room.session.status == Session.Status.LOBBY else "no_seat")
        return {"bar": NOTHING, "alert": _cover(room), "stage": stage, "strip": NOTHING}


def _cover(room: Room) -> Region:
    return Region("play/seat/paused.html") if room.session.paused_at else NOTHING


def _at_table(room: Room, table: TableNow, person: Person, seat: int) -> Regions:
    session, summary = room.session, table.summary
    view = table.game.view(table.state, seat)
    stage: Region = _waiting(room, "next_round")
    if view is not None:
        tips = session.options.tips and (session.is_solo or summary.round == 1)
        template = f"games/{session.game}/{view.screen}.html"
        stage = Stage(
            template, view, table.names, table.id, table.step.key, bool(person.tiles), tips, session.accent
        )
    alert = _cover(room)
    if alert is NOTHING and person.resting:
        alert = Region("play/seat/resting.html")
    elif alert is NOTHING and person.nudged_step == table.step.key and seat in table.step.waits:
        alert = Region("play/seat/nudged.html")
    own_clock = table.clock.seats.get(seat)
    due = own_clock.due if own_clock and own_clock.shown and not session.paused_at else None
    number = None if session.is_solo else table.number
    bar = Bar("play/seat/bar.html", seat, number, summary.round, summary.rounds, summary.last_round, due)
    return {"bar": bar, "alert": alert, "stage": stage, "strip": _strip(table)}


def _strip(table: TableNow) -> Listing:
    """The same for every seat, so that a secret move costs one drawing."""
    summary, tags = table.summary, dict(table.summary.tags)
    places = tuple(
        Place(
            "play/seat/place.html",
            seat=seat,
            name=name,
            score=summary.scores[seat] if seat < len(summary.scores) else None,
            awaited=seat in summary.waiting,
            ready=bool(summary.waiting) and seat not in summary.waiting,
            is_computer=seat not in table.seated or not table.seated[seat].is_present,
            role=table.game.leader_title if seat == summary.leader else "",
            tagged=table.names[tags[seat]] if seat in tags else "",
        )
        for seat, name in enumerate(table.names)
    )
    return Listing("play/seat/strip.html", places)


def _waiting(room: Room, why: str) -> Waiting:
    game = room.session.rules
    return Waiting("play/seat/waiting.html", why, game.key, game.title, game.art, game.blurb)


def _ending(room: Room, table: TableNow | None, person: Person) -> Ending:
    session = room.session
    scores = table.summary.scores if table and table.state else ()
    return Ending(
        "play/seat/ending.html",
        names=table.names if table else (),
        winners=table.summary.winners if table else (),
        winning_score=max(scores, default=0),
        seat=person.seat,
        score=scores[person.seat] if person.seat is not None and person.seat < len(scores) else None,
        damaged=bool(table and not table.state),
        exit_check=bool(session.activity_id and session.options.exit_words),
        is_student=person.student_id is not None,
        next_session_id=room.next_session_id,
        follow_after=1000 + 120 * (person.id % 30),
    )
