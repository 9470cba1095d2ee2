"""Which way a child heard a word that is said in two, such as wind or read."""

from decks.cards import Accent
from decks.speech import count_ways
from decks.spelling.slips import Slip, slips_in, sounds_the_same
from decks.spelling.units import units_of

_SHORT_SOUNDS = {"a": "AE", "e": "EH", "i": "IH", "o": "AA", "u": "AH", "y": None}


def ways_heard(word: str, typed: str, accent: Accent) -> tuple[int, ...]:
    """Every way of saying the word, unless the misspelling shows which: "leed" does, and "lad" does not."""
    ways = tuple(range(count_ways(word)))
    if len(ways) == 1:
        return ways
    return tuple(way for way in ways if _respells(word, typed, accent, way, ways)) or ways


def _respells(word: str, typed: str, accent: Accent, way: int, ways: tuple[int, ...]) -> bool:
    """Whether a sound that only some of the ways have was written with other letters that spell it."""
    slips = slips_in(units_of(word, accent, way), typed, accent)
    disputed = [slip for slip in slips if not all(slip.unit in units_of(word, accent, one) for one in ways)]
    return any(_spells_its_sound(slip, typed) for slip in disputed if slip.wanted)


def _spells_its_sound(slip: Slip, typed: str) -> bool:
    if slip.typed not in _SHORT_SOUNDS or slip.unit.is_weak:
        return sounds_the_same(slip.unit, slip.typed)
    # One vowel letter can spell many sounds. Only the one that a child would read there is a sign: wuz, ro.
    if slip.typed == typed[-1] == "o":
        return slip.unit.vowel[:2] == "OW"
    return not typed.endswith("e") and slip.unit.vowel[:2] == _SHORT_SOUNDS[slip.typed]
