"""Mistakes in an ending, or in the way it joins its base word."""

import re

from decks.known_words import is_word
from decks.spelling.word_sums import parts_of

# Each ending, with the ways that it gets written.
_ENDINGS = {
    "ing": "i?e?n?g?e?|[ei]e?n|ign|[ei]nn?g+",
    "ed": "[eiu]?(?:dd?|t)e?|eded|ted|e",
    "es": "[eiu]?[sz]+e?|e",
    "s": "[eiu]?[sz]+e?",
    "est": "[eiu]?s+t?e?",
    "er": "[aeiou]?re?|a",
    "ly": "[ae]?l*(?:y|ey|ie|ee?|i)",
    "ful": "f[ou]*l+e?",
    "less": "l[ei]s+",
    "ness": "n?[ei]s+",
    "ment": "m[aeiu]n?t",
}
_OTHER_ENDING = "(?:e?s|e?d|ing)?"


def is_ending_slip(target: str, typed: str) -> bool:
    """Whether the base word is right, apart from the join: runing, hopeing, babys, jumpt."""
    written = typed.replace("'", "")
    for base, ending in _splits(target):
        for stem in _stems(base):
            rest = written.removeprefix(stem)
            if rest == written:
                continue
            if rest and re.fullmatch(_ENDINGS[ending], rest):
                return True
            if (rest or stem == base) and re.fullmatch(_OTHER_ENDING, rest):
                return True
    # An ending that the word doesn't have: "jumps" for "jump".
    return is_word(typed) and any(
        base == target for base, ending in _splits(typed) if ending in ("s", "es", "ed", "ing")
    )


def _splits(word: str) -> list[tuple[str, str]]:
    """The word's last ending with the word that it is added to, if it has one."""
    return [(one.base, one.letters) for one in parts_of(word).suffixes[-1:] if one.letters in _ENDINGS]


def _stems(base: str) -> set[str]:
    """The base word with each change that a join can make, whether or not this join should."""
    stems = {base, base + base[-1]}
    if base.endswith("e"):
        stems |= {base[:-1], base[:-1] + base[-2]}
    if base.endswith("y"):
        stems |= {base[:-1] + "i", base[:-1] + "ie"}
    if base.endswith(("f", "fe")):
        stems.add(base[: base.rindex("f")] + "v")
    return stems
