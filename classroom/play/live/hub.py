"""The pusher. One thread in each worker hears what has changed, reads it once, and redraws for its viewers.

Only that thread touches viewers and rooms, so nothing here needs a lock. Changes that arrive together are
handled together.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import TypeAlias

from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError, connection

from classroom.accounts.sign_ins import SessionStore
from classroom.play.access import screen_for, signed_in_member, who
from classroom.play.rooms import Room
from classroom.play.screens.regions import Drawn, Regions, Screen, draw

logger = logging.getLogger(__name__)

# Stands for every topic, after a time in which some may have been missed.
EVERYTHING = "everything"
RETRY_SECONDS = 1
# Worth trying again. A query that the database refuses would be refused for ever, and hold up every screen.
OUTAGE = (OperationalError, InterfaceError)
# A sign-in can also lapse with nothing announced.
RECHECK_SECONDS = 600

# Changed regions, or None when the viewer has lost access.
Update: TypeAlias = dict[str, Drawn] | None


@dataclass(eq=False)
class Viewer:
    kind: str
    pk: int
    who: str
    session_key: str
    deliver: Callable[[Update], None]
    screen: Screen | None = None
    checked_at: float = 0
    showing: Regions = field(default_factory=dict)


def _screen_of(viewer: Viewer) -> Screen | None:
    try:
        member = signed_in_member(SessionStore(viewer.session_key))
        return screen_for(member, viewer.kind, viewer.pk) if member and who(member) == viewer.who else None
    except OUTAGE:
        raise
    except Exception:  # Such as a cookie or a number that the database cannot take.
        logger.exception("A screen's access could not be checked.")
        return None


class Hub:
    def __init__(self) -> None:
        self._inbox: SimpleQueue[str | tuple[Viewer, bool] | None] = SimpleQueue()
        self._viewers: set[Viewer] = set()
        self._by_topic: dict[str, set[Viewer]] = defaultdict(set)
        self._by_session: dict[int, set[Viewer]] = defaultdict(set)
        self._rooms: dict[int, Room] = {}
        # For "table:…" and "activity:…" topics, the session that they belong to.
        self._owners: dict[str, int] = {}

    def hear(self, topic: str) -> None:
        self._inbox.put(topic)

    def add(self, viewer: Viewer) -> None:
        self._inbox.put((viewer, True))

    def remove(self, viewer: Viewer) -> None:
        self._inbox.put((viewer, False))

    def stop(self) -> None:
        self._inbox.put(None)

    def run(self) -> None:
        topics: set[str] = set()
        newcomers: set[Viewer] = set()
        while self._collect(topics, newcomers):
            try:
                self._push(topics, newcomers)
                topics, newcomers = set(), set()
            except Exception as error:  # Without this thread no screen would change again.
                if isinstance(error, OUTAGE):
                    logger.warning("The database did not answer. Screens will catch up when it does.")
                else:
                    logger.exception("Screens could not be redrawn, and will all be tried afresh.")
                # Everything takes in whatever they said, and one of them may be the cause.
                topics = set()
                connection.close()
                time.sleep(RETRY_SECONDS)
                self.hear(EVERYTHING)
        connection.close()

    def _collect(self, topics: set[str], newcomers: set[Viewer]) -> bool:
        """Wait for something, and take all that has come with it. False means stop."""
        item = self._inbox.get()
        while item is not None:
            if isinstance(item, str):
                topics.add(item)
            elif item[1]:
                newcomers.add(item[0])
            else:
                newcomers.discard(item[0])
                self._forget(item[0])
            try:
                item = self._inbox.get_nowait()
            except Empty:
                return True
        return False

    def _push(self, topics: set[str], newcomers: set[Viewer]) -> None:
        doubted = (
            self._viewers if EVERYTHING in topics else {v for t in topics for v in self._by_topic.get(t, ())}
        )
        stale = {v.screen.session_id for v in doubted if v.screen and v.screen.session_id}
        stale.update(int(topic[8:]) for topic in topics if topic.startswith("session:"))
        for session_id in stale:
            self._rooms.pop(session_id, None)
        whole = {viewer for viewer in doubted | newcomers if self._admit(viewer)}
        for topic in topics:
            if (session_id := self._owners.get(topic, 0)) in self._rooms:
                self._follow(self._rooms[session_id], topic)
        whole.update(viewer for session_id in stale for viewer in self._by_session.get(session_id, ()))
        self._redraw(whole, lambda screen, room: screen.regions(room))

    def _follow(self, room: Room, topic: str) -> None:
        subject, _colon, number = topic.partition(":")
        viewers = self._by_session[room.session.pk]
        if subject == "table":
            room.forget_table(int(number))
            self._redraw(viewers, lambda screen, room: screen.after_move(room, int(number)))
        else:
            self._redraw(viewers, lambda screen, room: screen.after_attempt(room))

    def _redraw(self, viewers: Iterable[Viewer], regions_of: Callable[[Screen, Room], Regions]) -> None:
        now = time.monotonic()
        for viewer in list(viewers):
            if now - viewer.checked_at > RECHECK_SECONDS and not self._admit(viewer):
                continue
            assert viewer.screen
            try:
                regions = regions_of(viewer.screen, self._room(viewer.screen))
                changed = {name: one for name, one in regions.items() if viewer.showing.get(name) != one}
                if changed:
                    viewer.deliver({name: draw(region) for name, region in changed.items()})
                    viewer.showing.update(changed)
            except OUTAGE:
                raise
            except Exception as error:  # One screen's fault must not stop the others.
                if not isinstance(error, ObjectDoesNotExist):
                    logger.exception("A %s screen could not be drawn.", viewer.kind)
                self._dismiss(viewer)

    def _room(self, screen: Screen) -> Room:
        session_id = screen.session_id or 0
        room = self._rooms.get(session_id)
        if not session_id:
            return Room.load(None)
        # A player may connect before the news that they have joined.
        if room is None or (screen.player_id and screen.player_id not in room.people):
            room = self._rooms[session_id] = Room.load(session_id)
            self._owners.update(dict.fromkeys(room.topics, session_id))
        return room

    def _admit(self, viewer: Viewer) -> bool:
        screen = _screen_of(viewer)
        if screen is None:
            self._dismiss(viewer)
            return False
        self._unlist(viewer)
        viewer.screen, viewer.checked_at = screen, time.monotonic()
        self._viewers.add(viewer)
        for topic in screen.topics:
            self._by_topic[topic].add(viewer)
        if screen.session_id:
            self._by_session[screen.session_id].add(viewer)
        return True

    def _dismiss(self, viewer: Viewer) -> None:
        self._forget(viewer)
        viewer.deliver(None)

    def _unlist(self, viewer: Viewer) -> None:
        for topic in viewer.screen.topics if viewer in self._viewers and viewer.screen else ():
            self._by_topic[topic].discard(viewer)
            if not self._by_topic[topic]:
                del self._by_topic[topic]

    def _forget(self, viewer: Viewer) -> None:
        self._unlist(viewer)
        self._viewers.discard(viewer)
        session_id = viewer.screen.session_id if viewer.screen else None
        if session_id in self._by_session:
            self._by_session[session_id].discard(viewer)
            if not self._by_session[session_id]:
                del self._by_session[session_id]
                self._rooms.pop(session_id, None)
                self._owners = {topic: owner for topic, owner in self._owners.items() if owner != session_id}
