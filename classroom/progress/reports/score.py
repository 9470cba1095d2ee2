"""A count of right answers, and how it is put into words."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


@dataclass(frozen=True, slots=True)
class Score:
    """With no tries it is false, and has no percentage: absent is never 0."""

    right: int = 0
    tries: int = 0

    def __bool__(self) -> bool:
        return self.tries > 0

    def __str__(self) -> str:
        return _("%(right)d of %(tries)d") % {"right": self.right, "tries": self.tries} if self else ""

    @property
    def percent(self) -> int | None:
        """Rounded half up, but 100 only if all were right, and 0 only if none was."""
        if not self:
            return None
        rounded = (200 * self.right + self.tries) // (2 * self.tries)
        return min(max(rounded, 1), 99) if 0 < self.right < self.tries else rounded


def total(scores: Iterable[Score]) -> Score:
    right = tries = 0
    for score in scores:
        right += score.right
        tries += score.tries
    return Score(right, tries)


def headline(scores: list[Score]) -> str:
    """From each student's score: "100%, from 1 of 3 students"."""
    if not (pooled := total(scores)):
        return ""
    return ngettext(
        "%(percent)d%%, from %(some)d of %(all)d student",
        "%(percent)d%%, from %(some)d of %(all)d students",
        len(scores),
    ) % {"percent": pooled.percent, "some": sum(map(bool, scores)), "all": len(scores)}
