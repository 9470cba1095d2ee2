"""Who may open which session and which screen. Pages, polls and sockets all ask here."""

from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from classroom.accounts.models import User
from classroom.changes import topic
from classroom.play.models import Player, Session
from classroom.play.screens.dashboard import DashboardScreen
from classroom.play.screens.home import HomeScreen
from classroom.play.screens.projector import ProjectorScreen
from classroom.play.screens.regions import Screen
from classroom.play.screens.seat import SeatScreen
from classroom.play.screens.table import TableScreen
from classroom.queries import Compiled
from classroom.rosters.access import signed_in_student
from classroom.rosters.models import Student

Member = Student | User


def signed_in_member(session: SessionBase) -> Member | None:
    if student := signed_in_student(session):
        return student
    user = auth.get_user(cast(HttpRequest, SimpleNamespace(session=session)))
    return user if isinstance(user, User) else None


def who(member: Member) -> str:
    """Marks whose page this is, so that an old tab never shows or sends the next person's game (C5)."""
    return topic("student" if isinstance(member, Student) else "teacher", member.pk)


def sessions_of(teacher: User) -> QuerySet[Session]:
    sessions = Session.objects.select_related("school_class")
    return sessions.filter(mode=Session.Mode.CLASS, school_class__teachers=teacher)


def session_or_404(teacher: User, pk: int) -> Session:
    return get_object_or_404(sessions_of(teacher), pk=pk)


def own_players(member: Member) -> QuerySet[Player]:
    """A student who has moved class, or a teacher who has left one, loses its sessions."""
    if isinstance(member, Student):
        return _players_of_student(member.pk, member.school_class_id)
    left = Session.objects.filter(mode=Session.Mode.CLASS).exclude(school_class__teachers=member)
    return Player.objects.filter(teacher=member).exclude(session__in=left)


def _players_of_student(student_id: int, class_id: int) -> QuerySet[Player]:
    in_class = Player.objects.filter(student_id=student_id, session__school_class_id=class_id)
    # A closed assignment takes no more work.
    return in_class.filter(session__assignment__closed_at=None)


class Place(NamedTuple):
    player_id: int
    table_id: int | None
    class_id: int | None


def own_place(member: Member, session_id: int) -> Place | None:
    if isinstance(member, Student):
        row = _place_of_student.first(member.pk, member.school_class_id, session_id)
    else:
        row = _place_among(own_players(member), session_id).first()
    return Place(*row) if row else None


def _place_among(players: QuerySet[Player], session_id: int) -> QuerySet[Player, Any]:
    return players.filter(session_id=session_id).values_list("pk", "table_id", "session__school_class")


@Compiled
def _place_of_student(student_id: int, class_id: int, session_id: int) -> QuerySet[Player, Any]:
    return _place_among(_players_of_student(student_id, class_id), session_id)


def screen_for(member: Member | None, kind: str, pk: int) -> Screen | None:
    """`pk` is the class for "home", the table for "table", and otherwise the session."""
    if member is None:
        return None
    screen: Screen | None = None
    class_id = None
    if kind == "seat":
        if place := own_place(member, pk):
            screen, class_id = SeatScreen(pk, place.player_id), place.class_id
    elif isinstance(member, Student):
        if kind == "home" and pk == member.school_class_id:
            screen, class_id = HomeScreen(pk), pk
    elif kind == "table":
        if session := sessions_of(member).filter(tables=pk).first():
            screen, class_id = TableScreen(session.pk, pk, member.pk), session.school_class_id
    elif kind in ("dashboard", "projector") and (session := sessions_of(member).filter(pk=pk).first()):
        screen = DashboardScreen(pk, member.pk) if kind == "dashboard" else ProjectorScreen(pk)
        class_id = session.school_class_id
    if screen:
        screen.topics = (who(member), topic("class", class_id or 0))
    return screen
