"""Collects the cards of a list, the part of the list that each stands in, and all that gives no card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from decks.cards import Card, Kind
from decks.reading import english, limits
from decks.reading.canonical import problem, tidy
from decks.reading.cells import excerpt, one_line
from decks.reading.headings import EXPORT_HEADINGS
from decks.reading.marks import has_letters
from decks.reading.results import Group, Skipped
from decks.reading.tables import Table
from decks.translation import gettext as _
from decks.translation import gettext_noop

HEADING = gettext_noop("This looks like a title or a heading.")
COLUMN_HEADINGS = gettext_noop("These are the columns' headings.")
PROSE = gettext_noop("This looks like an instruction or a sentence, not a word.")
_LONGEST_NAME = 60


class Place(NamedTuple):
    """The headings that a card stands under, widest first."""

    sheet: str = ""
    period: str = ""
    group: str = ""
    column: str = ""
    label: str = ""


@dataclass(frozen=True)
class Found:
    line: int
    card: Card
    place: Place
    # The number that the list gives it.
    number: int | None = None


@dataclass
class Findings:
    place: Place = field(default_factory=Place)
    found: list[Found] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # Text that shaped the cards without being on one, such as "UK only".
    settings: list[str] = field(default_factory=list)
    # Headings above the first card that could name the deck.
    titles: list[str] = field(default_factory=list)
    _lines: dict[Card, int] = field(default_factory=dict)
    _is_period_empty: bool = False

    def add(self, line: int, card: Card, text: str, column: str = "", number: int | None = None) -> None:
        """`text` is what the file says there, in case the card cannot be used."""
        limits.check_rows(len(self.found) + 1)
        card = tidy(card)
        if reason := problem(card):
            self.leave_out(line, text, reason)
            return
        if card in self._lines:
            self.leave_out(line, text, _("This repeats line %(line)s.") % {"line": self._lines[card]})
        self._lines.setdefault(card, line)
        self._is_period_empty = False
        self.found.append(
            Found(line, card, self.place._replace(column=column) if column else self.place, number)
        )

    def leave_out(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, one_line(text), reason))

    def leave_out_headings(self, kind: Kind, line: int, headings: Sequence[str]) -> None:
        """The product's own headings need no mention."""
        if set(filter(None, headings)) <= set(EXPORT_HEADINGS[kind]):
            self.settings += headings
        else:
            self.leave_out(line, ", ".join(filter(None, headings)), _(COLUMN_HEADINGS))

    def leave_out_columns(self, table: Table, roles: Sequence[str]) -> None:
        for at in (at for at, role in enumerate(roles) if not role):
            rows = [row for row in table.rows if has_letters(row.cell(at))]
            if rows:
                reason = _("“%(heading)s” is not used on the cards.") % {"heading": table.label(at)}
                self.leave_out(rows[0].line, ", ".join(row.cell(at) for row in rows), reason)

    def begin(self, line: int, heading: str) -> None:
        """Leaves a heading out, and puts the cards that follow under it."""
        self.leave_out(line, heading, _(HEADING))
        name = excerpt(heading, _LONGEST_NAME)
        if not self.found and _names_a_list(name):
            self.titles.append(name)
        if english.is_period(name) or (english.is_date(name) and not self._is_period_empty):
            self.place = self.place._replace(period=name, label="")
            self._is_period_empty = True
        elif english.is_group(name):
            self.place = self.place._replace(group=name, label="")
        elif not english.is_date(name):
            self.place = self.place._replace(label=name)

    def in_order(self) -> list[Found]:
        """As numbered, since a list that is numbered in two columns runs down and not across."""
        found = sorted(self.found, key=lambda one: one.line)
        numbered = [one for one in found if one.number is not None]
        if len({one.number for one in numbered}) < len(numbered):
            return found
        in_turn = iter(sorted(numbered, key=lambda one: one.number or 0))
        return [one if one.number is None else next(in_turn) for one in found]


def title_of(titles: Iterable[str], groups: Sequence[Group[Card]]) -> str:
    """The best heading to name the whole list by, which is not one that names only a part of it."""
    whole = (title for title in titles if not any(title in group.name for group in groups))
    return max(whole, key=_names_a_list, default="")


def _names_a_list(heading: str) -> int:
    """How good a name for a deck the heading is."""
    if not heading or heading.count(" ") > 8 or heading.lower().endswith((" are", " is")):
        return 0
    return 2 if english.is_period(heading) else int(" " in heading and english.is_label(heading))


def groups_of(found: Iterable[Found]) -> list[Group[Card]]:
    """The parts of the list, named by the headings that tell them apart. Empty if there is only one."""
    found = list(found)
    places = {one.place for one in found}
    varying = [at for at in range(len(Place._fields)) if len({place[at] for place in places}) > 1]
    # "Challenge words" stay with their week.
    varying = [at for at in varying if Place._fields[at] != "label"] or varying
    cards: dict[str, dict[Card, int]] = {}
    for one in found if varying else ():
        parts = dict.fromkeys(one.place[at] for at in varying)
        cards.setdefault(" · ".join(filter(None, parts)), {}).setdefault(one.card, one.line)
    groups = [
        Group(name or _("Other words"), list(members), min(members.values()))
        for name, members in cards.items()
    ]
    is_divided = 1 < len(groups) <= 0.7 * len(found)
    return groups if is_divided else []
