"""The benchmark's Lift-off scenario: every student answers a word every 8 seconds, and mends one in five.

A move is timed until the mover's stage shows it, and every crewmate's tank holds what the mover's does. Each
class has its dashboard and projector open, and those are kept up to date but not timed.
"""

import asyncio
import base64
import html
import re
import time
import uuid
from dataclasses import dataclass
from typing import Any

from tests.load.browser import NO_ANSWER, Screen
from tests.load.lesson import Lesson
from tests.load.student import Student

SECONDS_A_WORD = 8
SECONDS_TO_TAP = 2
MISSED = 0.2
PHASES = ("launch", "flight", "landing")
# Long enough for a run of ten minutes.
CHOICES = {"rule_legs": "5"}


@dataclass(eq=False)
class SentMove:
    """What the ledger needs of a move."""

    student: Any
    fields: dict
    sent_at: float
    arrived_at: float | None = None
    acknowledged: bool = False
    is_refused: bool = False

    @property
    def typed(self):
        return self.fields.get("word")

    @property
    def milliseconds(self):
        return 1000 * (self.arrived_at - self.sent_at)


class Speller(Student):
    def _look(self):
        self.lesson.look()

    @property
    def key(self):
        """The table, the step, the screen and the turn. Empty off the table."""
        found = re.search(r'data-key="(\d[^"]*)"', self.screen["stage"])
        return found[1].split() if found else []

    @property
    def fuel(self):
        """It only ever goes up."""
        found = re.search(r'data-key="(\d) (\w+)" data-charge="(\d+)"', self.screen["strip"])
        return (int(found[1]), PHASES.index(found[2]), int(found[3])) if found else (9,)

    @property
    def has_voted(self):
        return 'aria-pressed="true"' in self.screen["stage"]

    def heard(self):
        """A voice may be given a twin to read, which makes an honest miss."""
        script = base64.b64decode(re.search(r'data-sealed="([^"]*)"', self.screen["stage"])[1]).decode()
        return re.match(r"Spell the word (.+?)\.", script)[1]

    def next_move(self, shown):
        stage = self.screen["stage"]
        match self.key[2]:
            case "spell":
                word = self.heard()
                return {"kind": "spell", "word": word + word[-1] * (self.dice.random() < MISSED)}
            case "mend" if 'value="cover"' in stage:
                return {"kind": "cover"}
            case "mend" | "cover":
                return {"kind": "mend", "word": shown}
            case "sort":
                return {"kind": "sort", "crate": str(self.dice.randrange(stage.count('class="crate"')))}
        return {"kind": "vote", "planet": "0"}

    async def play(self):
        due, shown = time.monotonic() + self.dice.uniform(0, SECONDS_A_WORD), ""
        while self.lesson.is_flying and self.key:
            is_asked = self.key[2] == "spell"
            await asyncio.sleep(due - time.monotonic() if is_asked else SECONDS_TO_TAP)
            if not (self.lesson.is_flying and self.key) or self.key[2] == "launch" or self.has_voted:
                continue
            if parts := re.search(r'class="sounds[^>]*>(.*?)</p>', self.screen["stage"], re.DOTALL):
                shown = html.unescape(re.sub("<[^>]*>", "", parts[1])).strip()
            if is_asked:
                due = max(due + SECONDS_A_WORD, time.monotonic())
            await self.send_and_watch(self.next_move(shown))

    async def send_and_watch(self, fields):
        table, step, *_rest = self.key
        digest, turn = (
            self.screen.digests["stage"],
            re.search(r'turn"(?:: | value=)"(\d+)', self.screen["stage"]),
        )
        envelope = {"id": uuid.uuid4().hex, "table": table, "step": step, "turn": turn[1]}
        move = SentMove(self, {**envelope, **fields}, time.perf_counter())
        self.lesson.ledger.flights.append(move)
        try:
            answer = await self.screen.send_move(move.fields)
            move.acknowledged, move.is_refused = answer.status == 204, answer.status == 422
            if not move.acknowledged:
                # A landing can run out while a move is on its way.
                if "moved on" not in answer.text:
                    self.lesson.ledger.fail(f"a move ({fields['kind']}) got {answer.status}")
                return
            # A second slip at the same crate changes nothing on the screen.
            if fields["kind"] != "sort":
                await self.lesson.until(lambda: self.screen.digests["stage"] != digest)
            fuel = self.fuel
            await self.lesson.until(lambda: all(mate.fuel >= fuel for mate in self.lesson.tables[table]))
            move.arrived_at = time.perf_counter()
        except NO_ANSWER:
            self.lesson.ledger.fail(f"a move ({fields['kind']}) never arrived")


class LiftoffLesson(Lesson):
    student_type = Speller

    def __init__(self, site, school_class, ledger):
        super().__init__(site, school_class, "liftoff", {}, ledger, CHOICES)
        self.projector, self.is_flying = None, True

    async def __aexit__(self, *error):
        if self.projector:
            await self.projector.close()
        await super().__aexit__(*error)

    async def start(self):
        page = await self.teacher.open(f"{self.dashboard.path}projector/")
        self.projector = Screen(self.teacher, page, lambda: None, self.ledger.fail)
        await self.until(lambda: all(screen.regions for screen in self.screens))
        await self.control("start")
        await self.until(lambda: all(student.key for student in self.students))
        for student in self.students:
            self.tables.setdefault(student.key[0], []).append(student)


async def liftoff(lessons, options, meter):
    for lesson in lessons:
        await lesson.gather()
    for lesson in lessons:
        await lesson.start()
    moves = lessons[0].ledger.flights
    async with asyncio.TaskGroup() as group:
        for student in (student for lesson in lessons for student in lesson.students):
            group.create_task(student.play())
        await asyncio.sleep(SECONDS_A_WORD)
        first = len(moves)
        with meter.timing():
            await asyncio.sleep(options.seconds)
        for lesson in lessons:
            lesson.is_flying = False
    timed = moves[first:]
    words = sum(move.fields["kind"] == "spell" for move in timed)
    return timed, {
        "moves_per_second": round(len(timed) / options.seconds, 1),
        "words_per_second": round(words / options.seconds, 1),
    }
