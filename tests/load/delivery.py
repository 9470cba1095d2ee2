"""Knowing when a move has reached every screen that it changes.

Pushes are merged and carry no move's name, so the arrival of a message proves nothing. A screen has a move
when its HTML shows something that this move, and no other, makes true:

- The mover's stage is a new one. While it waits for them, nobody else's move replaces it.
- If the mover's own strip then shows that the table has stopped waiting for them, so must every other seat's
  strip and the dashboard's tile. A later step counts, since none begins without this move. If the table is
  still waiting, the move was a secret one, and they do not change.
- A spelling attempt is in the dashboard's results, under the student's name.
- Accepting a challenge shows on the alien's stage and the tile; the alien's pick, on the speller's and the
  tile. These two can undo each other's signs, so a table has only one of them in flight at a time.
"""

import asyncio
import time

from tests.load import markup

BETWEEN_TWO_SEATS = ("accept", "pick")


class Flight:
    """One move. `student` and each of `seats` have `.seat`, `.name`, `.stage` and `.screen`."""

    def __init__(self, student, fields, seats, dashboard):
        self.student, self.fields, self.seats, self.dashboard = student, fields, seats, dashboard
        self.stage, self.seat = student.stage, student.seat
        self.sent_at = self.arrived_at = None
        # The answer to the last sending of it, or None if there was none.
        self.answer = None
        self.tries = 0
        self.acknowledged = False
        self.arrival = asyncio.Event()
        # Those who must not move until it has arrived, because that could wipe out its signs.
        self.holds = [student]
        self._on_own_screen = False
        self._signs = []
        if self.typed:
            self._signs.append(lambda: markup.lists_attempt(dashboard["results"], student.name, self.typed))
        if self.kind == "accept":
            self._watch_acceptance()
        elif self.kind == "pick":
            self._watch_pick()

    @property
    def kind(self):
        return self.fields["kind"]

    @property
    def typed(self):
        """What this move puts in the attempt log, if anything."""
        if self.kind == "take":
            return self.stage.detail.split()[1]
        return self.fields["word"] if self.kind == "spell" else None

    @property
    def is_refused(self):
        """After a fault in the server, or no answer at all, a page cannot tell whether the move is in."""
        return not self.acknowledged and self.answer is not None and self.answer.status < 500

    @property
    def milliseconds(self):
        return 1000 * (self.arrived_at - self.sent_at)

    def has_arrived(self):
        """Ask after every update to one of the class's screens."""
        if not self._on_own_screen and self.student.stage.key != self.stage.key:
            self._on_own_screen = True
            if self.kind != "pick" and self._seat_shows_it(self.student):
                self._signs += [lambda other=other: self._seat_shows_it(other) for other in self.seats]
                self._signs.append(lambda: self._tile_shows(self.seat, awaited=False))
        self._signs = [sign for sign in self._signs if not sign()]
        if self._on_own_screen and not self._signs and self.arrived_at is None:
            self.arrived_at = time.perf_counter()
            self.arrival.set()
        return self.arrived_at is not None

    def _seat_shows_it(self, other):
        if other.stage.order != self.stage.order:
            return other.stage.order > self.stage.order
        return not markup.strip_awaits(other.screen["strip"], self.seat)

    def _tile_shows(self, seat, awaited):
        tile = self.dashboard[f"table-{self.stage.table}"]
        if (order := markup.tile_order(tile)) != self.stage.order:
            return order > self.stage.order
        return markup.tile_awaits(tile, seat) == awaited

    def _watch_acceptance(self):
        def alien_knows():
            # The alien is shown one speller at a time, lowest seat first, so a higher seat changes nothing.
            stages = [other.stage for other in self.seats if other.stage.order == self.stage.order]
            picks = [stage.detail for stage in stages if stage.screen == "pick"]
            return any(speller.isdigit() and int(speller) <= self.seat for speller in picks)

        self._signs += [alien_knows, lambda: self._tile_shows(self.seat, awaited=False)]

    def _watch_pick(self):
        speller = next(other for other in self.seats if other.seat == int(self.fields["speller"]))
        self.holds.append(speller)
        self._signs += [
            lambda: speller.stage.screen == "spell",
            lambda: self._tile_shows(speller.seat, awaited=True),
        ]
