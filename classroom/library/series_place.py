"""Where a weekly list stands in its series, for its own page."""

from dataclasses import dataclass

from decks.models import Deck
from decks.series import Series, all_series, weeks_of


@dataclass(frozen=True)
class SeriesPlace:
    series: Series
    # The week's lists, if it has more than one.
    levels: list[Deck]
    previous: Deck | None
    next: Deck | None


def place_of(deck: Deck) -> SeriesPlace | None:
    if not deck.series:
        return None
    weeks = {week.number: week for week in weeks_of(deck.series)}
    at_this_level = {number: week.deck(deck.level) for number, week in weeks.items()}
    levels = list(weeks[deck.week].decks.values())
    return SeriesPlace(
        all_series()[deck.series],
        levels if len(levels) > 1 else [],
        at_this_level.get(deck.week - 1),
        at_this_level.get(deck.week + 1),
    )
