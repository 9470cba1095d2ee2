"""What English, and a list of common names, say about whether some words are a name."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from decks.known_words import familiarity
from decks.letters import without_accents


class _CommonNames(NamedTuple):
    first: frozenset[str]
    first_or_last: frozenset[str]
    last: frozenset[str]


@cache
def _common_names() -> _CommonNames:
    text = Path(__file__).with_name("common_names.txt").read_text(encoding="utf-8")
    return _CommonNames(*(frozenset(section.split()) for section in re.split(r"\[.*\]", text)[1:]))


def words_of(text: str) -> list[str]:
    """In lower case and without accents. "Mary-Jane" is two words, and "O'Brien" one."""
    plain = text[:500] if text.isascii() else without_accents(unicodedata.normalize("NFKC", text[:500]))
    return re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*", plain.casefold())


def starts_with_first_name(text: str) -> bool:
    """Nora does. James may be a surname, so it tells nothing of which name comes first."""
    return any(word in _common_names().first for word in words_of(text)[:1])


def could_start_with_first_name(text: str) -> bool:
    names = _common_names()
    return any(word in names.first or word in names.first_or_last for word in words_of(text)[:1])


def is_everyday_word(word: str) -> bool:
    """The dictionary gives names the lowest familiarity, unless they are words too, as Rose is."""
    return familiarity(word.removesuffix("'s")) > 1


def is_plain_english(text: str) -> bool:
    """Whether nothing in the text suggests a person: "Red Foxes" is, and "Rose Brown" and "Okoro" are not."""
    words = words_of(text)
    if not words or could_start_with_first_name(text) or re.search(r"^\w\b|\b[A-Z]\.?$", text):
        return False
    names = _common_names()
    if len(words) > 1 and any(words[-1] in group for group in names):
        return False
    return all(is_everyday_word(word) for word in words if len(word) > 1)


def is_known_name(word: str) -> bool:
    return any(
        familiarity(part) == 1 or any(part in group for group in _common_names()) for part in words_of(word)
    )


def is_surname_word(text: str) -> bool:
    return text.casefold() in _common_names().last


def share(test: Callable[[str], object], texts: Sequence[str]) -> float:
    """The share of the texts that pass the test, from 0 to 1."""
    return sum(bool(test(text)) for text in texts) / max(len(texts), 1)
