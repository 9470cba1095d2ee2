"""Splits a word into prefix, base and suffixes, where a child would recognise the base in it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from decks.cards import MAX_WORD
from decks.known_words import COMMON, familiarity, singular
from decks.letters import normalise
from decks.speech import Pronunciation, pronunciations
from decks.wordtable import DATA, table

# What happens to the base when a suffix is added.
Join: TypeAlias = Literal["add", "double", "drop_e", "y_to_i", "f_to_v", "ie_to_y", "drop_le", "add_k"]

_PREFIXES = (
    "under", "inter", "super", "over", "anti", "auto", "semi", "fore", "dis", "mis", "non", "pre", "sub",
    "mid", "un", "re", "in", "im", "il", "ir", "de",
)  # fmt: skip
# So many words start with these letters by chance that only the words listed for them are split.
_LISTED_PREFIXES = ("re", "de", "in", "im", "pre")
_SUFFIXES = (
    "ation", "ally", "ness", "less", "ment", "ship", "hood", "able", "ible", "ance", "ence", "ful", "ing",
    "est", "ous", "ish", "ist", "ion", "ian", "ive", "ity", "ed", "es", "er", "or", "en", "ly", "al", "ty",
    "s", "y",
)  # fmt: skip
_INFLECTIONS = ("s", "es", "ed", "ing")
# Few words end in these by chance, so a rare base is believed.
_TELLTALE = (*_INFLECTIONS, "ful", "less", "ness", "ly")
# These change the sound of the base (music, musician), so the sound is no test of them.
_SHIFTING = ("ation", "ion", "ian", "ity")
_SHORT_BASES = ("be", "do", "go")
_SAID_DIFFERENTLY = ("does", "says")
_LEVELLED = {"ER": "R", "AO": "AA"}
_UNSTEADY = ("AH", "IH", "IY")
_C = "[b-df-hj-np-tv-z]"
# One syllable, one short vowel, one consonant. Such a base always doubles: hop, but not hoop or help.
_MUST_DOUBLE = re.compile(rf"(?:{_C}*|s?qu)[aeiou][b-df-hj-np-tvz]")


class Suffix(NamedTuple):
    letters: str
    # The word that it is added to, as that is spelled alone.
    base: str
    join: Join
    # Where its letters start in the whole word.
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.letters)


class Parts(NamedTuple):
    prefixes: tuple[str, ...]
    base: str
    suffixes: tuple[Suffix, ...] = ()


def word_sum(word: str) -> str:
    """Such as "hop + p + ing". Empty for a word that is all one piece."""
    prefixes, base, suffixes = parts_of(normalise(word))
    if not (prefixes or suffixes):
        return ""
    return " + ".join((*prefixes, base)) + "".join(f"{_shown(one)} + {one.letters}" for one in suffixes)


@lru_cache(maxsize=512)
def parts_of(word: str) -> Parts:
    """The word is normalised."""
    if len(word) > MAX_WORD or not (word.isascii() and word.isalpha()) or word in _lists()["whole"]:
        return Parts((), word)
    if suffix := max(_last_suffixes(word), key=_likelihood, default=None):
        inner = parts_of(suffix.base)
        return inner._replace(suffixes=(*inner.suffixes, suffix))
    for prefix in _PREFIXES:
        if word.startswith(prefix) and _has_prefix(word, prefix):
            inner = parts_of(word[len(prefix) :])
            moved = tuple(one._replace(start=one.start + len(prefix)) for one in inner.suffixes)
            return Parts((prefix, *inner.prefixes), inner.base, moved)
    return Parts((), word)


def _shown(suffix: Suffix) -> str:
    return {
        "add": "",
        "double": f" + {suffix.base[-1]}",
        "drop_e": " - e",
        "y_to_i": " - y + i",
        "f_to_v": " - fe + v" if suffix.base.endswith("e") else " - f + v",
        "ie_to_y": " - ie + y",
        "drop_le": " - le",
        "add_k": " + k",
    }[suffix.join]


def _likelihood(suffix: Suffix) -> tuple[bool, bool, int, int]:
    is_listed = suffix.base + "+" + suffix.letters in _lists()["sums"]
    known = familiarity(suffix.base)
    # "added" is add + ed and not ad + d + ed, but "stepped" is not steppe - e + ed.
    return is_listed, suffix.join != "double" and known > COMMON, known, len(suffix.letters)


def _last_suffixes(word: str) -> Iterator[Suffix]:
    for letters in _SUFFIXES:
        if word.endswith(letters) and len(word) > len(letters) + 1:
            start = len(word) - len(letters)
            for base, join in _bases(word[:start], letters):
                suffix = Suffix(letters, base, join, start)
                if f"{base}+{letters}" in _lists()["sums"] or _is_real(word, suffix):
                    yield suffix


def _bases(stem: str, suffix: str) -> Iterator[tuple[str, Join]]:
    """Each base that the rules of joining would turn into this stem."""
    if re.search(f"{_C}i$", stem) and suffix != "s" and suffix[0] != "i":
        yield stem[:-1] + "y", "y_to_i"
    if suffix == "es":
        if stem.endswith("v"):
            yield from ((stem[:-1] + "f", "f_to_v"), (stem[:-1] + "fe", "f_to_v"))
        if stem.endswith("zz"):
            yield stem[:-1], "double"
        if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
            yield stem, "add"
    elif suffix[0] not in "aeiouy":
        yield stem, "add"
        if suffix == "ly" and re.search("[bpt]$", stem):
            yield stem + "le", "drop_le"
        if stem.endswith(("u", "dg", "whol", "aw")) and suffix != "s":
            yield stem + "e", "drop_e"
    else:
        if not _MUST_DOUBLE.fullmatch(stem):
            yield stem, "add"
        if suffix[0] == "e" or stem[-1] not in "aeio":
            yield stem + "e", "drop_e"
        if re.search(rf"[aeiou]({_C})\1$", stem):
            yield stem[:-1], "double"
        if suffix == "ing" and stem.endswith("y"):
            yield stem[:-1] + "ie", "ie_to_y"
        if stem.endswith("ick"):
            yield stem[:-1], "add_k"


def _is_real(word: str, suffix: Suffix) -> bool:
    base, letters = suffix.base, suffix.letters
    if len(base) < 3:
        return base in _SHORT_BASES and word in (base + "ing", "goes", "does")
    if familiarity(base) < (2 if letters in _TELLTALE else COMMON) or not _takes(base, letters):
        return False
    if letters in ("s", "es") and singular(word) == word and word not in _SAID_DIFFERENTLY:
        return False
    if table("names").get(word) is not None and letters not in ("s", "es"):
        return False
    if (
        letters == "s"
        or letters in _SHIFTING
        or suffix.join in ("f_to_v", "drop_le")
        or word in _SAID_DIFFERENTLY
    ):
        return True
    wholes, bases = pronunciations(word), pronunciations(base)
    if not (wholes and bases):
        return letters in _TELLTALE or len(base) > 3
    tests = (_rough, _outline) if letters in _INFLECTIONS else (_rough,)
    return any(test(whole).startswith(test(part)) for test in tests for whole in wholes for part in bases)


def _takes(base: str, suffix: str) -> bool:
    """Whether the base is the sort of word that has this suffix. Only verbs and adjectives take -er."""
    if suffix in ("er", "or", "able", "ible", "ance", "ence", "ment", "ive", "ation"):
        return _has_form(base, "ing") or (suffix == "er" and _has_form(base, "est"))
    if suffix == "ion":
        return base.endswith(("t", "te", "ss", "se")) and _has_form(base, "ing") and len(base) > 2
    if suffix == "est":
        return _has_form(base, "er")
    if suffix == "ally":
        return base.endswith("ic") and familiarity(base + "al") < COMMON
    if suffix == "ian":
        return base.endswith("ic")
    if suffix == "ty":
        return base in ("safe", "nine", "six", "seven", "cruel", "loyal", "royal", "certain", "novel")
    return len(base) > 3 or suffix not in ("al", "ity", "ist")


def _has_form(base: str, suffix: str) -> bool:
    stems = (base, base.removesuffix("e"), base + base[-1], re.sub("y$", "i", base))
    return any(familiarity(stem + suffix) > 1 for stem in stems)


def _has_prefix(word: str, prefix: str) -> bool:
    base = word[len(prefix) :]
    if prefix in _LISTED_PREFIXES:
        return word in _lists()["prefixed"]
    if len(base) < 3 and base not in ("do", "go"):
        return False
    is_known = familiarity(base) >= COMMON or (familiarity(base) and parts_of(base).suffixes)
    if not is_known or (prefix in ("il", "ir") and base[0] != prefix[1]):
        return False
    wholes, bases = pronunciations(word), pronunciations(base)
    if not (wholes and bases):
        return True
    return any(_rough(whole).endswith(_rough(part)) for whole in wholes for part in bases)


def _rough(sounds: Pronunciation) -> str:
    """The sounds without the weak vowels that an affix disturbs, or that CMUdict records unevenly."""
    kept = (
        sound for sound in sounds if sound[:2] == "ER" or not (sound[-1] == "0" or sound[:2] in _UNSTEADY)
    )
    return "".join(_LEVELLED.get(sound[:2], sound[:2]) + " " for sound in kept).replace("NG G", "NG")


def _outline(sounds: Pronunciation) -> str:
    """Just the consonants and the main vowel. Before an inflection, the others come and go."""
    return _rough(tuple(sound.replace("2", "0") for sound in sounds))


@cache
def _lists() -> dict[str, frozenset[str]]:
    text = re.sub("#.*", "", (DATA / "word-parts.txt").read_text("utf-8"))
    sections = re.findall(r"\[(\w+)\]([^\[]*)", text)
    return {name: frozenset(words.split()) for name, words in sections}
