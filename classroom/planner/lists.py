"""Where weekly lists come from: a series, a run of the teacher's own decks, or a long deck in parts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from classroom.library.access import decks_for
from classroom.planner.models import WeekList
from classroom.practice.models import MOST_WORDS
from classroom.practice.setting_work import words_available
from classroom.progress.models import LoggedDeck
from decks.cards import Card
from decks.models import Deck
from decks.series import full_title, weeks_of

# A deck with more words than this is cut into parts.
LONGEST_LIST = 30
USUAL_PART = 15
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class Portion:
    """A week's worth of a deck."""

    deck: Deck
    cards: list[Any]
    title: str
    first_card: int = 0
    end_card: int | None = None

    def as_fields(self) -> dict[str, Any]:
        """For a `WeekList`."""
        return {
            "deck": LoggedDeck.of(self.deck),
            "title": self.title,
            "deck_kind": self.deck.kind,
            "card_data": msgspec.to_builtins(self.cards),
            "first_card": self.first_card,
            "end_card": self.end_card,
        }


def from_series(series: str, level: str, first_week: int) -> Iterator[Portion]:
    for week in weeks_of(series):
        if week.number >= first_week:
            deck = week.deck(level)
            yield Portion(deck, deck.cards(), _title_of(deck))


def from_decks(decks: Sequence[Deck], words_a_week: int) -> Iterator[Portion]:
    for deck in decks:
        cards = deck.cards()
        if words_available(cards) > LONGEST_LIST:
            yield from _parts_of(deck, cards, words_a_week)
        elif cards:
            yield Portion(deck, cards, _title_of(deck))


def run_from(first: Deck, shelf: Sequence[Deck]) -> list[Deck]:
    """This deck and its owner's next ones: by the number in their titles, or else in the order made."""
    own = [deck for deck in shelf if deck.owner_id == first.owner_id]
    if not _numbers_in(first):
        if first.owner_id is None:
            return [first]
        return sorted((deck for deck in own if deck.pk >= first.pk), key=lambda deck: deck.pk)
    later = [deck for deck in own if _stem(deck) == _stem(first) and _numbers_in(deck) > _numbers_in(first)]

    def likeness(deck: Deck) -> float:
        return SequenceMatcher(None, deck.title, first.title).ratio()

    # After "Week 1 easy" comes "Week 2 easy", and not "Week 2 hard".
    by_number = groupby(sorted(later, key=_numbers_in), _numbers_in)
    return [first, *(max(decks, key=likeness) for _number, decks in by_number)]


def newer_version(week_list: WeekList) -> Portion | None:
    """The deck as it is now, if that differs from the list's copy and can still serve as a week's list."""
    deck = week_list.source
    teachers = week_list.week.plan.school_class.teachers.all()
    if deck is None or not any(decks_for(teacher).filter(pk=deck.pk).exists() for teacher in teachers):
        return None
    cards = deck.cards()[week_list.first_card : week_list.end_card]
    if cards == week_list.cards() or not 0 < words_available(cards) <= MOST_WORDS:
        return None
    title = week_list.title if week_list.first_card or week_list.end_card else _title_of(deck)
    return Portion(deck, cards, title, week_list.first_card, week_list.end_card)


def _parts_of(deck: Deck, cards: list[Card], size: int) -> Iterator[Portion]:
    first, number = 0, 1
    while first < len(cards):
        end = first + 1
        while end < len(cards) and words_available(cards[first:end]) < size:
            end += 1
        # A few words left over are no week's work, so they join the last part.
        if len(cards) - end < size and 3 * words_available(cards[end:]) < size:
            end = len(cards)
        title = _("%(deck)s, part %(number)d") % {"deck": _title_of(deck), "number": number}
        yield Portion(deck, cards[first:end], title, first, end)
        first, number = end, number + 1


def _title_of(deck: Deck) -> str:
    return full_title(deck)[:100]


def _numbers_in(deck: Deck) -> list[int]:
    return [int(digits) for digits in _NUMBER.findall(deck.title)]


def _stem(deck: Deck) -> str:
    return _NUMBER.split(deck.title)[0].strip().casefold()
