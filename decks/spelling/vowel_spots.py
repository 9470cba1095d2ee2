"""The features in a word's vowels, and in its silent letters."""

import re
from collections.abc import Iterator

from decks.known_words import is_common
from decks.spelling.layout import Layout
from decks.spelling.spots import InWords, Spot
from decks.spelling.units import Unit
from decks.translation import gettext_noop as _

_WEAK = ("AH", "IH", "ER", "EH", "UH", "AA", "AE", "OH")
_NEITHER_SHORT_NOR_LONG = ("AW", "OY", "AO", "AA", "UH")
# The usual spellings of each sound, which make the columns of a sort.
_TEAMS = {
    "EY": "ai ay ei eigh ey", "IY": "ee ea ie ei ey", "AY": "igh ie", "OW": "oa ow oe", "UW": "oo ew ue ui",
    "UH": "oo", "AW": "ou ow", "OY": "oi oy", "AO": "au aw augh ough", "AA": "au aw augh ough",
}  # fmt: skip
_WITH_R = {
    "AA": "ar", "AO": "or ore oar", "ER": "er ir ur", "EH": "air are", "IH": "ear eer", "IY": "ear eer",
    "AY": "ire", "UH": "ure",
}  # fmt: skip
_HEADINGS = {
    "short_vowel": {
        "a": _("short a"),
        "e": _("short e"),
        "i": _("short i"),
        "o": _("short o"),
        "u": _("short u"),
    },
    "long_vowel": {"a": _("long a"), "e": _("long e"), "i": _("long i"), "o": _("long o"), "u": _("long u")},
    "final_y": {"IY": _("y as in happy"), "AY": _("y as in cry")},
    "unusual_vowel": {"o AH": _("o as in love"), "y IH": _("y as in gym"), "wa": _("a as in want")},
}


def vowel_spots(layout: Layout) -> Iterator[Spot]:
    for at, unit in layout.free_units():
        if unit.vowel:
            yield from _vowel(layout, at, unit)
        elif not unit.sounds and unit.letters.isalpha():
            yield _silent(layout, at, unit)


def _vowel(layout: Layout, at: int, unit: Unit) -> Iterator[Spot]:
    letters, sound = unit.letters, unit.vowel[:2]
    # The ie of "babies" and the oe of "tomatoes" are made by the ending.
    suffix = layout.suffixes.get(unit.start + 1)
    if letters[0] not in "aeiouy" or (
        suffix and (suffix.join in ("y_to_i", "ie_to_y") or suffix.letters == "es")
    ):
        return
    if letters == "y" and sound in ("IY", "AY") and (unit.end == len(layout.word) or suffix):
        yield _named("final_y", unit, "" if suffix else sound)
    elif unit.is_weak and (sound in _WEAK or letters == "i"):
        is_clear = len(letters) == 1 and unit.sounds == ("AH0",)
        yield Spot("unstressed_vowel", unit.start, unit.end, letters if is_clear else "")
        if "r" in letters:
            yield Spot("r_controlled", unit.start, unit.end)
    elif "r" in letters:
        yield _spelled("r_controlled", unit, _WITH_R)
    elif layout.unit(at + 1).sounds == ("R",) and (
        sound in ("ER", "AO") or not (unit.is_short or sound in ("AY", "OW"))
    ):
        yield Spot("r_controlled", unit.start, unit.end + 1)
    elif letters == "oul":
        yield Spot("silent_letter", unit.end - 1, unit.end, "l")
        yield Spot("other_vowel", unit.start, unit.end)
    elif len(letters) > 1:
        is_other = (
            sound in _NEITHER_SHORT_NOR_LONG or letters in ("oo", "au") or (letters, sound) == ("ou", "UW")
        )
        yield _spelled("other_vowel" if is_other else "vowel_team", unit, _TEAMS)
    elif not _silent_e_after(layout, at):
        yield _one_letter(layout, at, unit)


def _one_letter(layout: Layout, at: int, unit: Unit) -> Spot:
    letter, sound = unit.letters, unit.vowel[:2]
    is_broad_a = letter == "a" and sound in ("AA", "AO", "OH")
    if is_broad_a and re.match("l(?![aeioumfv])", layout.word[unit.end :]):
        return Spot("other_vowel", unit.start, unit.end + 1, "al")
    if unit.is_short:
        is_clear = layout.is_one_syllable and layout.unit(at + 1).is_consonant
        return _named("short_vowel", unit, letter if is_clear else "")
    if unit.is_long:
        # In "making" and "pages", it is the base word's e that makes the vowel long.
        has_e = layout.join_at(layout.unit(at + 1).end) == "drop_e" or layout.join_at(layout.unit(at + 2).end)
        return _named("long_vowel", unit, "" if unit.is_weak or has_e else letter)
    if sound in ("UH", "UW"):
        return Spot("other_vowel", unit.start, unit.end)
    is_after_w = is_broad_a and layout.unit(at - 1).sounds[-1:] == ("W",)
    return _named("unusual_vowel", unit, "wa" if is_after_w else f"{letter} {sound}")


def _named(feature: str, unit: Unit, column: str) -> Spot:
    return Spot(feature, unit.start, unit.end, InWords(_HEADINGS[feature].get(column, "")))


def _spelled(feature: str, unit: Unit, usual: dict[str, str]) -> Spot:
    is_usual = unit.letters in usual.get(unit.vowel[:2], "").split()
    return Spot(feature, unit.start, unit.end, unit.letters if is_usual else "")


def _silent_e_after(layout: Layout, at: int) -> Unit | None:
    """The e that makes this vowel long, from the far side of a consonant: plane, bathe, taste."""
    vowel, consonant = layout.unit(at), layout.unit(at + 1)
    if not (vowel.is_long and consonant.is_consonant and layout.is_free(vowel)):
        return None
    e = layout.unit(at + (3 if layout.word.startswith(("aste", "ange"), vowel.start) else 2))
    return e if (e.letters, e.sounds) == ("e", ()) and layout.is_free(e) else None


def _silent(layout: Layout, at: int, unit: Unit) -> Spot:
    letters = unit.letters
    if letters == "e":
        for vowel in (at - 2, at - 3):
            if _silent_e_after(layout, vowel) is unit:
                start, letter = layout.unit(vowel)[:2]
                is_clear = unit.end == layout.base_end and letter != "y"
                return Spot("final_e", start, unit.end, f"{letter}_e" if is_clear else "", "split")
        # It may end a word inside this one: something, houseboat.
        is_inside = (
            unit.end > 3
            and is_common(layout.word[layout.base_start : unit.end])
            and layout.unit(at + 1).letters != "r"
        )
        if unit.end >= layout.base_end or is_inside:
            return Spot("final_e", unit.start, unit.end, case="quiet")
    # Careful speech has this vowel: chocolate, every.
    if (
        re.fullmatch("[aeiouy]", letters)
        and layout.unit(at - 1).is_consonant
        and layout.unit(at + 1).is_consonant
    ):
        return Spot("unstressed_vowel", unit.start, unit.end)
    return Spot("silent_letter", unit.start, unit.end, letters if re.fullmatch("[bghlptw]", letters) else "")
