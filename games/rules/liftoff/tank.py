"""The size of the tank (L5). It asks of each player only what they usually manage."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.rules.liftoff.state import HouseRules, Seat, Tank
from games.rules.shared import Learner

# For someone whose pace is not known yet. It is slow, so that a first flight goes well for anyone.
FIRST_SECONDS_A_WORD = 30
# Practice is brisker than a game with new words, so an earlier pace is believed only down to this.
QUICKEST_SECONDS_A_WORD = 10
UNTIMED_STRETCH = 2
SHARE_OF_USUAL_PACE = 0.85
SMALLEST_TANK = 1.0
# How far one leg moves what is expected of a seat.
WEIGHT_OF_A_LEG = 0.6
# The landing's sort adds this much of a tank, which makes up for a near miss.
CARGO_BONUS = 0.15


def new_seat(learner: Learner, rules: HouseRules) -> Seat:
    """An earlier pace already reflects the time that a student takes, so their setting is not added to it."""
    guess = FIRST_SECONDS_A_WORD * (learner.stretch or UNTIMED_STRETCH)
    seconds = max(learner.seconds_a_word or guess, QUICKEST_SECONDS_A_WORD)
    return Seat(rules.leg_seconds / seconds, pace_is_known=learner.seconds_a_word is not None)


def pace_after_leg(seat: Seat) -> Seat:
    if seat.missed_some:
        return seat
    weight = WEIGHT_OF_A_LEG if seat.pace_is_known else 1
    pace = seat.pace + weight * (len(seat.finished) - seat.pace)
    return replace(seat, pace=round(pace, 2), pace_is_known=True)


def empty_tank(crew: Iterable[Seat]) -> Tank:
    pace = _pace_of(crew)
    return Tank(max(SMALLEST_TANK, pace * SHARE_OF_USUAL_PACE // 1), pace)


def resized(tank: Tank, crew: Iterable[Seat]) -> Tank:
    """After someone joins or leaves, the space that is left takes as long to fill as it would have."""
    if tank.is_full:
        return tank
    pace = _pace_of(crew)
    return Tank(round(tank.fuel + (tank.size - tank.fuel) * pace / tank.pace, 3), pace, tank.fuel)


def _pace_of(crew: Iterable[Seat]) -> float:
    return max(1.0, sum(seat.pace for seat in crew))
