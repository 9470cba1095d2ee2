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
    stars = school_class.stars.count()
    goal = _latest_goals(school_class, stars)[-1]
    return Station(goal.number - 1, max(0, stars - goal.starts_at), goal.ends_at - goal.starts_at)


def keep_goals(school_class: SchoolClass) -> None:
    """Call it as stars are earned. A stored goal keeps its size, whoever joins or leaves."""
    goals = _latest_goals(school_class, school_class.stars.count())
    Goal.objects.bulk_create([goal for goal in goals if goal.pk is None], ignore_conflicts=True)


def _latest_goals(school_class: SchoolClass, stars: int) -> list[Goal]:
    """The last stored goal, and any that follow it up to the one that these stars have not reached."""
    goals = list(school_class.goals.order_by("-number")[:1])
    if goals and stars < goals[0].ends_at:
        return goals
    students = max(1, school_class.roll().count())
    if not goals:
        size = students * STARS_EACH_AT_FIRST
        goals.append(Goal(school_class=school_class, number=1, starts_at=0, ends_at=size))
    while stars >= (start := goals[-1].ends_at):
        number, end = goals[-1].number + 1, start + students * STARS_EACH
        goals.append(Goal(school_class=school_class, number=number, starts_at=start, ends_at=end))
    return goals
