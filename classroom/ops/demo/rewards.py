"""The sample class's skies, station and collection."""

from django.apps import apps

from classroom.rewards.collection import add_find
from classroom.rewards.goal import keep_goals
from classroom.rewards.history import award_past_work
from classroom.rosters.models import SchoolClass
from games.rules.liftoff.planets import PLANETS

PLANETS_FOUND = 14


def give_rewards(school_class: SchoolClass) -> None:
    """The stars are those that the simulated work earns, so it must be in the log first."""
    award_past_work(apps)
    keep_goals(school_class)
    for key in list(PLANETS)[:PLANETS_FOUND]:
        add_find(school_class.pk, key)
