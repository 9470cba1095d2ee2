"""What a teacher can do to one table, one player or the word lists while a session runs."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from classroom.play.locks import locked_class, locked_session
from classroom.play.models import ClassPlan, Player, Session
from classroom.play.people import Person
from classroom.play.rooms import Room
from classroom.play.turns import Source, Turn, at_each_table, turn
from classroom.progress.log import note_shown
from games.rules.shared import WordLists, require
from games.rules.shared import gettext_noop as _

MOVED_ON = _("That table has moved on already.")
NOT_AWAITED = _("The table is not waiting for them just now.")


def move_table_on(table_id: int, step: str) -> None:
    """`step` is the one that the teacher saw, so that a double tap skips one step and not two."""
    with turn(table_id) as current:
        require(current.step.key == step and not current.table.finished, MOVED_ON)
        current.move_on()


def make_ruling(table_id: int, kind: str, fields: dict[str, str]) -> None:
    with turn(table_id) as current:
        require(kind in current.game.rulings)
        current.table_move(kind, Source.TEACHER, **fields)


@contextmanager
def _while_awaited(person: Person) -> Iterator[tuple[Turn, int]]:
    require(person.table_id, NOT_AWAITED)
    with turn(person.table_id or 0) as current:
        seats = [seat for seat, seated in current.seated.items() if seated.id == person.id]
        require(seats and seats[0] in current.step.waits, NOT_AWAITED)
        yield current, seats[0]


def nudge(session_id: int, person: Person) -> None:
    with locked_session(session_id), _while_awaited(person) as (current, _seat):
        Player.objects.filter(pk=person.id).update(nudged_step=current.step.key)


def skip(person: Person, step: str) -> None:
    with _while_awaited(person) as (current, seat):
        require(current.step.key == step, MOVED_ON)
        current.stand_in(seat)


def show_slide(session_id: int, number: int) -> None:
    with locked_session(session_id) as session:
        room = Room(session)
        require(room.finished, _("The word talk opens when every table has finished."))
        session.slide = max(0, min(number, len(room.slides)))
        session.save(update_fields=["slide"])
        if session.slide:
            # Exit checks may still be going on, with these words on the wall.
            slide = room.slides[session.slide - 1]
            words = (*(slide.card.spellings if slide.card else ()), *slide.words)
            note_shown(dict.fromkeys(room.roll, words), timezone.now())


def set_word_lists(class_id: int, lists: WordLists) -> None:
    """Running tables follow at once."""
    fields = {"allowed": "\n".join(lists.allowed), "blocked": "\n".join(lists.blocked)}
    with locked_class(class_id):
        if session := Session.open_in(class_id):
            with locked_session(session.pk):
                at_each_table(session.pk, lambda current: current.table_move("words", **fields))
        ClassPlan.store(class_id, allowed_words=list(lists.allowed), blocked_words=list(lists.blocked))
