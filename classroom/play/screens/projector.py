"""What the whole room sees. It is built from tables' public summaries: no secret, mark or setting."""

from msgspec import Struct

from classroom.play.models import Session
from classroom.play.rooms import Room, TableNow
from classroom.play.screens.regions import Region, Regions, Screen
from games.rules.shared import Slide


class Gathering(Region, frozen=True):
    here: tuple[str, ...]


class PublicTable(Struct, frozen=True):
    number: int
    names: tuple[str, ...]
    round: int
    rounds: int
    over: bool
    winners: tuple[int, ...]


class Tables(Region, frozen=True):
    tables: tuple[PublicTable, ...]
    paused: bool
    ends_at: float | None
    time_is_up: bool
    finished: bool
    has_slides: bool
    next_session_id: int | None


class WordTalk(Region, frozen=True):
    slide: Slide
    number: int
    count: int
    next_session_id: int | None


class ProjectorScreen(Screen):
    def __init__(self, session_id: int) -> None:
        self.session_id = session_id

    def regions(self, room: Room) -> Regions:
        return {"show": _show(room)}


def _show(room: Room) -> Region:
    session = room.session
    if session.status == Session.Status.LOBBY:
        here = sorted(person.name for person in room.people.values() if person.wants_a_seat)
        return Gathering("play/projector/gathering.html", tuple(here))
    slides = room.slides if room.finished else []
    if 0 < session.slide <= len(slides):
        slide = slides[session.slide - 1]
        return WordTalk(
            "play/projector/word_talk.html", slide, session.slide, len(slides), room.next_session_id
        )
    return Tables(
        "play/projector/tables.html",
        tables=tuple(map(_public, room.tables.values())),
        paused=session.paused_at is not None,
        ends_at=session.ends_at.timestamp() if session.ends_at and not session.paused_at else None,
        time_is_up=session.time_is_up,
        finished=room.finished,
        has_slides=bool(slides),
        next_session_id=room.next_session_id,
    )


def _public(table: TableNow) -> PublicTable:
    summary = table.summary
    return PublicTable(
        table.number, table.names, summary.round, summary.rounds, summary.over, summary.winners
    )
