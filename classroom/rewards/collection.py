"""What a class's crews have found in Lift-off."""

from datetime import datetime

from classroom.rewards.models import Find
from games.rules.liftoff.planets import PLANETS, Planet


def add_find(class_id: int, key: str) -> None:
    """Finding something again changes nothing."""
    Find.objects.bulk_create([Find(school_class_id=class_id, key=key)], ignore_conflicts=True)


def finds(class_id: int, before: datetime | None = None) -> list[str]:
    """Their keys, in the order found."""
    found = Find.objects.filter(school_class=class_id).order_by("pk")
    return list((found.filter(found_at__lt=before) if before else found).values_list("key", flat=True))


def planets_found(class_id: int) -> list[Planet]:
    """The latest first."""
    return [PLANETS[key] for key in reversed(finds(class_id)) if key in PLANETS]
