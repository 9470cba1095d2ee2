"""What a class's crews have found in Lift-off."""

from classroom.rewards.models import Find


def add_find(class_id: int, key: str) -> None:
    """Finding something again changes nothing."""
    Find.objects.bulk_create([Find(school_class_id=class_id, key=key)], ignore_conflicts=True)


def finds(class_id: int) -> list[str]:
    """Their keys, in the order found."""
    return list(Find.objects.filter(school_class=class_id).order_by("pk").values_list("key", flat=True))
