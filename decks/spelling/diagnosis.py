"""Which feature each slip in a misspelling shows to be missing. A slip that shows none is left unnamed."""

from functools import lru_cache
from typing import NamedTuple

from decks.cards import Accent
from decks.spelling.chances import spots_of
from decks.spelling.features import FEATURES
from decks.spelling.hearing import ways_heard
from decks.spelling.misspelling import Misspelling
from decks.spelling.part_slips import part_to_blame
from decks.spelling.slips import Slip, is_mirrored, slips_in, undoubled
from decks.spelling.sound_slips import sound_to_blame
from decks.spelling.spots import ENDINGS, Spot
from decks.spelling.units import Unit, units_of

# A rule that was broken tells more than a pattern misremembered, and that more than a single letter.
_MOST_TELLING_FIRST = (
    "homophone", "shun", "past_ed", "suffix_double", "suffix_drop_e", "suffix_y_to_i", "prefix", "suffix",
    "apostrophe", "silent_letter", "final_e", "vowel_team", "other_vowel", "r_controlled",
    "short_vowel_marker", "soft_c_g", "digraph", "blend", "plural", "final_syllable", "middle_double",
    "reversal", "short_vowel", "unusual_vowel", "long_vowel", "final_y", "unstressed_vowel", "ing_ending",
    "consonant",
)  # fmt: skip
# With this many slips that show nothing, the rest may be lined up by chance.
_TOO_MANY_UNNAMED = 3


class Finding(NamedTuple):
    slip: Slip
    # None if the slip shows no feature.
    spot: Spot | None


class Diagnosis(NamedTuple):
    findings: tuple[Finding, ...] = ()
    # A spot for each feature missed, the most telling first.
    missed: tuple[Spot, ...] = ()
    # The features whose letters were all right.
    intact: tuple[str, ...] = ()


@lru_cache(maxsize=64)
def diagnose(word: str, typed: str, accent: Accent) -> Diagnosis:
    """Both are in plain letters."""
    if not units_of(word, accent):
        return Diagnosis()
    ways = ways_heard(word, typed, accent)
    units, spots = units_of(word, accent, ways[0]), spots_of(word, accent, ways)
    slips = slips_in(units, typed, accent)
    miss = Misspelling(word, accent, units, spots, slips)
    findings = tuple(
        Finding(slip, _blame(miss, slip)) for slip in slips if not _follows_from_another(miss, slip)
    )
    blamed = [spot for _, spot in findings if spot]
    missed = {spot.feature: spot for spot in reversed(blamed)}
    spoilt = {spot.feature for spot in spots if any(spot.covers(slip.start, slip.end) for slip in slips)}
    intact = {spot.feature for spot in spots if spot.is_chance} - spoilt - set(missed) - {"homophone"}
    if len(findings) - len(blamed) >= _TOO_MANY_UNNAMED:
        missed = {}
    return Diagnosis(
        findings,
        tuple(sorted(missed.values(), key=_rank)),
        tuple(feature for feature in FEATURES if feature in intact),
    )


def _rank(spot: Spot) -> int:
    # A child who writes "jreem" is spelling by ear, and needs the dr before the ea.
    if spot.case == "misheard":
        return _MOST_TELLING_FIRST.index("silent_letter")
    # The e of "house" does less than that of "plane".
    return _MOST_TELLING_FIRST.index("final_syllable" if spot.case == "quiet" else spot.feature)


def _blame(miss: Misspelling, slip: Slip) -> Spot | None:
    if "'" in slip.wanted + slip.typed:
        own = (spot for spot in miss.spots if spot.feature == "apostrophe")
        return next(own, Spot("apostrophe", slip.start, slip.end, case="none"))
    if not (slip.wanted + slip.typed).isalpha() or _is_in_a_lost_syllable(miss, slip):
        return None
    if is_mirrored(slip.wanted, slip.typed):
        return miss.spot_at(slip, "reversal")
    return part_to_blame(miss, slip) or sound_to_blame(miss, slip)


def _is_in_a_lost_syllable(miss: Misspelling, slip: Slip) -> bool:
    """A child who leaves out a syllable has not shown which of its sounds is hard, unless it is an ending."""
    lost = [other for other in miss.slips if not other.typed and other.unit.sounds]
    run = [other for other in lost if other.start <= slip.end and slip.start <= other.end]
    if slip not in lost or len({other.unit.is_consonant for other in run}) < 2:
        return False
    ending = miss.spot_at(slip, *ENDINGS)
    return not (ending and all(ending.covers(other.start, other.end) for other in run))


def _follows_from_another(miss: Misspelling, slip: Slip) -> bool:
    """Whether this is an e that came or went with the child's try at a sound before it."""
    consonant = miss.unit_ending_at(slip.start)
    if slip.wanted + slip.typed != "e" or not consonant.is_consonant:
        return False
    vowel = miss.unit_ending_at(consonant.start)
    for_vowel, for_consonant = miss.typed_for(vowel), miss.typed_for(consonant)
    if slip.typed:
        # "geteing" for getting.
        return _splits_a_team(miss, vowel) or for_consonant not in ("", consonant.letters)
    final_e = miss.spot_at(slip, "final_e")
    # "choclit" for chocolate, and "dans" for dance.
    is_respelled = (vowel.is_weak and for_vowel != vowel.letters) or undoubled(for_consonant) not in (
        "",
        undoubled(consonant.letters),
    )
    return final_e is not None and final_e.case == "quiet" and is_respelled


def _splits_a_team(miss: Misspelling, unit: Unit) -> bool:
    """Whether the vowel here, or just before, is a team written with one letter: "rane", "pante"."""
    vowel = miss.unit_ending_at(unit.start) if unit.is_consonant else unit
    return bool(vowel.vowel) and len(vowel.letters) > 1 and len(miss.typed_for(vowel)) == 1
