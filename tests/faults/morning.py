"""Two small classes on a real server, one at each game, for things to go wrong around."""

import asyncio
from contextlib import AsyncExitStack

from tests.load import markup, school
from tests.load.ledger import Audit, Ledger
from tests.load.lesson import Lesson
from tests.servers import PATIENCE

SIZES = {"pair": 9, "alien": 3}
DAMAGED = "go on. Tell your teacher."


def enrol(server):
    # With no timers, a slow machine cannot make a stand-in take someone's move.
    return school.enrol(server, SIZES.values(), time="untimed")


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


class Morning:
    """Inside `async with`, three tables of Perfect Pair and one of Alien Signals have just been dealt."""

    def __init__(self, server, roll):
        self.server, self.roll = server, roll
        self.ledger = Ledger()
        self._stack = AsyncExitStack()
        self._playing = None

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            self.lessons = self.pair, self.alien = [
                await stack.enter_async_context(
                    Lesson(self.server.url, school_class, game, self.roll["words"], self.ledger)
                )
                for school_class, game in zip(self.roll["classes"], SIZES, strict=True)
            ]
            for lesson in self.lessons:
                lesson.choices = {**lesson.choices, "table_size": "3", "minutes": "0", "rule_rounds": "5"}
                lesson.seconds_to_resend = PATIENCE
                await lesson.gather()
                await lesson.start()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_error):
        if self._playing:
            self._playing.cancel()
            await asyncio.wait([self._playing])
        await self._stack.aclose()

    @property
    def screens(self):
        return [screen for lesson in self.lessons for screen in lesson.screens]

    @property
    def acknowledged(self):
        return [flight for flight in self.ledger.flights if flight.acknowledged]

    async def play(self, enough=lambda seats: False):
        await asyncio.gather(*(lesson.hurry_all(enough) for lesson in self.lessons))

    async def get_going(self):
        """Play flat out in the background. Returns, with moves in flight, once a word has been spelt."""
        await self.alien.hurry_all(lambda seats: any(one.stage.screen == "marked" for one in seats))
        before = len(self.acknowledged)
        self._playing = asyncio.create_task(self.play())
        await until(lambda: len(self.acknowledged) > before + 8 or self._playing.done())
        assert not self._playing.done(), self._playing.result()

    async def stored(self):
        return await asyncio.to_thread(school.stored, self.server)

    async def check_records(self):
        assert self.ledger.audit(await self.stored()) == Audit()

    async def finish(self):
        """Every game goes to its end, on every screen, and the database holds just what was sent."""
        await (self._playing or self.play())
        for lesson in self.lessons:
            await lesson.until(lambda lesson=lesson: "Every table has finished" in lesson.dashboard["desk"])
            assert all(student.stage.order == markup.OVER for student in lesson.students)
            assert not any(DAMAGED in one for one in stages(lesson))
        await self.check_records()


def stages(lesson):
    return [student.stage.html for student in lesson.students]
