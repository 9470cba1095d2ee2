"""A word cut into the units that a teacher points at. They are its graphemes, but for a few: ar, air, qu."""

import re
from functools import lru_cache
from typing import NamedTuple

from decks.cards import Accent
from decks.speech import Grapheme, Pronunciation, reading
from decks.speech.recorded import is_vowel

_SHORT_VOWELS = {"a": ("AE",), "e": ("EH",), "i": ("IH",), "o": ("AA", "OH", "AO"), "u": ("AH",)}
_LONG_VOWELS = {"a": "EY", "e": "IY", "i": "AY", "y": "AY", "o": "OW", "u": "UW"}
_VOWEL_AND_R = re.compile("([aeiouy]+)(r+)")


class Unit(NamedTuple):
    start: int
    letters: str
    # With their stress.
    sounds: Pronunciation
    # The first vowel among them, or "".
    vowel: str

    @property
    def end(self) -> int:
        return self.start + len(self.letters)

    @property
    def is_consonant(self) -> bool:
        return bool(self.sounds) and not self.vowel

    @property
    def is_weak(self) -> bool:
        return self.vowel.endswith("0")

    @property
    def is_short(self) -> bool:
        """Whether it is one vowel letter with its short sound, clearly said."""
        return not self.is_weak and self.vowel[:2] in _SHORT_VOWELS.get(self.letters, ())

    @property
    def is_long(self) -> bool:
        """Whether it is one vowel letter that says its name."""
        return self.vowel[:2] == _LONG_VOWELS.get(self.letters)

    @property
    def is_double(self) -> bool:
        return self.letters == self.letters[:1] * 2


# Stands before the first unit and after the last.
EDGE = Unit(-1, "", (), "")


@lru_cache(maxsize=256)
def units_of(word: str, accent: Accent, way: int = 0) -> tuple[Unit, ...]:
    """For a word in plain letters. Empty if it cannot be read."""
    found = reading(word, accent, way)
    grouped: list[Grapheme] = []
    for at, grapheme in enumerate(found):
        following = next((one.sounds[0] for one in found[at + 1 : at + 3] if one.sounds), "")
        before_vowel = bool(following) and is_vowel(following)
        if grouped and _belongs_with(grouped[-1], grapheme, before_vowel):
            last = grouped.pop()
            grouped.append(Grapheme(last.letters + grapheme.letters, last.sounds + grapheme.sounds))
        else:
            grouped += _apart(grapheme, before_vowel)
    units = []
    start = 0
    for letters, sounds in grouped:
        units.append(Unit(start, letters, sounds, next(filter(is_vowel, sounds), "")))
        start += len(letters)
    return tuple(units)


def _belongs_with(last: Grapheme, this: Grapheme, before_vowel: bool) -> bool:
    if this.letters == "u" and this.sounds == ("W",):
        return last.letters.endswith("q")
    if not last.sounds or last.letters[0] not in "aeiouy":
        return False
    if this == ("e", ()):
        return last.letters.endswith("r") and not before_vowel
    if this.letters in ("r", "re") and is_vowel(last.sounds[-1]):
        return not before_vowel or len(last.letters) > 1
    return False


def _apart(grapheme: Grapheme, before_vowel: bool) -> list[Grapheme]:
    """CMUdict has one sound for the "arr" of "arrive", in which a child hears a vowel and then an r."""
    match = _VOWEL_AND_R.fullmatch(grapheme.letters)
    if match and grapheme.sounds and (match[2] == "rr" or (before_vowel and grapheme.sounds[0][-1] == "0")):
        vowel = tuple(sound.replace("ER0", "AH0") for sound in grapheme.sounds if sound != "R")
        return [Grapheme(match[1], vowel), Grapheme(match[2], ("R",))]
    return [grapheme]
