"""A misspelling, lined up with the units and spots of the word that was meant."""

from typing import NamedTuple

from decks.cards import Accent
from decks.spelling.slips import Slip
from decks.spelling.spots import Spot
from decks.spelling.units import EDGE, Unit


class Misspelling(NamedTuple):
    word: str
    accent: Accent
    units: tuple[Unit, ...]
    spots: tuple[Spot, ...]
    slips: list[Slip]

    def spot_at(self, slip: Slip, *features: str) -> Spot | None:
        """The spot of the first of these features that lies where the slip does."""
        found = (
            spot for spot in self.spots if spot.feature in features and spot.covers(slip.start, slip.end)
        )
        return min(found, key=lambda spot: features.index(spot.feature), default=None)

    def unit_ending_at(self, end: int) -> Unit:
        return next((unit for unit in self.units if unit.end == end), EDGE)

    def typed_for(self, unit: Unit) -> str:
        return next((slip.typed for slip in self.slips if slip.unit is unit and slip.wanted), unit.letters)
