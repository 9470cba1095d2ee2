"""Starts the real server on loopback, on a throwaway folder, and times sample students playing both games.

A move is timed from its sending until every screen that it changes shows it. The last line printed is JSON.
`lost` counts acknowledged moves that were not stored as sent or never reached a screen, and attempts that
are missing from the log. The exit status is 1 if anything was lost or went wrong.
"""

import argparse
import asyncio
import json
import math
import signal
import sys
import tempfile
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle

from classroom.ops.server import allow_open_files
from tests.load import school
from tests.load.browser import PATIENCE
from tests.load.ledger import Ledger
from tests.load.lesson import CHOICES, Lesson
from tests.load.liftoff_lesson import LiftoffLesson
from tests.load.meter import Meter
from tests.load.scenarios import CLASS_SIZE, SCENARIOS, class_sizes, note
from tests.postgres import Cluster
from tests.programs import find_chromium, find_postgres
from tests.servers import Server

try:
    from uvloop import run
except ImportError:  # It has no build for Windows.
    from asyncio import run

SET_UP_SECONDS_A_CLASS = 60


def between(kind, least, most):
    def number(text):
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    return number


def read_options(arguments):
    parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
    add = parser.add_argument
    add("--students", type=between(int, 6, 5000), metavar="N", help="they make N/10 moves a second")
    add("--seconds", type=between(float, 1, 3600), default=30, metavar="S", help="leaves out set-up")
    add("--scenario", choices=SCENARIOS, default="steady")
    add("--polling", action="store_true", help="no screen has a socket")
    add("--postgres", action="store_true", help="on a throwaway cluster")
    add("--workers", type=between(int, 1, 8), default=1, metavar="N")
    add(
        "--head-start",
        type=between(float, 0, 1),
        default=1,
        metavar="SHARE",
        help="classes begin spread through this share of a game; 0 sets up quickest",
    )
    options = parser.parse_args(arguments)
    options.students = options.students or (1 if options.scenario == "burst" else 2) * CLASS_SIZE
    for is_wrong, problem in [
        (options.workers > 1 and not options.postgres, "more than one worker needs --postgres"),
        (options.postgres and not find_postgres(), "--postgres needs PostgreSQL to be installed"),
        (options.scenario == "first-page" and not find_chromium(), "first-page needs Chromium"),
        (options.scenario == "burst" and options.students > 120, "a burst is one class, of 120 at most"),
        (
            options.scenario in ("burst", "first-page", "liftoff") and options.polling,
            "that scenario does not poll",
        ),
    ]:
        if is_wrong:
            parser.error(problem)
    return options


def lesson_for(school_class, game, site, words, options, ledger):
    if options.scenario == "liftoff":
        return LiftoffLesson(site, school_class, ledger)
    return Lesson(site, school_class, game, words, ledger)


async def drive(site, roll, options, meter, ledger):
    limit = 2 * options.seconds + SET_UP_SECONDS_A_CLASS * (len(roll["classes"]) + 3)
    async with AsyncExitStack() as stack, asyncio.timeout(limit):
        lessons = [
            await stack.enter_async_context(
                lesson_for(school_class, game, site, roll["words"], options, ledger)
            )
            for school_class, game in zip(roll["classes"], cycle(CHOICES))
        ]
        return await SCENARIOS[options.scenario](lessons, options, meter)


def percentile(ordered, share):
    return round(ordered[math.ceil(share * len(ordered)) - 1], 1) if ordered else None


def figures(timed, ledger, stored, meter):
    audit = ledger.audit(stored)
    unseen = [flight for flight in ledger.flights if flight.acknowledged and not flight.arrived_at]
    for stray in audit.stray_moves, audit.stray_attempts:
        ledger.errors["a stored row that no acknowledged move explains"] += len(stray)
    # A move that never arrived is among the slowest, and is not left out.
    times = sorted(
        one.milliseconds if one.arrived_at else 1000 * PATIENCE for one in timed if one.acknowledged
    )

    def a_move(clock):
        return round(1000 * meter.seconds[clock] / len(times), 2) if times else None

    found = {
        "moves": len(times),
        "p50_ms": percentile(times, 0.5),
        "p95_ms": percentile(times, 0.95),
        "p99_ms": percentile(times, 0.99),
        "max_ms": percentile(times, 1),
        "cpu_ms_per_move": a_move("server"),
        "lost": len({*audit.missing_moves, *unseen}) + len(audit.missing_attempts),
        "errors": ledger.errors.total(),
        "peak_rss_mb": round(meter.peak_bytes / 1e6, 1),
        "driver_cpu_ms_per_move": a_move("driver"),
        "driver_cpu_percent": round(100 * meter.seconds["driver"] / meter.seconds["wall"]) if times else None,
        "moves_checked": len(stored["moves"]),
        "attempts_checked": len(stored["attempts"]),
        "stand_in_moves": stored["stand_in_moves"],
        "games_finished": ledger.games_finished,
    }
    if meter.cluster:
        found |= {"peak_connections": meter.peak_connections, "postgres_cpu_ms_per_move": a_move("database")}
    return found


def main(arguments=None):
    options = read_options(arguments)
    allow_open_files()
    # So that the server and its folder are cleared away, as they are after Ctrl+C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    ledger = Ledger()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="hearhere-bench-"))
        cluster = stack.enter_context(Cluster()) if options.postgres else None
        settings = {"DATABASE_URL": cluster.new_database()} if cluster else {}
        server = stack.enter_context(Server(folder, **settings))
        roll = school.enrol(server, class_sizes(options))
        server.start("--workers", str(options.workers))
        note(f"The server is process {server.process.pid}, at {server.url}")
        try:
            with Meter(server, cluster) as meter:
                timed, own_figures = run(drive(server.url, roll, options, meter, ledger))
        finally:
            if log := server.log.strip():
                note(f"The server's log ends:\n{log[-4000:]}")
        ledger.errors["an error in the server's log"] += log.count(" ERROR ")
        # Whatever was acknowledged has to be there without a tidy shutdown.
        server.kill()
        found = figures(timed, ledger, school.stored(server), meter)
    for why, count in (+ledger.errors).most_common():
        note(f"{count} × {why}")
    print(json.dumps({"scenario": options.scenario, "students": options.students, **found, **own_figures}))
    return 1 if found["lost"] or found["errors"] else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
