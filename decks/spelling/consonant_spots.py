"""The features in a word's consonants: digraphs, blends, doubles and the rest."""

import re
from collections.abc import Iterator
from itertools import pairwise

from decks.spelling.layout import Layout
from decks.spelling.spots import InWords, Spot
from decks.spelling.units import EDGE, Unit
from decks.translation import gettext_noop as _

# Each grapheme that has a silent letter in it, and that letter.
SILENT_IN = {
    "kn": "k", "wr": "w", "gn": "g", "pn": "p", "ps": "p", "mb": "b", "mn": "n", "gm": "g", "rh": "h",
    "sc": "c", "gu": "u", "gue": "ue", "gh": "h", "wh": "w", "ngue": "ue",
}  # fmt: skip
_DIGRAPHS = ("sh", "ch", "th", "wh", "ng", "ph", "gh")
_ODD_DIGRAPHS = (("ch", "K"), ("ch", "SH"), ("gh", "F"), ("th", "T"))
_MARKERS = ("ck", "tch", "dge", "dg")
_FINAL_DOUBLES = ("ff", "ll", "ss", "zz")
_HUSHED = ("SH", "ZH", "CH", "JH")
_USUAL_SOUNDS = {"c": "K", "h": "HH", "j": "JH", "qu": "K"}
_SOFT_HEADINGS = {"c": InWords(_("soft c")), "g": InWords(_("soft g"))}
_DOUBLE, _SINGLE = InWords(_("double")), InWords(_("single"))
_TAUGHT_BLEND = re.compile(
    r"s?[bcfgp]l|s?[bcdfgpt]r|[st]hr|s[cklmnptw]|squ|[dt]w|n(?:[dtk]|ch)|mp|l[dtkpf]|[fpc]t"
)
_OTHER_BLEND = re.compile(r"[cp]hr|s[cp]h|n(?:[csg]|th)|mb|l(?:[mbvs]|[ct]h)|xt")


def consonant_spots(layout: Layout) -> Iterator[Spot]:
    for at, unit in layout.free_units():
        if unit.is_consonant:
            yield from _own_spelling(layout, at, unit)
            yield from _without_marker(layout, at, unit)
            yield from _doubling(layout, at, unit)
    for run in _consonant_runs(layout):
        yield from _blends(layout, run)


def _own_spelling(layout: Layout, at: int, unit: Unit) -> Iterator[Spot]:
    letters, sound = unit.letters, unit.sounds[0]
    following = layout.word[unit.end : unit.end + 1]
    is_final_double = unit.is_double and (not following or layout.join_at(unit.end) == "add")

    def spot(feature: str, heading: str = "", case: str = "") -> Spot:
        return Spot(feature, unit.start, unit.end, heading, case)

    if letters in SILENT_IN and len(unit.sounds) == 1 and (letters, sound) not in (("gh", "F"), ("wh", "W")):
        yield spot("silent_letter", SILENT_IN[letters], "within")
    elif (letters, following) == ("n", "m"):
        yield spot("silent_letter", case="faint")
    elif letters in _DIGRAPHS:
        yield spot("digraph", "" if (letters, sound) in _ODD_DIGRAPHS else letters)
    elif (letters in _MARKERS or is_final_double) and layout.unit(at - 1).is_short:
        is_clear = letters in _MARKERS + _FINAL_DOUBLES
        yield spot(
            "short_vowel_marker", ("dge" if letters == "dg" else letters) if is_clear else "", "after_short"
        )
    elif letters in _MARKERS or is_final_double:
        yield spot("short_vowel_marker")
    elif (letters[0], sound) in (("c", "S"), ("g", "JH")) or letters == "xc":
        is_rule = len(letters) == 1 and following in ("e", "i", "y")
        yield spot("soft_c_g", _SOFT_HEADINGS[letters], "soft") if is_rule else spot("soft_c_g")
    # The s of "sugar" is no test of knowing the letter s.
    elif sound not in _HUSHED or letters == "j":
        is_clear = (
            at == 0 and bool(layout.unit(1).vowel) and sound == _USUAL_SOUNDS.get(letters, letters.upper())
        )
        yield spot("consonant", letters if is_clear else "")


def _without_marker(layout: Layout, at: int, unit: Unit) -> Iterator[Spot]:
    """A last consonant that a child might give the longer spelling: bank, beach, and the exception much."""
    if unit.end == layout.base_end and unit.letters in ("k", "c", "ch", "g", "f", "l", "s", "z"):
        is_after_short = layout.unit(at - 1).is_short
        is_exception = is_after_short and layout.is_one_syllable and unit.sounds[0] in ("CH", "S", "F", "L")
        is_clear = not is_after_short and (unit.letters, *unit.sounds) in (("k", "K"), ("ch", "CH"))
        yield Spot(
            "short_vowel_marker",
            unit.start,
            unit.end,
            unit.letters if is_clear else "",
            "plain",
            is_exception,
        )


def _doubling(layout: Layout, at: int, unit: Unit) -> Iterator[Spot]:
    before, is_before_vowel = layout.unit(at - 1), bool(layout.unit(at + 1).vowel)
    join = layout.join_at(unit.end)
    # Doubling where two parts meet belongs to the prefix or suffix.
    is_at_join = (
        unit.start <= layout.base_start
        or join in ("add", "double")
        or (join == "drop_e" and not unit.is_double)
    )
    if is_at_join or not before.vowel or unit.end == len(layout.word):
        return
    if unit.is_double and before.is_short:
        yield Spot("middle_double", unit.start, unit.end, _DOUBLE if is_before_vowel else "", "after_short")
    elif unit.is_double:
        yield Spot("middle_double", unit.start, unit.end, case="double")
    elif re.fullmatch("[bcdfglmnprstz]", unit.letters) and is_before_vowel:
        is_stressed = before.vowel.endswith("1")
        # After a short vowel a child expects two: finish, lemon.
        is_tempting = is_stressed and before.is_short and unit.sounds[0] not in _HUSHED
        heading = _SINGLE if is_stressed and before.is_long else ""
        yield Spot("middle_double", unit.start, unit.end, heading, "single", is_tempting)


def _consonant_runs(layout: Layout) -> Iterator[list[Unit]]:
    """Two or more consonants side by side, within one part of the word."""
    run: list[Unit] = []
    for unit in (*layout.units, EDGE):
        is_wanted = unit.is_consonant and layout.is_free(unit)
        if not is_wanted or unit.start == layout.base_start or unit.start in layout.suffixes:
            if len(run) > 1:
                yield run
            run = []
        if is_wanted:
            run.append(unit)


def _blends(layout: Layout, run: list[Unit]) -> Iterator[Spot]:
    start, end = run[0].start, run[-1].end
    if start == layout.base_start or end == layout.base_end:
        letters = layout.word[start:end]
        yield Spot("blend", start, end, letters if _TAUGHT_BLEND.fullmatch(letters) else "")
        return
    # In the middle of a word, consonants may merely be neighbours: the g and n of "magnet".
    for first, second in pairwise(run):
        pair = first.letters + second.letters
        if _TAUGHT_BLEND.fullmatch(pair) or _OTHER_BLEND.fullmatch(pair):
            yield Spot("blend", first.start, second.end)
