"""The benchmark's own checks can fail. Screens here are drawn by the site, and handed over one at a time."""

from types import SimpleNamespace

import pytest

from classroom.play.live.access import screen_for
from classroom.play.screens.regions import draw
from tests.lessons import Lesson
from tests.load import markup
from tests.load.delivery import Flight
from tests.load.ledger import Ledger


class Watcher:
    """What the benchmark knows of one screen, which changes only when it is told what to `show`."""

    def __init__(self, lesson, person, kind):
        self.lesson, self.person, self.kind = lesson, person, kind
        self.id, self.name, self.screen = person.pk, person.name, {}
        self.show(self.drawn())

    def drawn(self):
        regions = screen_for(self.person, self.kind, self.lesson.pk).regions(self.lesson.snapshot)
        return {name: draw(region).html for name, region in regions.items()}

    def show(self, regions):
        self.screen.update(regions)
        if self.kind == "seat":
            self.stage, self.seat = (
                markup.Stage.read(self.screen["stage"]),
                markup.own_seat(self.screen["bar"]),
            )


class Table:
    def __init__(self, school_class, game, phase):
        self.lesson = Lesson(school_class, game, 4, table_size=4)
        self.lesson.play_until(phase)
        self.seats = [Watcher(self.lesson, self.lesson.at_seat(seat), "seat") for seat in range(4)]
        self.teacher = Watcher(self.lesson, self.lesson.teacher, "dashboard")

    @property
    def everyone(self):
        return [*self.seats, self.teacher]

    def flight(self, mover, **fields):
        return Flight(mover, fields, self.seats, self.teacher.screen)

    def check(self, mover, **fields):
        """The move arrives with the last screen that it changes, whichever that is. Gives their number."""
        before = {one: dict(one.screen) for one in self.everyone}
        flights = {one: self.flight(mover, **fields) for one in self.everyone}
        assert self.lesson.move(mover.person, **fields).status_code == 204
        after = {one: one.drawn() for one in self.everyone}
        changed = [one for one in self.everyone if after[one] != before[one]]
        for late in changed:
            for one in self.everyone:
                one.show(before[one] if one is late else after[one])
            assert not flights[late].has_arrived(), (fields, late.name)
            late.show(after[late])
            assert flights[late].has_arrived(), fields
        return len(changed)


def test_a_public_move_needs_every_seat_and_the_dashboard(school_class):
    table = Table(school_class, "pair", "draw")
    assert table.check(next(one for one in table.seats if one.stage.has_move), kind="draw") == 5
    assert [table.check(one, kind="pass") for one in table.seats] == [5] * 4


def test_each_move_of_a_challenge_needs_just_the_screens_that_it_changes(school_class):
    table = Table(school_class, "alien", "challenge")
    alien = next(one for one in table.seats if one.stage.screen == "pick")
    first, second, third = (one for one in table.seats if one is not alien)
    assert table.check(first, kind="accept") == 3
    assert table.check(second, kind="accept") == 2
    assert table.check(third, kind="pass") == 1
    assert table.check(alien, kind="pick", speller=str(first.seat)) == 3
    assert table.check(first, kind="spell", word="it's <wrong>") == 2
    assert table.check(first, kind="done") == 5


def test_a_neighbors_move_is_not_taken_for_this_one(school_class):
    table = Table(school_class, "pair", "answer")
    mover, neighbor, slow, _other = table.seats
    flight = table.flight(mover, kind="pass")
    table.lesson.move(neighbor.person, "pass")
    unrelated = slow.drawn()
    table.lesson.move(mover.person, "pass")
    for one in table.everyone:
        one.show(unrelated if one is slow else one.drawn())
    assert not flight.has_arrived()
    # Merged into a later step, it still counts.
    table.lesson.play_until("reveal")
    slow.show(slow.drawn())
    assert flight.has_arrived()


SENT = {"id": "1", "kind": "spell", "word": "nite"}


@pytest.mark.parametrize(
    ("outcome", "moves", "attempts", "faults"),
    [
        ("acknowledged", [SENT], ["nite"], []),
        ("acknowledged", [], [], ["missing_moves"]),
        ("acknowledged", [SENT], [], ["missing_attempts"]),
        ("acknowledged", [SENT, SENT], ["nite", "nite"], ["stray_moves", "stray_attempts"]),
        ("acknowledged", [{**SENT, "word": "night"}], [], ["missing_moves", "stray_moves"]),
        ("unanswered", [], [], []),
        ("unanswered", [SENT], ["nite"], []),
        ("unanswered", [], ["nite"], ["stray_attempts"]),
        ("refused", [SENT], [], ["stray_moves"]),
    ],
)
def test_the_audit_finds_what_is_missing_or_stray(outcome, moves, attempts, faults):
    ledger = Ledger()
    state = {"acknowledged": outcome == "acknowledged", "is_refused": outcome == "refused"}
    ledger.flights.append(SimpleNamespace(student=SimpleNamespace(id=7), fields=SENT, typed="nite", **state))
    audit = ledger.audit({"moves": [[7, one] for one in moves], "attempts": [[7, one] for one in attempts]})
    assert [name for name, found in vars(audit).items() if found] == faults
