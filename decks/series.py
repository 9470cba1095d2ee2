"""Series of weekly spelling lists: a year for each grade, and well-known published lists cut into weeks.

Each list is a starter deck, whose `series`, `week`, `level`, `feature` and `rule` say where it belongs.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import msgspec
from django.conf import settings

from decks.models import Deck
from decks.spelling import FEATURES
from decks.translation import gettext
from decks.translation import gettext_noop as _

# A week's feature is a key of FEATURES, or one of these, which are taught but which no report diagnoses.
_WORD_STUDY = {"compound": _("Compound words"), "root": _("Roots and word origins")}
FEATURE_KEYS = (*FEATURES, *_WORD_STUDY)


class Series(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    title: str
    description: str
    # A grade's year has three levels a week. A published list has no grade, one level, one rule for all its
    # weeks, and a credit.
    grade: int | None = None
    rule: str = ""
    credit: str = ""


@dataclass(frozen=True)
class Week:
    """One lesson. Its lists share their title, feature and rule."""

    # By level, easier first.
    decks: dict[str, Deck]

    @property
    def usual(self) -> Deck:
        return self.decks[Deck.Level.USUAL]

    def deck(self, level: str) -> Deck:
        """The list at this level, or the only one that a published series has."""
        return self.decks.get(level, self.usual)

    @property
    def number(self) -> int:
        return self.usual.week


def lists_folder() -> Path:
    return Path(settings.SEEDS_DIR) / "lists"


def all_series() -> dict[str, Series]:
    """By key, such as "grade-3": the grades in order, then the published lists."""
    return _series_in(lists_folder())


def weeks_of(series: str) -> list[Week]:
    """The series' stored decks in teaching order, or nothing for an unknown key. It makes one query."""
    decks = Deck.objects.filter(series=series, week__gt=0, archived=False).order_by("position")
    return [
        Week({deck.level: deck for deck in lists}) for _week, lists in groupby(decks, lambda deck: deck.week)
    ]


def full_title(deck: Deck) -> str:
    """Any deck's name for a teacher. It tells a weekly list's grade and level, so no student may see it."""
    series = all_series().get(deck.series)
    if series is None:
        return deck.title
    if series.grade is None:
        return gettext("%(series)s, list %(number)d") % {"series": series.title, "number": deck.week}
    name = gettext("%(grade)s, week %(week)d: %(title)s")
    name %= {"grade": series.title, "week": deck.week, "title": deck.title}
    return name if deck.level == Deck.Level.USUAL else f"{name} ({deck.get_level_display().lower()})"


def feature_label(key: str) -> str:
    """Empty for a deck that has no feature."""
    if key in FEATURES:
        return FEATURES[key].label
    return gettext(_WORD_STUDY[key]) if key else ""


@cache
def _series_in(folder: Path) -> dict[str, Series]:
    listed = tomllib.loads((folder / "series.toml").read_text(encoding="utf-8"))
    return {key: msgspec.convert({"key": key, **about}, Series) for key, about in listed.items()}
