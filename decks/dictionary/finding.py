"""Finding a word's entry, by its own spelling or through its headword."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from decks.cards import MAX_WORD, Accent, Word
from decks.dictionary.inflections import possible_headwords, regular_forms
from decks.dictionary.source import ACCENTS, Entry, entries_in, files, in_accent
from decks.text import normalise, without_accents


def look_up(word: str, accent: Accent = "us") -> Word | None:
    """The meaning lacks the word. The sentence holds exactly this form of it, or is empty."""
    entry = _entry_for(word)
    if entry is None:
        return None
    word = word.strip()
    sentence = in_accent(entry.sentence, accent)
    listed = in_accent(entry.word, accent)
    if normalise(listed) != normalise(word):
        sentence = _respelt(sentence, listed, normalise(word))
    return Word(word, in_accent(entry.meaning, accent), sentence)


def grade_of(word: str) -> int | None:
    """The US grade, from 1 to 7, in which its spelling is usually taught. It is a model's estimate."""
    entry = _entry_for(word)
    return entry.grade if entry else None


def usual_spelling(word: str, accent: Accent) -> str:
    """How this country writes it: colour for color, February for february. Otherwise the word itself."""
    entry = _entry_for(word)
    usual = in_accent(entry.word, accent) if entry else word
    if without_accents(normalise(usual)) != without_accents(normalise(word)):
        return usual.capitalize() if word[:1].isupper() else usual
    return usual if word.islower() and not usual.islower() else word


def words(accent: Accent = "us") -> Iterator[tuple[str, int]]:
    """Every word that has a sentence, as this accent spells it, with its grade."""
    for spelling, entry in _by_spelling().items():
        word = in_accent(entry.word, accent)
        if entry.sentence and without_accents(word) == spelling:
            yield word, entry.grade


def times_used(word: str) -> int:
    """How often the example sentences use it, which is a guide to how well children know it."""
    return _uses()[word]


@cache
def _uses() -> Counter[str]:
    sentences = {entry.sentence for entry in _by_spelling().values()}
    return Counter(re.findall("[a-z]+", " ".join(sentences).lower()))


def _entry_for(word: str) -> Entry | None:
    if len(word) > 2 * MAX_WORD:
        return None
    known = _by_spelling()
    plain = without_accents(normalise(word))
    # As typed first, since May is not may.
    for spelling in (word.strip(), plain, plain.title(), plain.capitalize(), plain.upper()):
        if spelling in known:
            return known[spelling]
    for headword in possible_headwords(plain):
        entry = known.get(headword) or known.get(headword.capitalize())
        if entry and plain in regular_forms(headword, entry.parts_of_speech):
            return entry._replace(word=plain, sentence="")
    return None


def _respelt(sentence: str, listed: str, wanted: str) -> str:
    """For `colour` on an American class's list."""

    def in_same_case(found: re.Match[str]) -> str:
        return wanted.capitalize() if found[0][0].isupper() else wanted

    return re.sub(rf"\b{re.escape(listed)}\b", in_same_case, sentence, flags=re.IGNORECASE)


@cache
def _by_spelling() -> dict[str, Entry]:
    return {
        without_accents(in_accent(entry.word, accent)): entry
        for file in files()
        for entry in entries_in(file)
        for accent in ACCENTS
    }
