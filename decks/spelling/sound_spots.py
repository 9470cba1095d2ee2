"""The features in a word's sounds: its vowels, consonants, blends and silent letters."""

import re
from collections.abc import Iterator
from itertools import pairwise

from decks.spelling.spots import Spot
from decks.spelling.units import EDGE, Unit
from decks.spelling.word_sums import Parts
from decks.translation import gettext_noop as _

_LONG = {"a": ("EY",), "e": ("IY",), "i": ("AY",), "y": ("AY",), "o": ("OW",), "u": ("UW",)}
_DIGRAPHS = ("sh", "ch", "th", "wh", "ng", "ph", "gh")
_MARKERS = ("ck", "tch", "dge", "dg")
# Each grapheme that has a silent letter in it, and that letter.
SILENT_IN = {
    "kn": "k", "wr": "w", "gn": "g", "pn": "p", "ps": "p", "mb": "b", "mn": "n", "gm": "g", "rh": "h",
    "sc": "c", "gu": "u", "gue": "ue", "gh": "h", "wh": "w", "oul": "l", "ngue": "ue",
}  # fmt: skip
_STARTING_BLEND = re.compile(r"s?[bcfgp]l|s?[bcdfgpt]r|[st]hr|phr|chr|s[cklmnptw]|sch|squ|sph|[dt]w")
_ENDING_BLEND = re.compile(r"n(?:[dtkcsg]|ch|th)|m[pb]|l(?:[dtkpfmbvs]|th|ch)|s[tkp]|[fpcx]t")
# The usual spellings of each vowel sound, which make the columns of a sort.
_TEAMS = {
    "EY": "ai ay ei eigh ey", "IY": "ee ea ie ei ey", "AY": "igh ie", "OW": "oa ow oe", "UW": "oo ew ue ui",
    "UH": "oo", "AW": "ou ow", "OY": "oi oy", "AO": "au aw augh ough al", "AA": "au aw augh ough al",
}  # fmt: skip
_USUAL_SOUNDS = {"c": "K", "h": "HH", "j": "JH", "qu": "K"}
_R_VOWELS = ("ar", "or", "er", "ir", "ur", "air", "are", "ear", "eer", "ore", "oar", "ire", "ure")
_SHORT_HEADINGS = {
    "a": _("short a"),
    "e": _("short e"),
    "i": _("short i"),
    "o": _("short o"),
    "u": _("short u"),
}
_LONG_HEADINGS = {"a": _("long a"), "e": _("long e"), "i": _("long i"), "o": _("long o"), "u": _("long u")}
_Y_HEADINGS = {"IY": _("y as in happy"), "AY": _("y as in cry")}
_UNUSUAL_HEADINGS = {"o AH": _("o as in love"), "y IH": _("y as in gym"), "wa": _("a as in want")}
_SOFT_HEADINGS = {"c": _("soft c"), "g": _("soft g")}
DOUBLE, SINGLE = _("double"), _("single")


class SoundSpots:
    """Reads one word. `taken` are the spots of its parts, whose letters are taught with the part."""

    def __init__(self, word: str, parts: Parts, units: tuple[Unit, ...], taken: list[Spot]) -> None:
        self._word = word
        self._units = units
        whole = ("prefix", "shun", "suffix", "final_syllable", "plural", "past_ed", "ing_ending")
        self._taken = {at for one in taken if one.feature in whole for at in range(one.start, one.end)}
        self._joins = {suffix.start: suffix for suffix in parts.suffixes}
        self._base_start = sum(map(len, parts.prefixes))
        self._base_end = min(self._joins, default=len(word))
        self._syllables = sum(bool(unit.vowel) for unit in units if unit.start < self._base_end)

    def __iter__(self) -> Iterator[Spot]:
        for at, unit in enumerate(self._units):
            if unit.start in self._taken:
                continue
            if unit.vowel:
                yield from self._vowel(at, unit)
            elif unit.sounds:
                yield from self._consonant(at, unit)
                yield from self._doubling(at, unit)
            else:
                yield from self._silent(at, unit)
        yield from self._blends()

    def _unit(self, at: int) -> Unit:
        return self._units[at] if 0 <= at < len(self._units) else EDGE

    def _vowel(self, at: int, unit: Unit) -> Iterator[Spot]:
        letters, sound, after = unit.letters, unit.vowel[:2], self._unit(at + 1)

        def spot(feature: str, heading: str = "", end: int = unit.end) -> Spot:
            return Spot(feature, unit.start, end, heading)

        join = self._joins.get(unit.start + 1)
        if letters[0] not in "aeiouy" or (join and join.join in ("y_to_i", "ie_to_y")):
            return
        if letters == "y" and sound in _Y_HEADINGS and (unit.end == len(self._word) or join):
            yield spot("final_y", "" if join else _Y_HEADINGS[sound])
        elif unit.is_weak and (sound in ("AH", "IH", "ER", "EH", "UH") or letters == "i"):
            yield spot("unstressed_vowel", letters if letters in "aeiou" and sound == "AH" else "")
        elif "r" in letters:
            yield spot("r_controlled", letters if letters in _R_VOWELS else "")
        elif after.sounds == ("R",) and (
            sound in ("ER", "AO") or not (unit.is_short or sound in ("AY", "OW"))
        ):
            yield spot("r_controlled", end=unit.end + 1)
        elif letters == "oul":
            yield Spot("silent_letter", unit.end - 1, unit.end, "l")
            yield spot("other_vowel")._replace(is_chance=False)
        elif len(letters) > 1:
            is_other = (
                sound in ("AW", "OY", "AO", "AA", "UH")
                or letters in ("oo", "au")
                or letters + sound == "ouUW"
            )
            heading = letters if letters in _TEAMS.get(sound, "").split() else ""
            yield spot("other_vowel" if is_other else "vowel_team", heading)
        elif letters == "a" and sound in ("AO", "AA") and re.match("l[^aeioumfv]|l$", self._word[unit.end :]):
            yield spot("other_vowel", "al", unit.end + 1)
        elif unit.is_short:
            is_clear = self._syllables == 1 and after.is_consonant
            yield spot("short_vowel", _SHORT_HEADINGS[letters] if is_clear else "")
        elif sound in _LONG[letters]:
            if not self._is_split(at):
                yield spot(
                    "long_vowel",
                    "" if unit.is_weak or self._lost_its_e(at) else _LONG_HEADINGS.get(letters, ""),
                )
        elif sound in ("UH", "UW"):
            yield spot("other_vowel")
        else:
            after_w = (
                letters == "a" and sound in ("AA", "AO", "OH") and self._unit(at - 1).sounds[-1:] == ("W",)
            )
            yield spot("unusual_vowel", _UNUSUAL_HEADINGS.get("wa" if after_w else f"{letters} {sound}", ""))

    def _is_split(self, at: int) -> bool:
        """Whether this is a long vowel, with one consonant and then a silent e: plane, bathe, taste."""
        vowel = self._unit(at)
        if vowel.vowel[:2] not in _LONG.get(vowel.letters, ()) or vowel.start in self._taken:
            return False
        gap = 3 if re.match("a(?:st|ng)e", self._word[vowel.start :]) else 2
        e = self._unit(at + gap)
        return self._unit(at + 1).is_consonant and len(self._unit(at + 1).letters) < 3 and self._is_final_e(e)

    def _is_final_e(self, unit: Unit) -> bool:
        if unit.letters != "e" or unit.start in self._taken:
            return False
        join = self._joins.get(unit.end)
        return not unit.sounds or bool(join and join.letters == "s")

    def _lost_its_e(self, at: int) -> bool:
        join = self._joins.get(self._unit(at + 1).end)
        return bool(join and join.join == "drop_e")

    def _silent(self, at: int, unit: Unit) -> Iterator[Spot]:
        letters, before = unit.letters, self._unit(at - 1)
        if not letters.isalpha():
            return
        if letters == "e" and (self._unit(at + 1).letters in ("", "'") or not self._is_lost_syllable(at)):
            vowel = next((self._unit(at - gap) for gap in (2, 3) if self._is_split(at - gap)), None)
            if vowel and not any(one.vowel for one in self._units if vowel.start < one.start < unit.start):
                is_clear = unit.end == self._base_end
                yield Spot(
                    "final_e", vowel.start, unit.end, f"{vowel.letters}_e" if is_clear else "", "split"
                )
            else:
                yield Spot("final_e", unit.start, unit.end, case="quiet")
        elif letters in "aeiouy" and self._is_lost_syllable(at):
            yield Spot("unstressed_vowel", unit.start, unit.end, case="lost")
        else:
            yield Spot("silent_letter", unit.start, unit.end, letters if before.letters != letters else "")

    def _is_lost_syllable(self, at: int) -> bool:
        """Whether this silent vowel is one that careful speech has: chocolate, every."""
        unit, after = self._units[at], self._unit(at + 1)
        if unit.letters != "e":
            return self._unit(at - 1).is_consonant and after.is_consonant
        is_long = self._unit(at - 2).vowel[:2] in _LONG.get(self._unit(at - 2).letters, ())
        return after.letters in ("r", "n", "l") and not is_long and unit.end not in self._joins

    def _consonant(self, at: int, unit: Unit) -> Iterator[Spot]:
        letters, sound = unit.letters, unit.sounds[0]

        def spot(feature: str, heading: str = "", case: str = "") -> Spot:
            return Spot(feature, unit.start, unit.end, heading, case)

        following = self._word[unit.end : unit.end + 1]
        is_heard = (letters, sound) in (("gh", "F"), ("wh", "W")) or len(unit.sounds) > 1
        if letters in SILENT_IN and not is_heard:
            yield spot("silent_letter", SILENT_IN[letters], "within")
        elif letters in _DIGRAPHS:
            is_usual = (letters, sound) not in (("ch", "K"), ("ch", "SH"), ("gh", "F"))
            yield spot("digraph", letters if is_usual else "")
        elif letters in _MARKERS or self._is_final_double(unit):
            is_rule = self._unit(at - 1).is_short
            heading = "dge" if letters == "dg" else letters
            yield spot("short_vowel_marker", heading if is_rule else "", "after_short" if is_rule else "")
        elif (letters[0], sound) in (("c", "S"), ("g", "JH")):
            is_rule = len(letters) > 1 or following in ("e", "i", "y")
            yield spot("soft_c_g", _SOFT_HEADINGS[letters[0]] if is_rule else "", "soft" if is_rule else "")
        else:
            is_first = (
                at == 0 and self._unit(1).vowel and sound == _USUAL_SOUNDS.get(letters, letters.upper())
            )
            yield spot("consonant", letters if is_first else "")
        if letters in ("k", "c", "ch", "g", "f", "l", "s", "z") and self._ends_base(at):
            # After a short vowel, these are the exceptions that tempt a child: much, bus.
            is_tempting = (
                self._unit(at - 1).is_short and self._syllables == 1 and letters in ("ch", "s", "f", "l")
            )
            heading = letters if letters in ("k", "ch") and not self._unit(at - 1).is_short else ""
            yield Spot(
                "short_vowel_marker", unit.start, unit.end, heading, "plain", is_tempting and sound != "Z"
            )

    def _ends_base(self, at: int) -> bool:
        return self._units[at].end == self._base_end

    def _is_final_double(self, unit: Unit) -> bool:
        join = self._joins.get(unit.end)
        is_final = unit.end == len(self._word) or (join and join.join == "add")
        return bool(is_final) and unit.letters == unit.letters[0] * 2

    def _doubling(self, at: int, unit: Unit) -> Iterator[Spot]:
        before, after = self._unit(at - 1), self._unit(at + 1)
        join = self._joins.get(unit.end)
        if (
            not before.vowel
            or unit.start <= self._base_start
            or (join and join.join != "y_to_i" and (join.join != "drop_e" or len(unit.letters) == 1))
        ):
            return
        is_after_short = before.is_short
        if unit.letters == unit.letters[0] * 2 and unit.end < len(self._word):
            heading, case = (DOUBLE, "after_short") if is_after_short else ("", "double")
            yield Spot("middle_double", unit.start, unit.end, heading, case)
        elif unit.letters in "bcdfglmnprstz" and len(unit.letters) == 1 and after.vowel:
            is_tempting = (
                is_after_short
                and before.vowel.endswith("1")
                and unit.sounds[0] not in ("SH", "ZH", "CH", "JH")
            )
            is_open = before.vowel.endswith("1") and before.vowel[:2] in _LONG.get(before.letters, ())
            yield Spot(
                "middle_double", unit.start, unit.end, SINGLE if is_open else "", "single", is_tempting
            )

    def _blends(self) -> Iterator[Spot]:
        run: list[Unit] = []
        for unit in (*self._units, EDGE):
            starts_part = unit.start == self._base_start or unit.start in self._joins
            if run and (starts_part or not unit.is_consonant or unit.start in self._taken):
                yield from self._blend(run)
                run = []
            if unit.is_consonant and unit.start not in self._taken:
                run.append(unit)

    def _blend(self, run: list[Unit]) -> Iterator[Spot]:
        if len(run) < 2:
            return
        start, end = run[0].start, run[-1].end
        letters = self._word[start:end]
        if start == self._base_start or end == self._base_end:
            is_clear = _STARTING_BLEND.fullmatch(letters) or _ENDING_BLEND.fullmatch(letters)
            yield Spot("blend", start, end, letters if is_clear else "")
            return
        # In the middle of a word, consonants may merely be neighbours: the g and n of "magnet".
        for first, second in pairwise(run):
            pair = first.letters + second.letters
            if _STARTING_BLEND.fullmatch(pair) or _ENDING_BLEND.fullmatch(pair):
                yield Spot("blend", first.start, second.end)
