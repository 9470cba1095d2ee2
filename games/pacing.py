"""When a table stops waiting. Times are seconds since the epoch, and always passed in."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from games.rules.shared import Step, Wait

BRIEF_STEP = 15
LAST_PLAYER = 60
# Where two or more are all idle, nobody is ever the last player.
ANY_PLAYER = 180
ABSENT_PLAYER = 2
# A time that was read a moment ago, or on another machine, is no sign of a change of clock.
CLOCKS_DIFFER = 5


class Pace(Struct, frozen=True):
    """How the person in a seat is timed."""

    present: bool = True
    # None for no timer: the teacher is alerted when the usual time is up.
    stretch: float | None = 1


class SeatClock(Struct, frozen=True, omit_defaults=True):
    task: str
    since: float
    # When everyone else who is present became ready.
    last_since: float | None = None
    due: float | None = None
    untimed: bool = False
    alerted: bool = False
    # Whether a countdown is fair warning. The long wait for any player is only a backstop.
    shown: bool = False


class Clock(Struct, frozen=True, omit_defaults=True):
    step: str = ""
    # The end of a step that runs by itself.
    ends: float | None = None
    seats: dict[int, SeatClock] = {}
    # For a game played alone, where nobody is kept waiting.
    patient: bool = False
    # When it was last worked out, and who was there.
    at: float = 0
    present: tuple[int, ...] = ()
    part: str = ""

    @property
    def deadline(self) -> float | None:
        times = [self.ends, *(seat.due for seat in self.seats.values() if not seat.alerted)]
        return min((time for time in times if time is not None), default=None)


def schedule(
    clock: Clock, step: Step, people: Mapping[int, Pace], now: float, stand_ins: bool = True
) -> Clock:
    """The clock after anything has happened at the table. `people` leaves out the computers' seats."""
    if (clock.step, clock.part) != (step.key, step.part):
        ends = None if step.seconds is None else now + step.seconds
        clock = Clock(step.key, ends, patient=clock.patient, part=step.part)
    present = tuple(sorted(seat for seat, pace in people.items() if pace.present))
    clock = replace(clock, at=now, present=present)
    if not (present and stand_ins):
        # With nobody there, stand-ins would only play the game out. So the table waits until someone is back.
        return replace(clock, seats={})
    awaited = {seat for seat in step.waits if seat in people and people[seat].present}
    seats = {}
    for seat, wait in step.waits.items():
        running = clock.seats.get(seat)
        if running is None or running.task != wait.task:
            running = SeatClock(wait.task, now)
        is_last = not awaited - {seat}
        if not is_last or running.last_since is None:
            running = replace(running, last_since=max(now, running.since) if is_last else None)
        pace = people.get(seat, Pace(present=False))
        seats[seat] = _not_backdated(_timed(running, wait, step.timer, pace, clock.patient), running, now)
    return replace(clock, seats=seats)


def _timed(running: SeatClock, wait: Wait, timer: int, pace: Pace, patient: bool) -> SeatClock:
    stretch = pace.stretch or 1
    limits: list[tuple[float, bool]] = []
    if not pace.present:
        # As late as it can be without holding anyone up, in case they come back.
        start = running.since if wait.brief else running.last_since
        return replace(
            running, due=None if start is None else start + ABSENT_PLAYER, untimed=False, alerted=False
        )
    if wait.brief:
        limits.append((running.since + BRIEF_STEP * stretch, True))
    elif not patient:
        if timer:
            limits.append((running.since + timer * stretch, True))
        if running.last_since is not None:
            limits.append((running.last_since + LAST_PLAYER * stretch, True))
        elif not timer:
            limits.append((running.since + ANY_PLAYER * stretch, False))
    due, shown = min(limits, default=(None, False))
    untimed = pace.stretch is None
    return replace(
        running, due=due, shown=shown and not untimed, untimed=untimed, alerted=running.alerted and untimed
    )


def _not_backdated(timed: SeatClock, before: SeatClock, now: float) -> SeatClock:
    """Time that runs out by a change of pace runs out now. A deadline long past would pass for an outage."""
    if timed.due is None or timed.due >= now or timed.alerted:
        return timed
    return replace(timed, due=now if before.due is None or before.alerted else min(before.due, now))


def delayed(clock: Clock, seconds: float) -> Clock:
    """The same clock, as if everything had started later."""

    def later(time: float | None) -> float | None:
        return None if time is None else time + seconds

    seats = {
        seat: replace(one, since=one.since + seconds, last_since=later(one.last_since), due=later(one.due))
        for seat, one in clock.seats.items()
    }
    return replace(clock, ends=later(clock.ends), seats=seats)


def caught_up(clock: Clock, now: float) -> Clock:
    """If the computer's clock has been set back, it is as if no time had passed since the last move."""
    return delayed(clock, now - clock.at) if now < clock.at - CLOCKS_DIFFER else clock


def overdue(clock: Clock, now: float) -> list[int]:
    return [
        seat
        for seat, one in clock.seats.items()
        if one.due is not None and one.due <= now and not one.alerted
    ]


def alerted(clock: Clock, seat: int) -> Clock:
    return replace(clock, seats={**clock.seats, seat: replace(clock.seats[seat], alerted=True)})
