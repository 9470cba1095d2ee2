"""A class's goal: everyone's stars together build its space station, a part at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from classroom.rewards.models import Goal
from classroom.rosters.models import SchoolClass

# For each student on the roll when the goal is set: a few days' work at first, then two or three weeks'.
STARS_EACH_AT_FIRST = 3
STARS_EACH = 20


class Part(NamedTuple):
    # Its id in art/station.svg.
    key: str
    name: str


PARTS = (
    Part("hub", _("Control room")),
    Part("bunks", _("Bunk room")),
    Part("wing", _("Solar wing")),
    Part("lab", _("Science lab")),
    Part("second-wing", _("Second solar wing")),
    Part("garden", _("Space garden")),
    Part("dish", _("Radio dish")),
    Part("dock", _("Docking port")),
    Part("shuttle", _("Shuttle")),
    Part("telescope", _("Telescope")),
    Part("arm", _("Robot arm")),
    Part("walker", _("Spacewalker")),
)


@dataclass(frozen=True)
class Station:
    goals_reached: int
    # Toward the present goal.
    stars: int
    needed: int

    @property
    def built(self) -> tuple[Part, ...]:
        return PARTS[: self.goals_reached]

    @property
    def planned(self) -> tuple[Part, ...]:
        return PARTS[self.goals_reached :]

    @property
    def mission(self) -> int:
        """Once the station is whole, each goal launches a mission from it. This is the next one's number."""
        return self.goals_reached - len(PARTS) + 1


def station_of(school_class: SchoolClass) -> Station:
    """Sets the next goal when the last has been reached. A goal stays reached, whoever leaves."""
    stars = school_class.stars.count()
    goal = school_class.goals.order_by("number").last()
    while goal is None or stars >= goal.ends_at:
        goal = _goal_after(goal, school_class)
        # Until its first star, a class may still be filling its roll.
        if stars:
            Goal.objects.bulk_create([goal], ignore_conflicts=True)
    return Station(goal.number - 1, max(0, stars - goal.starts_at), goal.ends_at - goal.starts_at)


def _goal_after(last: Goal | None, school_class: SchoolClass) -> Goal:
    students = max(1, school_class.roll().count())
    number, start = (last.number + 1, last.ends_at) if last else (1, 0)
    size = students * (STARS_EACH if last else STARS_EACH_AT_FIRST)
    return Goal(school_class=school_class, number=number, starts_at=start, ends_at=start + size)
