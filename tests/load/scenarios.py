"""What the benchmark can do to a school. Each gives the moves that it timed, and figures of its own."""

import asyncio
import math
import sys
import time
from contextlib import asynccontextmanager

from tests.load.liftoff_lesson import liftoff
from tests.load.pacer import Pacer, head_start
from tests.load.student import Student

CLASS_SIZE = 30
LONGEST_WARM_UP = 10
BURST_SECONDS = 0.09
SECONDS_BETWEEN_SIGN_INS = 4


def note(text):
    print(text, file=sys.stderr, flush=True)


def class_sizes(options):
    if options.scenario == "burst":
        return [options.students] * 2
    # At least two, so that both games are played.
    count = max(2, math.ceil(options.students / CLASS_SIZE))
    sizes = [len(range(number, options.students, count)) for number in range(count)]
    return [*sizes, CLASS_SIZE] if options.scenario == "sign-ins" else sizes


@asynccontextmanager
async def playing(lessons, options, meter, timed):
    """Bring the classes up to speed. The moves that are sent inside the block are added to `timed`."""
    pairs = math.ceil(len(lessons) / 2)
    for number, lesson in enumerate(lessons):
        note(f"Setting up class {number + 1} of {len(lessons)}")
        await lesson.gather()
        await lesson.start()
        # Spread through their games, so that some finish and start again in any run.
        await head_start(lesson, options.head_start * (number // 2 + 0.9) / pairs)
        lesson.polling = options.polling
    if options.polling:
        await asyncio.gather(*(screen.fall_back_to_polling() for one in lessons for screen in one.screens))
    note("Warming up")
    pacer = Pacer()
    for lesson in lessons:
        await lesson.resume()
        pacer.add(lesson)
        await asyncio.sleep(min(options.seconds, LONGEST_WARM_UP) / len(lessons))
    note(f"Timing {options.seconds:g} seconds")
    flights = lessons[0].ledger.flights
    first = len(flights)
    pacer.start_afresh()
    with meter.timing():
        try:
            yield pacer
        finally:
            await pacer.stop()
    timed += flights[first:]


async def steady(lessons, options, meter):
    timed = []
    async with playing(lessons, options, meter, timed):
        await asyncio.sleep(options.seconds)
    return timed, {"moves_per_second": round(len(timed) / options.seconds, 1)}


async def sign_ins(lessons, options, meter):
    """While the others play, a whole class taps its last picture at once, again and again."""
    *lessons, arriving = lessons
    timed, waves = [], []
    async with playing(lessons, options, meter, timed) as pacer:
        end = time.monotonic() + options.seconds
        while time.monotonic() < end:
            waves.append(await _sign_in_together(arriving, pacer))
            await asyncio.sleep(min(SECONDS_BETWEEN_SIGN_INS, end - time.monotonic()))
    meanwhile = [
        flight.milliseconds
        for flight in timed
        if flight.arrived_at
        and any(flight.sent_at < end and start < flight.arrived_at for start, end in waves)
    ]
    return timed, {
        "sign_ins": len(waves) * len(arriving.students),
        "slowest_sign_in_ms": round(1000 * max(end - start for start, end in waves), 1),
        "moves_during_sign_ins": len(meanwhile),
        "slowest_move_during_sign_ins_ms": round(max(meanwhile), 1) if meanwhile else None,
    }


async def _sign_in_together(lesson, pacer):
    """From the first POST of pictures until the last home page has come, on devices that are new to it."""
    cards = [{"id": one.id, "name": one.name, "pictures": one.pictures} for one in lesson.students]
    students = [Student(lesson, card) for card in cards]
    try:
        pages = [await student.find_own_name() for student in students]
        start = time.perf_counter()
        taps = asyncio.gather(*map(Student.tap_pictures, students, pages))
        # One move is sure to be behind them all in the queue.
        await asyncio.sleep(0.02)
        pacer.move_now()
        await taps
        return start, time.perf_counter()
    finally:
        await asyncio.gather(*(student.close() for student in students))


async def burst(lessons, options, meter):
    """One class at a time, on a quiet server: everybody moves within a tenth of a second."""
    timed, bursts = [], []
    for lesson in lessons:
        note(f"Bursts of {len(lesson.students)} moves ({lesson.game})")
        await lesson.gather()
        await lesson.start()
        end = time.monotonic() + options.seconds / len(lessons)
        while True:
            await lesson.hurry_all(lambda seats: all(one.can_move() for one in seats))
            if not all(one.can_move() for one in lesson.students):
                await lesson.hurry_all()
                await lesson.play_again()
                continue
            await asyncio.sleep(0.5)
            with meter.timing():
                bursts.append(await _move_together(lesson))
            timed += bursts[-1]
            if time.monotonic() > end:
                break
        await lesson.pause()

    def longest(moment):
        spans = (max(moment(one) or 0 for one in moves) - moves[0].sent_at for moves in bursts)
        return round(1000 * max(spans), 1)

    return timed, {
        "bursts": len(bursts),
        "sent_within_ms": longest(lambda flight: flight.sent_at),
        "all_screens_within_ms": longest(lambda flight: flight.arrived_at),
    }


async def _move_together(lesson):
    students = lesson.dice.sample(lesson.students, len(lesson.students))

    async def move(place, student):
        await asyncio.sleep(BURST_SECONDS * place / len(students))
        return await student.move()

    flights = await asyncio.gather(*(move(*pair) for pair in enumerate(students)))
    return sorted(flights, key=lambda flight: flight.sent_at)


async def first_page(lessons, options, meter):
    from tests.load.first_page import weigh  # Only this scenario needs Playwright.

    for lesson in lessons[:2]:
        await lesson.gather()
        await lesson.start()
    student, code = lessons[0].students[0], lessons[0].code
    pages = {
        "front": ("/", None),
        "names": (f"/join/{code}/", None),
        "pictures": (f"/join/{code}/{student.id}/", None),
        "home": ("/home/", student.browser),
        **{one.game: (one.students[0].screen.path, one.students[0].browser) for one in lessons[:2]},
    }
    weights = await weigh(lessons[0].site, pages)
    return [], {"first_page_bytes": max(weights.values()), "page_bytes": weights}


SCENARIOS = {
    "steady": steady,
    "burst": burst,
    "sign-ins": sign_ins,
    "first-page": first_page,
    "liftoff": liftoff,
}
