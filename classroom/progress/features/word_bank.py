"""Dictionary words that show a feature, near a grade.

A third of the dictionary is for teaching and the rest for checking, so a word that was on a lesson's page is
never taken for a new one.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from zlib import crc32

from decks import dictionary
from decks.cards import Accent
from decks.clues import words_in
from decks.safety import is_rude
from decks.spelling import FEATURES, features_of, sort_heading
from decks.spelling.word_sums import parts_of

# Working out a word's features is slow, so a search looks closely at no more than this many.
MOST_EXAMINED = 250
# What a word with the feature must look like. For the rest, a pattern is named by its own letters.
_LOOKS = {
    "short_vowel": r"^[^aeiou]*[aeiou][^aeiouwyr]+(?:[aeiou][^aeiou]+)?$",
    "long_vowel": r"^[^aeiou]*[aeiou][^aeiou][aeiouy]|ind$|[io]ld$|^[^aeiou]+[eo]$",
    "final_y": r"[^aeiou]y$",
    "unusual_vowel": r"o[nmv]|oth|wa|qua|[^aeiou]y[^aeiou]",
    "plural": r"[^su]s$",
    "past_ed": r"ed$",
    "soft_c_g": r"[cg][eiy]",
    "silent_letter": r"^kn|^wr|m[bn]$|gn|st[le][en]|sc[ei]|^h[oe]|al[kfm]|gu[aei]|isl|bt|^[gr]h|^ps",
    "apostrophe": r"'",
    "homophone": r"^.{2,7}$",
    # One syllable, as the lesson has it. An r changes the vowel, so "stirred" is no plain example.
    "suffix_double": r"^[^aeiou]+(?:[aeiou]([bdgmnpt])\1|[aeo][aeio][dklmnpt]|[aeiou][lmns][dkpt])"
    r"(?:ing|ed|er|est)$",
    "suffix_drop_e": r"[^aeiou][aeiou][^aeiou](?:ing|able)$|e(?:ful|less|ly|ment|ness)$",
    "suffix_y_to_i": r"i(?:es|ed|er|est|ly|ness)$|y(?:s|ed|ing)$",
    "middle_double": r"[aeiou]([^aeiou])\1(?!ing|ed)[aeiouyl]|^[^aeiou]+[aeiou][^aeiou][aeiou][^aeiou]+$",
}
# The same, where any of the feature's patterns will do.
_LOOKS_IN_GENERAL = {
    "shun": r"[tsc]i[oa]n$",
    "prefix": r"^(?:un|re|dis|mis|pre|i[nm]|over)",
    "short_vowel_marker": r"ck|tch|dge|(?:ff|ll|ss|zz)$",
    "ing_ending": r"ing$",
    "suffix": r"...(?:ly|ful|less|ness|ment|[ai]ble|ous|ture|[ae]n(?:t|ce)|ive|ity)$",
    "final_syllable": r"[aeiou].*[^aeiou](?:le|[aeo][lr])$",
}


@lru_cache(maxsize=16384)
def pattern_in(word: str, feature: str, accent: Accent) -> str:
    """The word's finer pattern, which is its column in a sort."""
    return sort_heading(word, feature, accent)


@lru_cache(maxsize=16384)
def is_for_teaching(word: str) -> bool:
    """By its base word, so that a lesson on "hopping" is not checked with "hopped"."""
    return crc32(parts_of(word).base.encode()) % 3 == 0


def may_be_on_the_page(word: str, feature: str) -> bool:
    return word in words_in_the_steps(feature) or is_for_teaching(word)


def teaching_words(feature: str, pattern: str, grade: int, accent: Accent) -> Iterator[str]:
    words = filter(is_for_teaching, _nearest(_looks(feature, pattern), grade, accent))
    return _showing(words, feature, pattern, accent)


def checking_words(
    feature: str, pattern: str, grade: int, accent: Accent, met: set[str], ending: str = ""
) -> Iterator[str]:
    """Each is a chance to get the feature right. With no `pattern`, any will do."""
    found = unmet_words(feature, pattern, grade, accent, met, ending)
    return (word for word in found if feature in features_of(word, accent))


def unmet_words(
    feature: str, pattern: str, grade: int, accent: Accent, met: set[str], ending: str
) -> Iterator[str]:
    words = new_words_like(_looks(feature, pattern), feature, grade, accent, met)
    return _showing((word for word in words if word.endswith(ending)), feature, pattern, accent)


def new_words_like(looks: str, feature: str, grade: int, accent: Accent, met: set[str]) -> Iterator[str]:
    """Neither met by the student nor kept for the feature's lesson."""
    unmet = (word for word in _nearest(looks, grade, accent) if word not in met)
    return (word for word in unmet if not (may_be_on_the_page(word, feature) or is_rude(word)))


@cache
def words_by_grade(accent: Accent) -> dict[int, list[str]]:
    """Plain words with a sentence: no names and no phrases. Their order is fixed, but not alphabetical."""
    by_grade: dict[int, list[str]] = {}
    for word, grade in sorted(dictionary.words(accent), key=lambda entry: crc32(entry[0][::-1].encode())):
        if re.fullmatch("[a-z']{3,}", word):
            by_grade.setdefault(grade, []).append(word)
    return by_grade


def _nearest(looks: str, grade: int, accent: Accent) -> Iterator[str]:
    """The nearest grades first, and of two as near, the easier."""
    by_grade = words_by_grade(accent)
    for near in sorted(by_grade, key=lambda other: (abs(other - grade), other)):
        yield from filter(re.compile(looks).search, by_grade[near])


def _looks(feature: str, pattern: str) -> str:
    if feature == "unstressed_vowel":
        vowel = re.escape(pattern) or "[aeiou]"
        return f"^(?={vowel})a[^aeiou][aeiou]|[aeiou][^aeiou]+{vowel}[^aeioudrs]"
    return _LOOKS.get(feature) or _spelled(pattern) or _LOOKS_IN_GENERAL.get(feature, "")


def _spelled(pattern: str) -> str:
    """A search for a pattern that is written as "ai", "a_e", "un-" or "-tion"."""
    letters = re.escape(pattern.strip("-")).replace("_", "[^aeiou]")
    return "^" * pattern.endswith("-") + letters + "$" * pattern.startswith("-")


def _showing(words: Iterator[str], feature: str, pattern: str, accent: Accent) -> Iterator[str]:
    for word in islice(words, MOST_EXAMINED):
        found = pattern_in(word, feature, accent)
        if found and pattern in ("", found) and not is_rude(word):
            yield word


@cache
def words_in_the_steps(key: str) -> set[str]:
    feature = FEATURES[key]
    return words_in(feature.rule, feature.examples, *feature.steps)
