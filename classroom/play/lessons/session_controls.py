"""What a teacher can do to a whole session once it has started."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.utils import timezone

from classroom.play.lessons.snapshot import MOST_SLIDES, SessionSnapshot
from classroom.play.locks import changing_session, locked_class, locked_session
from classroom.play.models import ClassPlan, Session
from classroom.play.tables.deadlines import end_if_deserted
from classroom.play.tables.locked_table import LockedTable, at_each_table, lock_table
from classroom.progress.log import note_shown
from games.codec import UnreadableState
from games.rules.shared import Refused, WordLists, require
from games.rules.shared import gettext_noop as _

MORE_FOR_THE_GAME = timedelta(minutes=2)
MORE_FOR_THIS_STEP = 30


def pause(session_id: int, since: datetime | None = None) -> None:
    """`since` is given after an outage, so that the time lost is not counted."""
    with changing_session(session_id) as session:
        # Exit checks go on after the end, until the class has another session.
        is_latest = Session.open_in(session.school_class_id) in (session, None)
        if session.status != Session.Status.LOBBY and is_latest and not session.paused_at:
            moment = session.paused_at = since or timezone.now()
            session.paused_by_outage = since is not None
            session.save()
            at_each_table(session.pk, lambda table: table.pause(moment))


def resume(session_id: int) -> None:
    with changing_session(session_id) as session:
        if session.paused_at:
            if session.ends_at:
                session.ends_at += timezone.now() - session.paused_at
            session.paused_at, session.paused_by_outage = None, False
            session.save()
            at_each_table(session.pk, LockedTable.resume)
            # After a night's pause, it would look abandoned until the first student is back.
            session.players.filter(online=False).update(seen_at=timezone.now())


def add_time(session_id: int) -> None:
    with changing_session(session_id) as session:
        require(session.status == Session.Status.PLAYING)
        if session.ends_at or session.time_is_up:
            session.ends_at = (session.ends_at or session.paused_at or timezone.now()) + MORE_FOR_THE_GAME
        session.time_is_up = False
        session.save()

        def extend(table: LockedTable) -> None:
            table.table_move("more_rounds")
            if table.step.waits:
                table.delay(MORE_FOR_THIS_STEP)

        at_each_table(session.pk, extend)


def call_last_round(session_id: int, due_by: datetime | None = None) -> None:
    """Each table finishes the round that it is in. With `due_by`, only if the time cap has come by then."""

    def wind_up(table: LockedTable) -> None:
        table.table_move("last_round")
        end_if_deserted(table)

    with changing_session(session_id) as session:
        is_due = due_by is None or (session.ends_at and session.ends_at <= due_by and not session.paused_at)
        if session.status == Session.Status.PLAYING and is_due:
            session.ends_at, session.time_is_up = None, True
            session.save()
            at_each_table(session.pk, wind_up)


def end(session_id: int) -> None:
    """Stop now. Points so far and everything logged are kept."""
    with changing_session(session_id) as session:
        session.status = Session.Status.ENDED
        session.ends_at = session.paused_at = None
        session.save()

        def stop(table: LockedTable) -> None:
            table.resume()
            table.table_move("end")

        at_each_table(session.pk, stop)


def skip_slide(session_id: int, number: int) -> None:
    with changing_session(session_id) as session:
        session.slides_vetted = min(number, MOST_SLIDES)
        session.save(update_fields=["slides_vetted"])


def show_slide(session_id: int, number: int) -> None:
    """0 goes back to the winners."""
    with changing_session(session_id) as session:
        now = SessionSnapshot(session)
        require(now.finished, _("The word talk opens when every table has finished."))
        session.slide = session.slides_vetted = min(number, len(now.slides))
        session.save(update_fields=["slide", "slides_vetted"])
        if session.slide:
            # Exit checks may still be going on, with these words on the wall.
            slide = now.slides[session.slide - 1]
            words = (*(slide.card.spellings if slide.card else ()), *slide.words)
            note_shown(dict.fromkeys(now.roll, words), timezone.now())


def set_word_lists(class_id: int, lists: WordLists) -> None:
    """The open session follows at once, and so does the word talk of its finished tables."""
    fields = {"allowed": "\n".join(lists.allowed), "blocked": "\n".join(lists.blocked)}
    with locked_class(class_id):
        if session := Session.open_in(class_id):
            with locked_session(session.pk):
                for table_id in session.tables.values_list("pk", flat=True):
                    with suppress(UnreadableState, Refused), lock_table(table_id) as table:
                        table.table_move("words", **fields)
        ClassPlan.store(class_id, allowed_words=list(lists.allowed), blocked_words=list(lists.blocked))
