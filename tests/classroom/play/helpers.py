"""A clock that tests move, and short cuts through a lesson."""

import html
import re
from datetime import timedelta

from django.urls import reverse

from classroom.play.lessons import (
    clock,
    presence,
)
from classroom.play.lessons.snapshot import SessionSnapshot
from classroom.play.models import Player, Session, SessionTable
from classroom.rosters.models import Student
from games.models import Move
from tests.lessons import Lesson

HTMX = {"HX-Request": "true"}
FIRST_ANSWER = {"pair": "answer", "alien": "link"}


class Time:
    """Stands still until it is told to pass. `away` holds the students whose screens are shut."""

    def __init__(self, now):
        self.now = now
        self.away = set()

    def jump(self, seconds):
        """With the server not running."""
        self.now += timedelta(seconds=seconds)

    def passes(self, seconds):
        """With the server running: each deadline is met as it comes."""
        end = self.now + timedelta(seconds=seconds)
        while self.now < end:
            deadlines = SessionTable.objects.filter(deadline__lt=end).values_list("deadline", flat=True)
            # A deadline is stored to the microsecond, and may have been rounded down.
            soonest = min(deadlines, default=end) + timedelta(milliseconds=1)
            self.now = min(end, max(soonest, self.now + timedelta(milliseconds=1)))
            clock.run_deadlines(self.now)

    def call_roll(self):
        here = Player.objects.exclude(student__in=self.away).values_list("pk", flat=True)
        clock.follow_clock_set_back(self.now)
        presence.note_present(list(here), self.now)
        presence.note_absent(self.now)

    def leaves(self, *students):
        """Their screens were shut long enough ago for the server to notice now."""
        self.away.update(students)
        Player.objects.filter(student__in=students).update(seen_at=self.now - 2 * presence.GONE_AFTER)
        self.call_roll()

    def returns(self, *students):
        self.away.difference_update(students)
        self.call_roll()


class Alone(Lesson):
    """The game against computer players that this response leads to."""

    def __init__(self, person, response):
        self.pk = int(re.fullmatch(r"/play/(\d+)/", response.url)[1])
        self.students, self.clients = [person], {}

    def player(self, person):
        return Player.objects.get(session_id=self.pk)


def enrol(school_class, count):
    """Their names are in ABC order, and so are their seats."""
    taken = school_class.students.count()
    names = [f"Kid{number:03}" for number in range(taken, taken + count)]
    return Student.objects.bulk_create(
        Student(school_class=school_class, first=name, last="Sample", name=name) for name in names
    )


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def reads(lesson, person, kind="seat", pk=None):
    return text_of(lesson.screen(person, kind, pk))


def dashboard(lesson):
    return reads(lesson, lesson.teacher, "dashboard")


def tap(lesson, student, name):
    return lesson.client(student).post(reverse(f"play:{name}", args=[lesson.pk]), headers=HTMX)


def refusal_of(response):
    assert response.status_code == 422
    return response.text


def stored(lesson):
    """All that a move can change."""
    tables = SessionTable.objects.filter(session_id=lesson.pk).order_by("pk")
    return (
        list(tables.values("state", "dealt__data", "deadline", "paused_at", "finished")),
        Move.objects.count(),
        list(Student.objects.values_list("attempts")),
    )


def plays(lesson, *students):
    """Each finishes the step that their table is in."""
    for student in students:
        key, seat = lesson.table(student).step.key, lesson.player(student).seat
        while (step := lesson.table(student).step).key == key and seat in step.waits:
            assert lesson.send(student, lesson.likely_move(student)).status_code == 204


def play_out(lesson, time, student=None):
    """Until the student's table has finished."""
    by_id = {one.pk: one for one in lesson.students}
    while not (table := lesson.table(student)).summary.over:
        if table.step.waits:
            person = table.seated[min(table.step.waits)]
            plays(lesson, by_id[person.student_id or person.teacher_id])
        else:
            time.passes(table.step.seconds + 0.1)


def answer_all(lesson, *words):
    """A round of Perfect Pair, with these words as they are typed."""
    lesson.play_until("answer")
    for student, word in zip(lesson.students, words, strict=False):
        assert lesson.move(student, "answer", word=word).status_code == 204
        if (own := lesson.table().state.answers[lesson.player(student).seat]) and own.suggestion:
            assert lesson.move(student, "keep").status_code == 204


def asked_to_spell(lesson, student=None):
    """Plays Alien Signals until a human has a word to spell. Returns them and the word."""
    lesson.play_until("challenge")
    state = lesson.table().state
    student = student or lesson.at_seat(state.humans[0])
    seat = lesson.player(student).seat
    assert lesson.move(student, "accept").status_code == 204
    if state.alien in lesson.table().seated:
        assert lesson.move(lesson.at_seat(state.alien), "pick", speller=seat).status_code == 204
    state = lesson.table().state
    return student, state.table[state.turns[seat].challenge.card].face(True).word


def seating_of(lesson):
    """The students' names at each table, by its number."""
    tables = SessionSnapshot(Session.objects.get(pk=lesson.pk)).tables.values()
    return {table.number: sorted(one.name for one in table.seated.values()) for table in tables}
