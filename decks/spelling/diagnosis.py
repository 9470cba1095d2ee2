"""Which feature each slip in a misspelling shows to be missing. A slip that shows none is left unnamed."""

import re
from functools import lru_cache
from typing import NamedTuple

from decks.cards import Accent
from decks.spelling.chances import spots_of
from decks.spelling.features import FEATURES
from decks.spelling.slips import VOWEL_TRY, Slip, slips_in, sounds_the_same
from decks.spelling.sound_spots import SILENT_IN
from decks.spelling.spots import Spot
from decks.spelling.units import EDGE, Unit, units_of

# A rule that was broken tells more than a pattern misremembered, and that more than a single letter.
_MOST_TELLING_FIRST = (
    "homophone", "shun", "past_ed", "suffix_double", "suffix_drop_e", "suffix_y_to_i", "prefix", "suffix",
    "apostrophe", "silent_letter", "final_e", "vowel_team", "other_vowel", "r_controlled",
    "short_vowel_marker", "soft_c_g", "digraph", "blend", "plural", "final_syllable", "middle_double",
    "reversal", "short_vowel", "unusual_vowel", "long_vowel", "final_y", "unstressed_vowel", "ing_ending",
    "consonant",
)  # fmt: skip
_ENDINGS = ("shun", "past_ed", "plural", "ing_ending", "suffix", "final_syllable")
_VOWELS = (
    "short_vowel", "long_vowel", "vowel_team", "other_vowel", "r_controlled", "unusual_vowel", "final_y",
    "unstressed_vowel",
)  # fmt: skip
_MIRRORED = str.maketrans("bdpq", "dbqp")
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
    units = units_of(word, accent)
    if not units:
        return Diagnosis()
    spots = spots_of(word, accent)
    slips = slips_in(units, typed)
    reader = _Reader(word, units, spots, slips, accent)
    findings = tuple(
        Finding(slip, reader.blame(slip)) for slip in slips if not reader.follows_from_another(slip)
    )
    blamed = [spot for _, spot in findings if spot]
    missed = {spot.feature: spot for spot in reversed(blamed)}
    spoilt = {spot.feature for spot in spots if any(spot.covers(slip.start, slip.end) for slip in slips)}
    intact = {spot.feature for spot in spots if spot.is_chance} - spoilt - set(missed) - {"homophone"}
    if len(findings) - len(blamed) >= _TOO_MANY_UNNAMED:
        missed = {}
    return Diagnosis(
        findings,
        tuple(missed[feature] for feature in _MOST_TELLING_FIRST if feature in missed),
        tuple(feature for feature in FEATURES if feature in intact),
    )


class _Reader:
    def __init__(
        self, word: str, units: tuple[Unit, ...], spots: tuple[Spot, ...], slips: list[Slip], accent: Accent
    ) -> None:
        self._word, self._units, self._spots, self._slips, self._accent = word, units, spots, slips, accent

    def blame(self, slip: Slip) -> Spot | None:
        if "'" in slip.wanted + slip.typed:
            return self._spot(slip, "apostrophe") or Spot("apostrophe", slip.start, slip.end, case="none")
        if not (slip.wanted + slip.typed).isalpha():
            return None
        if slip.typed and slip.typed == slip.wanted.translate(_MIRRORED):
            return self._spot(slip, "reversal")
        if spot := self._at_a_join(slip) or self._in_an_affix(slip):
            return spot
        if not slip.wanted:
            return self._added(slip)
        if slip.unit is EDGE:
            return self._swapped(slip)
        if self._is_in_a_lost_syllable(slip):
            return None
        if slip.unit.is_consonant:
            return self._consonant(slip)
        if slip.unit.vowel:
            return self._vowel(slip)
        return self._spot(slip, "final_e", "silent_letter", "unstressed_vowel")

    def follows_from_another(self, slip: Slip) -> bool:
        """The e of "rane" is part of its try at the ai, and the lost e of "dans" part of its s for c."""
        before = self._unit_ending_at(slip.start)
        if (slip.wanted, slip.typed) == ("", "e") and before.is_consonant:
            vowel = self._unit_ending_at(before.start)
            return any(
                other.unit is vowel and len(vowel.letters) > 1 and len(other.typed) == 1
                for other in self._slips
            ) or (bool(self._typed_for(before)) and self._typed_for(before) != before.letters)
        if (slip.wanted, slip.typed) == ("e", "") and (spot := self._spot(slip, "final_e")):
            return spot.case == "quiet" and self._typed_for(before) not in (
                before.letters,
                before.letters * 2,
            )
        return False

    def _spot(self, slip: Slip, *features: str) -> Spot | None:
        found = (
            spot for spot in self._spots if spot.feature in features and spot.covers(slip.start, slip.end)
        )
        return min(found, key=lambda spot: features.index(spot.feature), default=None)

    def _unit_ending_at(self, end: int) -> Unit:
        return next((unit for unit in self._units if unit.end == end), EDGE)

    def _typed_for(self, unit: Unit) -> str:
        return next((slip.typed for slip in self._slips if slip.unit is unit and slip.wanted), unit.letters)

    def _at_a_join(self, slip: Slip) -> Spot | None:
        wanted, typed = slip.wanted, slip.typed
        for spot in self._spots:
            covered = spot.covers(slip.start, slip.end)
            if spot.feature == "suffix_double":
                is_missed = covered and _is_doubling(slip)
            elif spot.feature == "suffix_y_to_i":
                right, wrong = ("i", "y") if spot.case == "change" else ("y", "i")
                is_missed = covered and wrong in typed and typed.count(right) < wanted.count(right)
                is_missed |= spot.case == "ie_to_y" and covered
            elif spot.feature == "suffix_drop_e" and spot.case in ("drop", "odd_drop"):
                at_join = slip.start <= spot.start + 1 <= slip.end
                cut = spot.start + 1 - slip.start
                is_missed = at_join and typed == f"{wanted[:cut]}e{wanted[cut:]}"
            elif spot.feature == "suffix_drop_e":
                is_missed = covered and wanted.endswith("e") and typed == wanted[:-1]
            else:
                continue
            if is_missed:
                return spot
        return None

    def _in_an_affix(self, slip: Slip) -> Spot | None:
        for spot in self._spots:
            # A letter doubled or lost where two parts meet: dissagree, mispell, finaly.
            meets = (
                _is_doubling(slip)
                and slip.start <= (spot.end if spot.feature == "prefix" else spot.start) <= slip.end
            )
            if spot.feature == "prefix" and (meets or spot.covers(slip.start, slip.end)):
                return spot
        found = [spot for spot in self._spots if spot.feature in _ENDINGS]
        if not slip.wanted:
            # A vowel added at either edge of an ending is part of the try at it: doges, stashune.
            is_vowel = slip.typed in "aeiouy"
            found = [
                s
                for s in found
                if s.start < slip.start < s.end or (is_vowel and slip.start in (s.start, s.end))
            ]
            return found[0] if found else None
        for spot in found:
            if spot.covers(slip.start, slip.end):
                return spot
            # "basicly", for basic + al + ly.
            if spot.affix == "ly" and slip.end == spot.start - 1 and not slip.unit.sounds:
                return spot
        return None

    def _added(self, slip: Slip) -> Spot | None:
        before = self._unit_ending_at(slip.start)
        if slip.typed in "aeiou" and (blend := self._spot(slip, "blend")):
            return blend
        if slip.typed == "e" and before.is_consonant and slip.start == len(self._word):
            return Spot("final_e", before.start, before.end, case="none")
        return None

    def _swapped(self, slip: Slip) -> Spot | None:
        if slip.wanted.endswith("e") and (
            final_e := self._spot(slip._replace(start=slip.end - 1), "final_e")
        ):
            return final_e
        if re.search("[aeiou][rl]|[rl][aeiou]", slip.wanted) or not re.search("[aeiouy]", slip.wanted):
            return self._spot(slip, "blend")
        return None

    def _is_in_a_lost_syllable(self, slip: Slip) -> bool:
        """A child who leaves out a run of sounds has not shown which of them is hard."""
        lost = [other for other in self._slips if not other.typed and other.unit.sounds]
        beside = [other for other in lost if slip.start == other.end or slip.end == other.start]
        return slip in lost and any(bool(other.unit.vowel) != bool(slip.unit.vowel) for other in beside)

    def _vowel(self, slip: Slip) -> Spot | None:
        typed = slip.typed
        if slip.wanted == "oul" and "l" not in typed:
            return self._spot(slip, "silent_letter")
        has_r = "r" in slip.wanted or self._accent == "uk"
        if typed and not VOWEL_TRY.fullmatch(typed) and not (has_r and "r" in typed):
            is_mixed = sorted(typed) == sorted(slip.wanted) or sounds_the_same(slip.unit, typed)
            if not is_mixed:
                return None
        if split := self._spot(slip, "final_e"):
            # "maik" is a try at the long vowel, but "moke" is some other mistake.
            e_is_lost = any(other.end == split.end and other is not slip for other in self._slips)
            return split if len(typed) > 1 or e_is_lost or sounds_the_same(slip.unit, typed) else None
        return self._spot(slip, *_VOWELS)

    def _consonant(self, slip: Slip) -> Spot | None:
        wanted, typed, unit = slip.wanted, slip.typed, slip.unit
        if _is_doubling(slip):
            return self._spot(slip, "middle_double", "short_vowel_marker")
        if not typed:
            return self._spot(slip, "blend", "digraph", "consonant")
        if re.search("[aeiou]", typed) and not sounds_the_same(unit, typed):
            return None
        if silent := self._spot(slip, "silent_letter"):
            return silent if SILENT_IN[wanted] not in typed or wanted == "sc" else None
        if (wanted, typed) == ("w", "wh"):
            return Spot("digraph", slip.start, slip.end, case="plain")
        if typed in ("ck", "tch", "dge", "dg") and sounds_the_same(unit, typed):
            if any(spot.case == "split" and spot.start < slip.start < spot.end for spot in self._spots):
                return next(spot for spot in self._spots if spot.case == "split" and spot.end > slip.start)
            return self._spot(slip, "short_vowel_marker") or Spot(
                "short_vowel_marker", slip.start, slip.end, case="plain"
            )
        marker = self._spot(slip, "short_vowel_marker")
        if marker and marker.case != "plain":
            return marker if sounds_the_same(unit, typed) else None
        # The t of "train" and the d of "dream" do sound like ch and j.
        if (wanted, typed) in (("t", "ch"), ("d", "j"), ("d", "g")) and self._word.startswith("r", slip.end):
            return self._spot(slip, "blend")
        if unit.sounds == ("S",) and wanted[0] == "s" and typed == "c":
            return (
                Spot("soft_c_g", slip.start, slip.end)
                if self._word[slip.end :][:1] in ("e", "i", "y")
                else None
            )
        return self._spot(slip, "digraph", "soft_c_g", "consonant")


def _is_doubling(slip: Slip) -> bool:
    """Whether one consonant was typed for two of the same, or two for one."""
    return slip.unit.is_consonant and bool(slip.typed) and len(set(slip.wanted + slip.typed)) == 1
