"""The part of a form in which a teacher says where each group's lists come from."""

from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.library.access import decks_for
from classroom.planner.lists import LONGEST_LIST, USUAL_PART, Portion, from_decks, from_series, run_from
from classroom.planner.models import Week, WeekList
from classroom.planner.this_week import LIST_KINDS
from classroom.rosters.models import Group, SchoolClass
from decks.models import Deck
from decks.series import all_series, weeks_of

# For lists that go on from where the plan ends.
CARRY_ON = "carry-on"
MOST_WEEKS_IN_A_SERIES = 52


class Row(NamedTuple):
    # None for the whole class.
    group: Group | None
    size: int
    source: forms.BoundField
    first_week: forms.BoundField


class ListForm(forms.Form):
    """A source is "series:KEY:LEVEL" or "deck:ID". When `changing` a week, a group can be left alone."""

    def __init__(
        self, teacher: User, school_class: SchoolClass, data: Any = None, *, changing: Week | None = None
    ) -> None:
        super().__init__(data)
        self.teacher, self.optional = teacher, changing is not None
        self.groups: list[Group | None] = [*school_class.groups.all()] or [None]
        self.group_ids = list(school_class.roll().values_list("group", flat=True))
        self.shelf = {
            f"deck:{deck.pk}": deck for deck in decks_for(teacher).filter(kind__in=LIST_KINDS, series="")
        }
        self.last_lists = {} if changing else _last_lists(school_class)
        self.series_weeks = _series_weeks(school_class, changing)
        shelves = self._shelves()
        for group in self.groups:
            self._add_fields(group, shelves)
        self.fields["words_a_week"] = forms.IntegerField(
            label=_("Words a week, from a long deck"),
            help_text=_("A deck of more than %(most)d words is cut into parts.") % {"most": LONGEST_LIST},
            min_value=5,
            max_value=LONGEST_LIST,
            initial=USUAL_PART,
        )

    @property
    def rows(self) -> list[Row]:
        return [
            Row(
                group,
                self.group_ids.count(group.pk) if group else len(self.group_ids),
                self[_field("source", group)],
                self[_field("week", group)],
            )
            for group in self.groups
        ]

    def lists(self, weeks: int) -> dict[Group | None, list[Portion]]:
        """Up to this many for each group that has a source. A source that has none is an error."""
        found = {}
        for group in self.groups:
            if self.cleaned_data[_field("source", group)]:
                found[group] = list(islice(self._portions(group), weeks))
                if not found[group]:
                    self.add_error(
                        _field("source", group), _("There are no words there. Choose other lists.")
                    )
        return found

    def _add_fields(self, group: Group | None, shelves: list[tuple[str, Any]]) -> None:
        first = [("", _("Keep as planned") if self.optional else _("Choose…"))]
        if last := self.last_lists.get(group.pk if group else None):
            first = [(CARRY_ON, _("Carry on after %(title)s") % {"title": last.title})]
        self.fields[_field("source", group)] = forms.ChoiceField(
            label=_("Lists"),
            choices=[*first, *shelves],
            required=not self.optional,
            error_messages={"invalid_choice": _("That deck is no longer there. Choose another.")},
        )
        self.fields[_field("week", group)] = forms.IntegerField(
            label=_("From its week"),
            min_value=1,
            max_value=MOST_WEEKS_IN_A_SERIES,
            initial=self._week_in_step(group),
            required=False,
        )

    def _week_in_step(self, group: Group | None) -> int:
        """The week of a series that the group has got to, or else that the others have."""
        return self.series_weeks.get(group.pk if group else None, max(self.series_weeks.values(), default=1))

    def _shelves(self) -> list[tuple[str, Any]]:
        def decks(*, starters: bool) -> list[tuple[str, str]]:
            shelf = [(key, deck) for key, deck in self.shelf.items() if (deck.owner_id is None) == starters]
            return [(key, deck.title) for key, deck in (shelf if starters else reversed(shelf))]

        levels = {"easier": _("%(grade)s, easier"), "usual": "%(grade)s", "harder": _("%(grade)s, harder")}
        every = all_series().values()
        graded = [
            (f"series:{series.key}:{level}", label % {"grade": series.title})
            for series in every
            if series.grade
            for level, label in levels.items()
        ]
        published = [(f"series:{series.key}:usual", series.title) for series in every if not series.grade]
        shelves = [
            (_("Your decks, in order, starting with"), decks(starters=False)),
            (_("A year of lists"), graded),
            (_("Published lists"), published),
            (_("Starter decks"), decks(starters=True)),
        ]
        return [shelf for shelf in shelves if shelf[1]]

    def _portions(self, group: Group | None) -> Iterator[Portion]:
        source = self.cleaned_data[_field("source", group)]
        if source == CARRY_ON:
            return self._after(self.last_lists[group.pk if group else None])
        if deck := self.shelf.get(source):
            return self._from_deck(deck)
        _kind, series, level = source.split(":")
        first_week = self.cleaned_data[_field("week", group)] or self._week_in_step(group)
        return from_series(series, level, first_week)

    def _from_deck(self, deck: Deck) -> Iterator[Portion]:
        return from_decks(run_from(deck, list(self.shelf.values())), self.cleaned_data["words_a_week"])

    def _after(self, last: WeekList) -> Iterator[Portion]:
        deck = last.source
        assert deck
        if deck.series:
            return from_series(deck.series, deck.level, deck.week + 1)
        return dropwhile(
            lambda one: one.deck == deck and one.first_card <= last.first_card, self._from_deck(deck)
        )


def _field(name: str, group: Group | None) -> str:
    return f"{name}-{group.pk if group else 'class'}"


def _last_lists(school_class: SchoolClass) -> dict[int | None, WeekList]:
    """By group: its list in the plan's last week, where that deck is still there to go on from."""
    lists = WeekList.objects.filter(week__plan__school_class=school_class)
    last_week = lists.order_by("-week__number").values("week")[:1]
    usable = lists.filter(week=last_week, deck__deck__archived=False).select_related("deck__deck")
    return {one.group_id: one for one in usable if one.group_id or one.whole_class}


def _series_weeks(school_class: SchoolClass, changing: Week | None) -> dict[int | None, int]:
    """By group: the week of its series that it has in the week being changed, or that follows the plan."""
    week = changing or Week.objects.filter(plan__school_class=school_class).last()
    on_a_series = WeekList.objects.filter(week=week, deck__deck__week__gt=0)
    found: dict[int | None, int] = {}
    for group_id, series, number in on_a_series.values_list(
        "group", "deck__deck__series", "deck__deck__week"
    ):
        wanted = number if changing else number + 1
        if any(one.number >= wanted for one in weeks_of(series)):
            found[group_id] = wanted
    return found
