"""Lines up what was typed with the word's units, and gives the places where the two differ."""

import re
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from decks.cards import Accent
from decks.speech import Pronunciation
from decks.speech.spellings import usual_spellings
from decks.spelling.units import EDGE, Unit

_LONGEST_TRY = 5
# A way of lining up is dropped once it costs this much more than the best.
_BEAM = 2.5
_UNMIRRORED = str.maketrans("dq", "bp")
# In Britain, a vowel and an r can spell any of these.
_BRITISH_R_VOWELS = (("AA1",), ("AO1",), ("AH0",))
_ADDED, _ADDED_E, _SWAP = 1.0, 0.65, 0.75
VOWEL_TRY = re.compile("[aeiouy]+(?:w|gh|h)?e?")
_R_TRY = re.compile("[aeiouy]*w?r+[aeiouy]?")
_L_TRY = re.compile("[aeiouy]*l+e?")
_CONSONANT_TRY = re.compile(r"([b-df-hj-np-tv-z])\1?|[cstpw]h|ck|ng|tch|dge?")


class Slip(NamedTuple):
    start: int
    end: int
    # The right letters, and those typed in their place. Either may be empty.
    wanted: str
    typed: str
    # The unit that went wrong. EDGE for letters added between two units, or swapped across two.
    unit: Unit = EDGE

    @property
    def is_doubling(self) -> bool:
        """Whether one consonant was typed for two of the same, or two for one."""
        return self.unit.is_consonant and undoubled(self.wanted) == undoubled(self.typed)


def slips_in(units: tuple[Unit, ...], typed: str, accent: Accent) -> list[Slip]:
    # best[i][j] is the cost of writing the first i units as the first j letters, and the cell before it.
    best = [[(inf, 0, 0)] * (len(typed) + 1) for _ in range(len(units) + 1)]
    best[0][0] = (0.0, 0, 0)
    for i, row in enumerate(best):
        cheapest = min(row)[0]
        for j in range(len(typed) + 1):
            so_far = row[j][0]
            # The last row must reach the end, however much was added.
            if so_far > cheapest + _BEAM and i < len(units):
                continue
            for more, down, across in _steps(units, i, typed, j, accent):
                if so_far + more < best[i + down][j + across][0]:
                    best[i + down][j + across] = (so_far + more, i, j)
    slips = []
    i, j = len(units), len(typed)
    while i or j:
        _, above, left = best[i][j]
        start = units[above].start if above < len(units) else units[-1].end
        wanted = "".join(unit.letters for unit in units[above:i])
        if wanted != typed[left:j]:
            unit = units[above] if i - above == 1 else EDGE
            slips.append(Slip(start, start + len(wanted), wanted, typed[left:j], unit))
        i, j = above, left
    return slips[::-1]


def sounds_the_same(unit: Unit, typed: str) -> bool:
    return typed in _ways_to_write(unit.sounds)


def is_mirrored(wanted: str, typed: str) -> bool:
    """Whether the letters differ only as b does from d, or p from q."""
    return wanted.translate(_UNMIRRORED) == typed.translate(_UNMIRRORED)


def undoubled(letters: str) -> str:
    return letters[0] if len(set(letters)) == 1 else letters


def _steps(
    units: tuple[Unit, ...], i: int, typed: str, j: int, accent: Accent
) -> list[tuple[float, int, int]]:
    """Each way on from a cell: its cost, and the units and letters that it uses."""
    steps = []
    if j < len(typed):
        is_final_e = typed[j] == "e" and i >= len(units) - 1 and j > 1 and typed[j - 1] not in "aeiou"
        steps.append((_ADDED_E if is_final_e else _ADDED, 0, 1))
    if i < len(units):
        unit = units[i]
        steps += _tries(unit._replace(start=0), typed[j : j + _LONGEST_TRY], accent)
        if i + 1 < len(units):
            first, second = unit.letters, units[i + 1].letters
            swapped = first[:-1] + second[0] + first[-1] + second[1:]
            if typed.startswith(swapped, j):
                steps.append((_SWAP, 2, len(swapped)))
    return steps


@lru_cache(maxsize=2048)
def _tries(unit: Unit, ahead: str, accent: Accent) -> list[tuple[float, int, int]]:
    costs = ((_cost(unit, ahead[:size], accent), 1, size) for size in range(len(ahead) + 1))
    return [step for step in costs if step[0] < inf]


def _cost(unit: Unit, typed: str, accent: Accent) -> float:
    """How unlikely it is that these letters were typed for this unit: about 1 for a sound left out."""
    letters = unit.letters
    if typed == letters:
        return 0.0
    if not typed:
        return 0.5 if not unit.sounds else 0.75 if unit.is_weak else 0.9 + 0.1 * len(letters)
    if not unit.sounds:
        return 0.9 if len(typed) == 1 and (typed in "aeiouy" or not letters.isalpha()) else inf
    if sounds_the_same(unit, typed) or typed == letters * 2:
        return 0.5 if typed[0] in letters or typed[-1] in letters else 0.6
    if sorted(typed) == sorted(letters) or is_mirrored(letters, typed):
        return 0.6
    shared = 0.0 if set(typed).isdisjoint(letters) else 0.15
    if unit.is_consonant:
        if _CONSONANT_TRY.fullmatch(typed):
            return 0.9 + 0.15 * len(typed) - 2 * shared
    elif letters[0] == "l":
        if _L_TRY.fullmatch(typed):
            return 0.6
    elif _R_TRY.fullmatch(typed):
        could_have_r = "r" in letters or (accent == "uk" and unit.sounds in _BRITISH_R_VOWELS)
        return 0.75 + 0.05 * len(typed) - shared if could_have_r else 1.4
    elif VOWEL_TRY.fullmatch(typed):
        return 0.7 + 0.1 * len(typed) - shared + 0.3 * ("r" in letters)
    return 1.6 if len(typed) == 1 else inf


@lru_cache(maxsize=256)
def _ways_to_write(sounds: Pronunciation) -> frozenset[str]:
    plain = tuple(sound.rstrip("012") for sound in sounds)
    one_by_one = product(*(usual_spellings((sound,)) for sound in plain[:2]))
    ways = usual_spellings(plain) | ({"".join(way) for way in one_by_one} if len(plain) < 3 else set())
    # That spells a /d/ or /t/ only as an ending.
    return ways - {"ed"}
