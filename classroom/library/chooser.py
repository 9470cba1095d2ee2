"""The field with which every form chooses a deck."""

from collections.abc import Collection, Iterable
from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from classroom.accounts.models import User
from classroom.library.access import decks_for
from decks.models import Deck
from decks.series import full_title


def deck_field(
    teacher: User, kinds: Collection[str], *, recent: Iterable[int] = (), **options: Any
) -> "forms.ModelChoiceField[Deck]":
    """Accepts any deck of these kinds that the teacher may use. `options` go to Django's ModelChoiceField.

    There are hundreds of weekly lists, so its menu has only those near the chosen deck and the `recent` ones
    (ids of decks used lately). A dialog browses the rest.
    """
    decks = decks_for(teacher).filter(kind__in=kinds)
    options.setdefault("empty_label", None)
    return forms.ModelChoiceField(decks, widget=DeckMenu(decks, recent, options["empty_label"]), **options)


class DeckMenu(forms.Widget):
    template_name = "library/deck_menu.html"

    def __init__(self, decks: QuerySet[Deck], recent: Iterable[int], empty_label: str | None) -> None:
        super().__init__()
        self.decks, self.recent, self.empty_label = decks, recent, empty_label

    def use_required_attribute(self, initial: Any) -> bool:
        """A menu always has a value."""
        return False

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        number = str(value or "")
        chosen = int(number) if number.isdecimal() and len(number) < 18 else 0
        in_use = list(self.decks.filter(pk__in=[chosen, *self.recent], week__gt=0))
        offered = Q(series="")
        for deck in in_use:
            offered |= Q(series=deck.series, week__in=(deck.week, deck.week + 1))
        by_kind: dict[str, list[tuple[int, str]]] = {kind: [] for kind in Deck.KINDS}
        for deck in self.decks.filter(offered):
            by_kind[deck.kind].append((deck.pk, full_title(deck)))
        return super().get_context(name, value, attrs) | {
            "shelves": [(kind, Deck.KINDS[kind], shelf) for kind, shelf in by_kind.items() if shelf],
            "chosen": chosen,
            "empty_label": self.empty_label,
            "has_weekly_lists": bool(by_kind["words"]),
            "series": in_use[-1].series if in_use else "",
        }
