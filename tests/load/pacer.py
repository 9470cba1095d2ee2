"""Holding a school to one move for every ten students each second."""

import asyncio
import random
import time
from operator import attrgetter

from tests.load import markup
from tests.load.browser import NO_ANSWER

SECONDS_A_MOVE = 10
QUICKEST_THOUGHT = 0.3
# A small school can have every table in a reveal at once. It makes up this many moves afterwards.
MOST_MOVES_OWED = 30
MOVES_A_SEAT_IN_A_ROUND = {"pair": 2, "alien": 6}


async def head_start(lesson, share):
    """Play this share of a game's rounds, then at each table a different part of the next, and pause."""

    async def at(table, seats):
        last_whole_round = int(share * markup.rounds(seats[0].screen["bar"]))
        await lesson.hurry(table, lambda: seats[0].stage.order[0] > last_whole_round)
        more = iter(range(lesson.dice.randrange(MOVES_A_SEAT_IN_A_ROUND[lesson.game] * len(seats))))
        await lesson.hurry(table, lambda: next(more, None) is None or seats[0].stage.screen == "reveal")

    await asyncio.gather(*(at(table, seats) for table, seats in lesson.tables.items()))
    await lesson.pause()


class Pacer:
    """Moves fall due at random moments, however slow the server is, and each goes to whoever has thought
    longest. So think times settle at whatever gives the rate.
    """

    def __init__(self):
        self.students = []
        self.dice = random.Random(0)
        self._moves = set()
        self._games = []
        self._gaps = []
        self.start_afresh()
        self._beat = asyncio.create_task(self._keep_the_beat())

    def start_afresh(self):
        """Owe no moves from before now."""
        self._due = time.monotonic()

    def add(self, lesson):
        self.students += lesson.students
        self._games.append(asyncio.create_task(self._keep_playing(lesson)))

    def move_now(self):
        """False if nobody has a move to make."""
        asked_by = time.monotonic() - QUICKEST_THOUGHT
        waiting = [one for one in self.students if one.stage.has_move and one.asked_at < asked_by]
        for student in sorted(waiting, key=attrgetter("turn_at")):
            if student.can_move():
                task = asyncio.create_task(student.move(student.choose()))
                self._moves.add(task)
                task.add_done_callback(self._forget_unless_failed)
                return True
        return False

    async def stop(self):
        """Wait for the moves in flight, and raise whatever went wrong in the driver."""
        running = [self._beat, *self._games]
        for task in running:
            task.cancel()
        await asyncio.wait([*running, *self._moves])
        for task in [*running, *self._moves]:
            if not task.cancelled():
                task.result()

    def _forget_unless_failed(self, task):
        if task.cancelled() or not task.exception():
            self._moves.discard(task)

    def _next_gap(self):
        """Random, as between independent arrivals, but each batch averages 1, so short runs keep the rate."""
        if not self._gaps:
            gaps = [self.dice.expovariate(1) for _move in range(max(5, len(self.students) // 2))]
            total = sum(gaps)
            self._gaps = [gap * len(gaps) / total for gap in gaps]
        return self._gaps.pop()

    async def _keep_the_beat(self):
        while True:
            gap = SECONDS_A_MOVE / max(1, len(self.students))
            if self.students and self.move_now():
                self._due = max(self._due, time.monotonic() - max(1, MOST_MOVES_OWED * gap))
                self._due += self._next_gap() * gap
                await asyncio.sleep(self._due - time.monotonic())
            else:
                await asyncio.sleep(0.02)

    async def _keep_playing(self, lesson):
        while True:
            if lesson.is_over:
                try:
                    await lesson.play_again()
                except (*NO_ANSWER, RuntimeError) as error:
                    lesson.ledger.fail(f"a new game did not start: {type(error).__name__}")
                    return
            await asyncio.sleep(0.5)
