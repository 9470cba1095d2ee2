"""Weekly lists as the shelf shows them: a row for each week, with a few words of each list."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from decks.models import CardRow, Deck
from decks.series import all_series, full_title

SAMPLE_WORDS = 3


@dataclass(frozen=True)
class ListLink:
    deck_id: int
    label: str
    full_title: str
    words: str


@dataclass(frozen=True)
class WeekRow:
    # A published list has no lesson of its own, and so none of these three.
    place: str
    title: str
    rule: str
    lists: list[ListLink]


def week_rows(decks: QuerySet[Deck], *, in_one_series: bool = False) -> list[WeekRow]:
    lists = list(decks.order_by("position"))
    words = defaultdict(list)
    for deck_id, card in CardRow.objects.filter(deck__in=lists).values_list("deck", "data"):
        words[deck_id].append(card["word"])
    weeks = groupby(lists, lambda deck: (deck.series, deck.week))
    return [_row(list(week), words, in_one_series) for _place, week in weeks]


def _row(week: list[Deck], words: dict[int, list[str]], in_one_series: bool) -> WeekRow:
    first = week[0]
    series = all_series()[first.series]
    if series.grade is None:
        name = full_title(first)
        return WeekRow("", "", "", [ListLink(first.pk, name, name, ", ".join(words[first.pk]))])
    place = _("Week %(week)d") if in_one_series else _("%(grade)s, week %(week)d")
    links = [
        ListLink(
            deck.pk, deck.get_level_display(), full_title(deck), ", ".join(words[deck.pk][:SAMPLE_WORDS])
        )
        for deck in week
    ]
    return WeekRow(place % {"grade": series.title, "week": first.week}, first.title, first.rule, links)
