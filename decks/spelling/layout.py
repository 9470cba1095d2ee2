"""One word's units and parts side by side, for the code that finds features in its sounds."""

from collections.abc import Iterator

from decks.spelling.spots import ENDINGS, Spot
from decks.spelling.units import EDGE, Unit
from decks.spelling.word_sums import Parts


class Layout:
    def __init__(self, word: str, units: tuple[Unit, ...], parts: Parts, part_spots: list[Spot]) -> None:
        self.word = word
        self.units = units
        # Each suffix, by where it starts.
        self.suffixes = {suffix.start: suffix for suffix in parts.suffixes}
        self.base_start = sum(map(len, parts.prefixes))
        self.base_end = min(self.suffixes, default=len(word))
        self.is_one_syllable = sum(bool(unit.vowel) for unit in units if unit.start < self.base_end) == 1
        affixes = (spot for spot in part_spots if spot.feature == "prefix" or spot.feature in ENDINGS)
        self._in_affix = {at for spot in affixes for at in range(spot.start, spot.end)}

    def unit(self, at: int) -> Unit:
        return self.units[at] if 0 <= at < len(self.units) else EDGE

    def join_at(self, letter: int) -> str:
        """How a suffix that starts at this letter is joined on, or ""."""
        return self.suffixes[letter].join if letter in self.suffixes else ""

    def is_free(self, unit: Unit) -> bool:
        """False for the letters of a prefix or an ending, which are taught with it."""
        return unit.start not in self._in_affix

    def free_units(self) -> Iterator[tuple[int, Unit]]:
        return ((at, unit) for at, unit in enumerate(self.units) if self.is_free(unit))
