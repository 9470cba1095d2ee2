"""Stars, for the pages of other apps."""

from typing import Any

from django import template

from classroom.rewards import stars
from classroom.rewards.sky import sky_of
from classroom.rosters.models import Student

register = template.Library()


@register.inclusion_tag("rewards/earned.html")
def star_for(student: Student, work: str, tried: bool = True) -> dict[str, Any]:
    """For the ending of a piece of work. `work` is the name that `earn_star` was given."""
    sky, earned = sky_of(student), stars.earned_by(student, work)
    # The new stars may have finished one picture and begun the next.
    is_finished = sky.current.lit < earned
    return {
        "sky": sky,
        "earned": earned,
        "for_words": max(0, earned - 1),
        "tried": tried,
        "is_finished": is_finished,
        "constellation": sky.finished[0] if is_finished else sky.current,
    }


@register.inclusion_tag("rewards/word_stars.html")
def word_stars(student: Student) -> dict[str, Any]:
    return {"stars": student.stars.count(), "words_to_go": stars.words_to_next_star(student)}
