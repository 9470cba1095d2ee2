"""Traces a slip to the feature of a vowel, a consonant or a silent letter."""

import re

from decks.spelling.consonant_spots import SILENT_IN
from decks.spelling.misspelling import Misspelling
from decks.spelling.slips import VOWEL_TRY, Slip, sounds_the_same, undoubled
from decks.spelling.spots import Spot
from decks.spelling.units import EDGE

_VOWEL_FEATURES = (
    "unstressed_vowel", "short_vowel", "long_vowel", "vowel_team", "other_vowel", "r_controlled",
    "unusual_vowel", "final_y",
)  # fmt: skip
# Consonants that sound or feel alike. Any other put for one of them is more likely a slip of the finger.
_ALIKE = (
    {"p", "b"}, {"t", "d", "th"}, {"t", "ch"}, {"c", "k", "g", "q", "ck", "ch", "qu", "x"},
    {"f", "v", "th", "ph", "gh"}, {"s", "z", "c", "sh", "x", "th"}, {"m", "n", "ng"}, {"ng", "g", "k"},
    {"j", "g", "ch", "sh", "d"}, {"w", "r", "l", "y", "wh"}, {"v", "b", "w"},
)  # fmt: skip
# The t of "train" and the d of "dream" do sound like ch and j.
_HEARD_BEFORE_R = (("t", "ch"), ("d", "j"), ("d", "g"))


def sound_to_blame(miss: Misspelling, slip: Slip) -> Spot | None:
    if not slip.wanted:
        return _added(miss, slip)
    if slip.unit is EDGE:
        return _swapped(miss, slip)
    if slip.unit.vowel:
        return _vowel(miss, slip)
    if not slip.unit.sounds:
        return miss.spot_at(slip, "final_e", "silent_letter", "unstressed_vowel")
    if slip.is_doubling:
        return miss.spot_at(slip, "middle_double", "short_vowel_marker")
    return _changed_consonant(miss, slip) if slip.typed else _lost_consonant(miss, slip)


def _added(miss: Misspelling, slip: Slip) -> Spot | None:
    if sum(not other.wanted and other.start == slip.start for other in miss.slips) > 1:
        return None
    before = miss.unit_ending_at(slip.start)
    if slip.typed == "e" and before.is_consonant and slip.start == len(miss.word):
        return Spot("final_e", before.start, before.end, case="none")
    # "fowned" for found has an ending that it doesn't need, and no trouble with the blend.
    is_false_ed = slip.typed + miss.word[slip.start :] == "ed"
    return miss.spot_at(slip, "blend") if slip.typed in "aeiou" and not is_false_ed else None


def _swapped(miss: Misspelling, slip: Slip) -> Spot | None:
    last_letter = slip._replace(start=slip.end - 1)
    if slip.wanted.endswith("e") and (final_e := miss.spot_at(last_letter, "final_e")):
        return final_e
    if (silent := miss.spot_at(slip, "silent_letter")) and not silent.case:
        return silent
    # A vowel that is not heard is easily put in the wrong place: buisness.
    if any(not unit.sounds and unit.start in (slip.start, slip.end - 1) for unit in miss.units):
        return miss.spot_at(slip, "unstressed_vowel")
    is_blend_broken = re.search("[aeiou][rl]|[rl][aeiou]", slip.wanted) or not re.search(
        "[aeiouy]", slip.wanted
    )
    return miss.spot_at(slip, "blend") if is_blend_broken else None


def _vowel(miss: Misspelling, slip: Slip) -> Spot | None:
    wanted, typed = slip.wanted, slip.typed
    is_same_sound = sounds_the_same(slip.unit, typed)
    # To a British ear, "or" and "ar" are only vowels.
    has_its_r = "r" in typed and ("r" in wanted or miss.accent == "uk")
    if typed and not (
        VOWEL_TRY.fullmatch(typed) or has_its_r or is_same_sound or sorted(typed) == sorted(wanted)
    ):
        return None
    if wanted == "oul" and "l" not in typed:
        return miss.spot_at(slip, "silent_letter")
    if "r" in wanted and not re.search("[aeiouy]r", typed):
        return miss.spot_at(slip, "r_controlled")
    if split := miss.spot_at(slip, "final_e"):
        # "maik" is a try at the long vowel, but "moke" is some other mistake.
        is_e_lost = any(other.end == split.end for other in miss.slips)
        return split if len(typed) > 1 or is_e_lost or is_same_sound else None
    return miss.spot_at(slip, *_VOWEL_FEATURES)


def _lost_consonant(miss: Misspelling, slip: Slip) -> Spot | None:
    silent = miss.spot_at(slip, "silent_letter")
    return (
        silent if silent and silent.case == "faint" else miss.spot_at(slip, "blend", "digraph", "consonant")
    )


def _changed_consonant(miss: Misspelling, slip: Slip) -> Spot | None:
    wanted, typed = slip.wanted, slip.typed
    is_same_sound = sounds_the_same(slip.unit, typed)
    if re.search("[aeiou]", typed) and not is_same_sound:
        return None
    if silent := miss.spot_at(slip, "silent_letter"):
        return silent if wanted in SILENT_IN and (is_same_sound or SILENT_IN[wanted] not in typed) else None
    if overused := _overused_pattern(miss, slip, is_same_sound):
        return overused
    if (marker := miss.spot_at(slip, "short_vowel_marker")) and marker.case != "plain":
        return marker if is_same_sound else None
    if (wanted, typed) in _HEARD_BEFORE_R and miss.word.startswith("r", slip.end):
        blend = miss.spot_at(slip, "blend")
        return blend._replace(case="misheard") if blend else None
    is_alike = any({undoubled(wanted), undoubled(typed)} <= group for group in _ALIKE)
    is_partly_right = len(wanted) > 1 and not set(typed).isdisjoint(wanted)
    if is_same_sound or is_alike or is_partly_right:
        return miss.spot_at(slip, "digraph", "soft_c_g", "consonant")
    return None


def _overused_pattern(miss: Misspelling, slip: Slip, is_same_sound: bool) -> Spot | None:
    """A pattern that the child has met, put where it doesn't belong: whent, desck, horce."""
    if (slip.wanted, slip.typed) == ("w", "wh"):
        return Spot("digraph", slip.start, slip.end, case="plain")
    is_before_softener = miss.word.startswith(("e", "i", "y"), slip.end)
    if slip.typed == "c" and slip.unit.sounds == ("S",) and is_before_softener:
        return Spot("soft_c_g", slip.start, slip.end, case="not_c")
    if slip.typed in ("ck", "tch", "dge", "dg") and is_same_sound:
        # "mack" for "make" marks the vowel as short, when it is long.
        splits = (spot for spot in miss.spots if spot.case == "split" and spot.start < slip.start < spot.end)
        return next(splits, Spot("short_vowel_marker", slip.start, slip.end, case="plain"))
    return None
