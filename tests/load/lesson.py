"""A class and its teacher, playing one game after another on a running server."""

import asyncio
import random
from collections import defaultdict
from contextlib import suppress

from tests.load import markup
from tests.load.browser import NO_ANSWER, PATIENCE, Browser, Screen
from tests.load.school import PASSWORD
from tests.load.student import Student

# All else is as the set-up page offers it. A game of known length can be joined part of the way through.
CHOICES = {"pair": {"exit_words": "0", "rule_rounds": "10"}, "alien": {"exit_words": "0"}}


class Lesson:
    student_type = Student

    def __init__(self, site, school_class, game, words, ledger, choices=None):
        self.site, self.game, self.words, self.ledger = site, game, words, ledger
        self.id, self.code, self.username = (school_class[name] for name in ("id", "code", "teacher"))
        self.dice = random.Random(f"class {self.id}")
        self.teacher = Browser(site)
        self.students = [self.student_type(self, card) for card in school_class["cards"]]
        self.dashboard = None
        # The students at each table, by its id as their pages give it.
        self.tables = {}
        self.flights = []
        self.choices = choices or CHOICES[game]
        # In the benchmark a move that fails is an error. Where a fault is staged, it is sent again.
        self.seconds_to_resend = 0
        self.polling = self.paused = False
        self._news = asyncio.Event()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_error):
        if self.dashboard:
            await self.dashboard.close()
        await asyncio.gather(self.teacher.http.close(), *(student.close() for student in self.students))

    @property
    def screens(self):
        return [self.dashboard, *(student.screen for student in self.students)]

    @property
    def is_over(self):
        return all(student.stage.order == markup.OVER for student in self.students) and not self.flights

    def look(self):
        self.flights = [flight for flight in self.flights if not flight.has_arrived()]
        self._news.set()
        self._news.clear()

    def stop_watching(self, flight):
        if flight in self.flights:
            self.flights.remove(flight)
            self.look()

    async def until(self, condition, patience=PATIENCE):
        async with asyncio.timeout(patience):
            while not condition():
                await self._news.wait()

    async def gather(self):
        """The teacher opens a lobby, and everyone signs in and joins it."""
        await self._sign_teacher_in()
        address = f"/classes/{self.id}/sessions/new/?game={self.game}"
        options = markup.chosen_options((await self.teacher.open(address)).text)
        await self._watch(await self.teacher.submit(address, {**options, **self.choices}))
        await self._let_students_in()

    async def return_to(self, session_id):
        """Everyone signs in, and goes back to a session that is under way."""
        await self._sign_teacher_in()
        await self._watch(await self.teacher.open(f"/sessions/{session_id}/"))
        await self._let_students_in()
        await self._find_seats()

    async def _sign_teacher_in(self):
        await self.teacher.open("/sign-in/")
        await self.teacher.submit("/sign-in/", {"username": self.username, "password": PASSWORD})

    async def _let_students_in(self):
        async def arrive(student):
            await student.join((await student.sign_in()).text)

        await asyncio.gather(*map(arrive, self.students))

    async def start(self):
        await self.until(lambda: all(screen.regions for screen in self.screens))
        self.paused = True
        await self.control("start")
        await self._find_seats()
        self.paused = False

    async def _find_seats(self):
        await self.until(lambda: all(student.stage.table for student in self.students))
        self.tables = defaultdict(list)
        for student in self.students:
            self.tables[student.stage.table].append(student)
        await self.until(lambda: all(self.dashboard[f"table-{table}"] for table in self.tables))

    async def play_again(self):
        self.ledger.games_finished += len(self.tables)
        await self._watch(await self.teacher.open(await self.control("again")))

        async def follow(student):
            await self.until(lambda: markup.join_address(student.stage.html))
            await asyncio.sleep(markup.seconds_until_it_presses_itself(student.stage.html))
            await student.join(student.stage.html)

        await asyncio.gather(*map(follow, self.students))
        await self.start()

    async def control(self, action):
        return await self.teacher.press(f"{self.dashboard.path}control/", action=action)

    async def pause(self):
        self.paused = True
        await self.control("pause")

    async def resume(self):
        await self.control("resume")
        self.paused = False

    async def hurry(self, table, enough):
        """Play with no thinking, and with the teacher cutting reveals short, until `enough()` or the end."""
        seats = self.tables[table]

        def all_at(screen):
            return len({one.stage.order for one in seats}) == 1 and seats[0].stage.screen == screen

        def is_over():
            return all(one.stage.order == markup.OVER for one in seats)

        while True:
            await self.until(lambda: is_over() or all_at("reveal") or any(one.can_move() for one in seats))
            if is_over() or enough():
                return
            if movers := [one for one in seats if one.can_move()]:
                flight = await self.dice.choice(movers).move(hurried=True)
                if not (flight.acknowledged and flight.arrived_at):
                    raise RuntimeError(f"{flight.fields} did not get through: {flight.answer}")
            else:
                await self._skip_reveal(table, seats)

    async def hurry_all(self, enough=lambda seats: False):
        await asyncio.gather(
            *(self.hurry(table, lambda seats=seats: enough(seats)) for table, seats in self.tables.items())
        )

    async def _skip_reveal(self, table, seats):
        stage = seats[0].stage
        # Refused, and no matter, if the reveal has just ended by itself.
        with suppress(*NO_ANSWER):
            fields = {"action": "move_on", "step": stage.step}
            await self.teacher.send(f"{self.dashboard.path}tables/{table}/", fields)
        await self.until(lambda: all(one.stage.order > stage.order for one in seats))

    async def _watch(self, page):
        if self.dashboard:
            await self.dashboard.close()
        self.dashboard = Screen(self.teacher, page, self.look, self.ledger.fail, self.polling)
