"""The few words that follow a game. One that is left unfinished waits on the student's home page."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from classroom.play.lessons.snapshot import SessionSnapshot
from classroom.play.models import Player, Session
from classroom.practice.exit_check import start_exit_check
from classroom.practice.models import Drill
from classroom.rosters.models import Student
from games.rules.shared import NOT_NOW, Refused

WAITS_FOR = timedelta(days=7)


def owing(players: QuerySet[Player]) -> QuerySet[Player]:
    """The students among them whose game is over, and whose exit check is not."""
    done = Drill.objects.filter(activity=OuterRef("session__activity"), student=OuterRef("student"))
    return players.filter(
        ~Exists(done.exclude(finished_at=None)),
        student__isnull=False,
        table__finished=True,
        session__activity__isnull=False,
        session__option_data__exit_words__gt=0,
    )


def waiting_at_home(student: Student) -> list[Session]:
    """Homework's is part of its assignment, which is on the home page already."""
    lately = student.players.filter(
        session__mode=Session.Mode.CLASS,
        session__school_class=student.school_class_id,
        session__created_at__gt=timezone.now() - WAITS_FOR,
    )
    return [player.session for player in owing(lately).select_related("session").order_by("-pk")]


def start(student: Student, player: Player) -> Drill:
    session, now = player.session, SessionSnapshot(player.session)
    table = now.table(player.table_id) if player.table_id else None
    activity, count = session.activity, session.options.exit_words
    if not (activity and count and (table.summary.over if table else now.finished)):
        raise Refused(NOT_NOW)
    if chosen := None if session.assignment else session.copy.exit_list():
        return start_exit_check(
            student, activity, "words", chosen.cards, count, chosen_list=chosen.logged_deck()
        )
    kind = session.rules.deck_kinds[0]
    cards = session.assignment.cards() if session.assignment else session.copy.cards()[kind]
    # A damaged table has no state.
    played = table.game.played(table.state) if table and table.state else ()
    return start_exit_check(student, activity, kind, cards, count, played=played)
