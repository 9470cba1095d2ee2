"""The regular forms of a headword, and the way back from a form to it."""

import re
from collections.abc import Iterator

from decks.lexicon import is_word

_ENDINGS = {"n": ("s",), "v": ("s", "ed", "ing"), "a": ("er", "est")}
_SHORT_VOWEL_ENDING = re.compile(r"(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"(?:s?qu|[^aeiou]*)[aeiou][^aeiouy]+")
# How each kind of join ends, and what the headword had there.
_JOINS = tuple(
    (re.compile(form), base)
    for form, base in (
        (r"(?:s|ed|ing|er|est)$", ""),
        (r"(?:ed|ing|er|est)$", "e"),
        (r"es$", ""),
        (r"i(?:es|ed|er|est)$", "y"),
        (r"ying$", "ie"),
        (r"(.)\1(?:ed|ing|er|est)$", r"\1"),
    )
)


def regular_forms(word: str, parts_of_speech: str) -> set[str]:
    """Only those that are real words, so `goed` and `sheeps` are not among them."""
    endings = {ending for part in parts_of_speech for ending in _ENDINGS.get(part, ())}
    return {form for ending in endings for form in _joined(word, ending) if is_word(form)}


def possible_headwords(form: str) -> list[str]:
    return [join.sub(base, form) for join, base in _JOINS if join.search(form)]


def _joined(word: str, ending: str) -> Iterator[str]:
    if re.search("[^aeiou]y$", word) and ending != "ing":
        yield word[:-1] + "i" + ("es" if ending == "s" else ending)
    elif ending == "s":
        if word.endswith(("s", "x", "z", "ch", "sh", "o")):
            yield word + "es"
        if not word.endswith("s"):
            yield word + "s"
    elif word.endswith("ie") and ending == "ing":
        yield word[:-2] + "ying"
    elif word.endswith("e"):
        keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye"))
        yield (word if keeps_e else word[:-1]) + ending
    elif _SHORT_VOWEL_ENDING.search(word):
        yield word + word[-1] + ending
        # In a longer word it depends on the stress: visiting, but admitting.
        if not _ONE_SYLLABLE.fullmatch(word):
            yield word + ending
    else:
        yield word + ending
