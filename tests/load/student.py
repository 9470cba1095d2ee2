"""A student at a browser: signing in, joining, and moving by what the screen offers."""

import asyncio
import random
import time
import uuid
from contextlib import suppress

from tests.load import markup
from tests.load.browser import NO_ANSWER, PATIENCE, Browser, Screen
from tests.load.delivery import BETWEEN_TWO_SEATS, Flight

RESEND_SECONDS = 1


class Student:
    def __init__(self, lesson, card):
        self.lesson = lesson
        self.id, self.name, self.pictures = card["id"], card["name"], card["pictures"]
        self.dice = random.Random(self.id)
        self.browser = Browser(lesson.site)
        self.screen = None
        self.stage = markup.Stage()
        # When the stage last changed, and that plus a while to think, which is their place in the queue.
        self.asked_at = self.turn_at = 0
        self._logged = set()
        self._stage_digest = None

    @property
    def seat(self):
        return markup.own_seat(self.screen["bar"])

    async def find_own_name(self):
        await self.browser.open(f"/join/{self.lesson.code}/")
        return await self.browser.open(f"/join/{self.lesson.code}/{self.id}/")

    async def tap_pictures(self, page):
        home = await self.browser.submit(page.path, {"pictures": " ".join(self.pictures)})
        if home.path != "/home/":
            raise RuntimeError(f"A student's pictures led to {home.path}")
        return home

    async def sign_in(self):
        return await self.tap_pictures(await self.find_own_name())

    async def join(self, html):
        """By the Join button in this HTML."""
        page = await self.browser.open(await self.browser.press(markup.join_address(html)))
        if self.screen:
            await self.screen.close()
        self.stage, self._stage_digest, self._logged = markup.Stage(), None, set()
        self.screen = Screen(self.browser, page, self._look, self.lesson.ledger.fail, self.lesson.polling)

    def _look(self):
        if self.screen.digests["stage"] != self._stage_digest:
            self._stage_digest = self.screen.digests["stage"]
            self.stage = markup.Stage.read(self.screen["stage"])
            self.asked_at = time.monotonic()
            self.turn_at = self.asked_at + self.dice.uniform(1, 5)
        self.lesson.look()

    def can_move(self):
        if not self.stage.has_move or self.lesson.paused:
            return False
        may_involve_another = self.stage.screen == "pick" or self.stage.detail == "asked"
        return not any(
            self in flight.holds
            or (may_involve_another and flight.kind in BETWEEN_TWO_SEATS and self in flight.seats)
            for flight in self.lesson.flights
        )

    def choose(self, **fields):
        """The next move, or the one given, not yet sent. From now on the class watches for it."""
        fields = fields or markup.choose_move(self.stage, self.lesson.words, self.dice)
        # The dashboard's results can tell two attempts apart only by what was typed.
        while fields.get("word") in self._logged:
            fields["word"] += fields["word"][-1]
        envelope = {"id": uuid.uuid4().hex, "table": self.stage.table, "step": self.stage.step}
        seats = self.lesson.tables[self.stage.table]
        flight = Flight(self, {**envelope, **fields}, seats, self.lesson.dashboard)
        if flight.typed:
            self._logged.add(flight.typed)
        self.lesson.flights.append(flight)
        self.lesson.ledger.flights.append(flight)
        return flight

    async def send(self, flight):
        """One sending, which can be repeated as a page would. True if the move is in."""
        flight.sent_at = flight.sent_at or time.perf_counter()
        is_repeat, flight.answer = flight.tries > 0, None
        flight.tries += 1
        try:
            flight.answer = await self.screen.send_move(flight.fields)
        except NO_ANSWER:
            return False
        already_in = is_repeat and flight.answer.status == 422 and "already have" in flight.answer.text
        flight.acknowledged |= flight.answer.status == 204 or already_in
        if self.screen.polling:
            await self.screen.poll()
        return flight.acknowledged

    async def move(self, flight=None, hurried=False):
        """Send a move and wait until it is on every screen. What goes wrong is noted, not raised."""
        flight = flight or self.choose()
        give_up = time.monotonic() + self.lesson.seconds_to_resend
        while not await self.send(flight) and not flight.is_refused and time.monotonic() < give_up:
            await asyncio.sleep(RESEND_SECONDS)
        # With no thinking at all, a student can reach the limit on the rate of moves.
        while hurried and flight.is_refused and flight.answer.status == 429:
            await asyncio.sleep(RESEND_SECONDS)
            await self.send(flight)
        if flight.acknowledged:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    await flight.arrival.wait()
        else:
            answer = f"{flight.answer.status} {flight.answer.text[:80]}" if flight.answer else "no answer"
            self.lesson.ledger.fail(f"a move ({flight.kind}) got {answer}")
        self.lesson.stop_watching(flight)
        return flight

    async def close(self):
        if self.screen:
            await self.screen.close()
        await self.browser.http.close()
