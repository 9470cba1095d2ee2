"""A student's sky: their count of stars, laid out in constellations."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from classroom.rewards.constellations import FIGURES, GOLD, Figure
from classroom.rosters.models import Student

STARS_IN_ALL_FIGURES = sum(figure.size for figure in FIGURES)


class Dot(NamedTuple):
    place: str
    is_lit: bool
    is_newest: bool


@dataclass(frozen=True)
class Constellation:
    figure: Figure
    # Once every figure is finished, stars go round them all again and turn them gold.
    times_finished: int
    # Stars lit on the way to finishing it next.
    lit: int = 0
    is_current: bool = False

    @property
    def colour(self) -> str:
        return GOLD if self.times_finished > 1 else self.figure.colour

    @property
    def to_go(self) -> int:
        return self.figure.size - self.lit

    @property
    def dots(self) -> Iterator[Dot]:
        is_whole = bool(self.times_finished) and not self.is_current
        for number, place in enumerate(self.figure.points, 1):
            yield Dot(place, is_whole or number <= self.lit, number == self.lit)

    @property
    def line(self) -> str:
        return " ".join(self.figure.points[: self.lit])


@dataclass(frozen=True)
class Sky:
    stars: int
    constellations: list[Constellation]

    @property
    def current(self) -> Constellation:
        return next(one for one in self.constellations if one.is_current)

    @property
    def finished(self) -> list[Constellation]:
        """The latest first."""
        place = self.constellations.index(self.current)
        oldest_first = self.constellations[place + 1 :] + self.constellations[:place]
        return [one for one in reversed(oldest_first) if one.times_finished]

    @property
    def found(self) -> int:
        return sum(bool(one.times_finished) for one in self.constellations)


def sky_of(student: Student) -> Sky:
    return lay_out(student.pk, student.stars.count())


def lay_out(student_id: int, stars: int) -> Sky:
    rounds, left = divmod(stars, STARS_IN_ALL_FIGURES)
    constellations = []
    for figure in _own_order(student_id):
        if 0 <= left < figure.size:
            constellations.append(Constellation(figure, rounds, left, is_current=True))
        else:
            constellations.append(Constellation(figure, rounds + (left > 0)))
        left -= figure.size
    return Sky(stars, constellations)


def _own_order(student_id: int) -> list[Figure]:
    """Each student has their own, so that a picture on a neighbour's screen says nothing of who is ahead."""

    def draw(figure: Figure) -> bytes:
        return hashlib.sha256(f"{student_id}:{figure.key}".encode()).digest()

    # All begin with the smallest, so that the first picture is only days away.
    first, *rest = FIGURES
    return [first, *sorted(rest, key=draw)]
