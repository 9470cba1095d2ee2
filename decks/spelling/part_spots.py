"""The features in a word's parts: prefixes, endings, and the joins between them."""

import re
from collections.abc import Iterator

from decks.known_words import is_common
from decks.spelling.spots import InWords, Spot
from decks.spelling.units import Unit
from decks.spelling.word_sums import Parts, Suffix
from decks.translation import gettext_noop as _

_C = "[b-df-hj-np-tv-z]"
_SHUN = re.compile(r"(?:ssion|[ts]ion|[ct]ian|cean)(?=$|ar?[ly]|er|ist|ate|able)")
# Endings that are taught as a whole, whether or not a base word stands before them.
_ENDING = re.compile(
    r"(?:[ai]bl[ey]|[ct]ious|[ie]?ous|[ct]ial|ture|sure|ment|[ae]n(?:t|ce|cy)|ful|less|ness|ity|ive|(?<=...)[aeo]ry"
    r"|(?<=ic)ally)$"
)
_TAUGHT_SUFFIXES = ("ly", "ful", "less", "ness", "ment", "est", "ish", "ist", "hood", "ship", "able", "ible")
_WEAK_SYLLABLE = re.compile(rf"(?:(?<={_C})[lr]e|[aeiou]l|[aeo]r|our)$")
_HUSHED = (("SH",), ("ZH",), ("CH",))
_ED_HEADINGS = {"T": "/t/", "D": "/d/"}

_DOUBLE, _JUST_ADD = InWords(_("double")), InWords(_("just add"))
_DROP_E, _KEEP_E = InWords(_("drop the e")), InWords(_("keep the e"))
_Y_TO_I, _KEEP_Y = InWords(_("change y to i")), InWords(_("keep the y"))
# The endings with which the rules of joining are taught.
_EVERYDAY = ("ing", "ed", "er", "est")
# Children often double these, although the doubled form is no word.
_OFTEN_DOUBLED = ("write", "come")


def part_spots(word: str, parts: Parts, units: tuple[Unit, ...]) -> list[Spot]:
    spots = []
    start = 0
    for at, prefix in enumerate(parts.prefixes):
        end = start + len(prefix)
        base = "".join(parts.prefixes[at + 1 :]) + parts.base
        case = "meets" if base[0] == prefix[-1] else ""
        spots.append(Spot("prefix", start, end, f"{prefix}-", case, base=base, affix=prefix))
        start = end
    # Each word in the sum has an ending of its own: care, careful, carefully.
    stem, last = word[:start] + parts.base, None
    for suffix in parts.suffixes:
        spots += [*_ending(stem, suffix.start, last, units), *_join(suffix), *_inflection(suffix, units)]
        stem, last = word[: suffix.start] + suffix.letters, suffix
    return [*spots, *_ending(stem, len(word), last, units)]


def _join(suffix: Suffix) -> Iterator[Spot]:
    base, at = suffix.base, suffix.start

    def spot(feature: str, start: int, end: int, heading: str, case: str, is_chance: bool = True) -> Spot:
        return Spot(feature, start, end, heading, case, is_chance, base, suffix.letters)

    ending = suffix.letters
    adds_vowel = ending[0] in "aeiouy"
    if suffix.join == "double":
        yield spot("suffix_double", at - 2, at, _DOUBLE, "double")
    elif suffix.join == "drop_e":
        is_clear = ending in (*_EVERYDAY, "able", "ous", "y")
        # Nobody is tempted to write "hopeed" or "educateion".
        is_tempting = ending[0] != "e" and ending not in ("ion", "ation", "ity")
        case = "drop" if adds_vowel else "odd_drop"
        yield spot("suffix_drop_e", at - 1, suffix.end, _DROP_E if is_clear else "", case, is_tempting)
        has_rival = base in _OFTEN_DOUBLED or is_common(base[:-1] + base[-2] + ending)
        yield spot("suffix_double", at - 1, at, "", "after_e", has_rival)
    elif suffix.join == "y_to_i":
        yield spot("suffix_y_to_i", at - 1, at, _Y_TO_I, "change")
    elif suffix.join == "ie_to_y":
        yield spot("suffix_y_to_i", at - 1, at, "", "ie_to_y")
    elif suffix.join != "add":
        return
    elif base.endswith("y"):
        is_tempting = bool(re.search(f"(?:{_C}|e)y$", base))
        yield spot("suffix_y_to_i", at - 1, at, _KEEP_Y, "keep", is_tempting)
    elif re.search(f"[aeiouy].*{_C}e$", base) and ending != "s":
        heading, case = ("", "odd_keep") if adds_vowel else (_KEEP_E, "keep")
        yield spot("suffix_drop_e", at - 1, at, heading, case)
    elif adds_vowel and ending != "es" and re.search(f"{_C}$", base) and base[-1] != base[-2]:
        # "visit" ends as "sit" does, but its last syllable is weak.
        is_tempting = ending in ("ed", "ing") and bool(re.search(f"{_C}[aeiou][b-df-hj-np-tv]$", base))
        is_clear = ending in _EVERYDAY and bool(re.fullmatch(f"{_C}*[aeiou]+{_C}*[bdfgklmnprt]", base))
        yield spot("suffix_double", at - 1, at, _JUST_ADD if is_clear else "", "single", is_tempting)


def _inflection(suffix: Suffix, units: tuple[Unit, ...]) -> Iterator[Spot]:
    def spot(feature: str, heading: str, case: str = "", start: int = suffix.start) -> Spot:
        return Spot(feature, start, suffix.end, heading, case, True, suffix.base, suffix.letters)

    if suffix.letters == "ing":
        yield spot("ing_ending", "-ing")
    elif suffix.letters == "ed":
        sounds = [sound for unit in units if unit.start < suffix.end for sound in unit.sounds]
        is_syllable = any(unit.vowel and unit.letters == "e" and unit.start == suffix.start for unit in units)
        yield spot("past_ed", "/id/" if is_syllable else _ED_HEADINGS.get(sounds[-1], ""))
    elif suffix.join == "f_to_v":
        yield spot("plural", "-ves", "ves", suffix.start - 1)
    elif suffix.join == "y_to_i" and suffix.letters == "es":
        yield spot("plural", "-ies", "ies", suffix.start - 1)
    elif suffix.letters == "es":
        yield spot("plural", "-es", "after_o" if suffix.base.endswith("o") else "es")
    elif suffix.letters == "s":
        # The e of "page" is heard in "pages", as part of the ending.
        is_syllable = any(unit.letters == "e" and unit.is_weak and unit.end == suffix.start for unit in units)
        yield spot("plural", "", "s", suffix.start - 1) if is_syllable else spot("plural", "-s", "s")


def _ending(stem: str, end: int, suffix: Suffix | None, units: tuple[Unit, ...]) -> Iterator[Spot]:
    """`stem` is spelled as it would be alone. In the word, its letters stop at `end`."""

    def is_weak(start: int) -> bool:
        vowels = [unit for unit in units if unit.vowel]
        own = next((unit for unit in vowels if unit.end > start), None)
        return own is not None and own is not vowels[0] and not own.vowel.endswith("1")

    def is_hushed(start: int) -> bool:
        return any(
            unit.start <= start + 1 and start < unit.end and unit.sounds[-1:] in _HUSHED for unit in units
        )

    own_start = suffix.start - 2 if suffix else 0
    if (shun := _SHUN.search(stem, max(own_start, 0))) and is_hushed(shun.start()):
        yield Spot("shun", shun.start(), shun.end(), f"-{shun[0]}")
    if suffix and suffix.letters in _TAUGHT_SUFFIXES and not stem.endswith("ically"):
        case = "meets" if suffix.join == "add" and suffix.base[-1] == suffix.letters[0] else suffix.join
        yield Spot("suffix", suffix.start, end, f"-{suffix.letters}", case, True, suffix.base, suffix.letters)
    elif suffix and suffix.letters in ("s", "es", "ed", "ing", "y"):
        return
    elif (ending := _ENDING.search(stem)) and is_weak(ending.start()) and ending.start() > 1:
        yield Spot("suffix", ending.start(), min(ending.end(), end), f"-{ending[0]}", affix=ending[0])
    elif (weak := _WEAK_SYLLABLE.search(stem)) and _is_schwa(weak.start(), units):
        heading = f"-{weak[0]}" if end >= weak.end() else ""
        yield Spot("final_syllable", weak.start(), min(weak.end(), end), heading, affix=weak[0])


def _is_schwa(start: int, units: tuple[Unit, ...]) -> bool:
    unit = next(unit for unit in units if unit.end > start or unit is units[-1])
    return unit.vowel in ("AH0", "ER0", "IH0", "UH0") and any(one.vowel for one in units if one.end <= start)
