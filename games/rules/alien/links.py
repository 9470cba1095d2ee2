"""What each signal suggests at one table. It decides which signals are dealt, and guides computer players."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from decks.cards import Signal, Word
from decks.dictionary import look_up
from decks.known_words import singular
from decks.spelling.word_sums import parts_of
from decks.text import normalise

# A word that this many of the deck's signals name needs no more links.
WELL_LINKED = 3


def links_by_signal(signals: Sequence[Signal], earth_words: Iterable[Word]) -> dict[str, tuple[str, ...]]:
    """The deck's own, strongest first. Where it has few for a word or none for a signal, clues add some."""
    entries = {normalise(entry.word): entry for entry in earth_words}
    listed = {signal.word: [normalise(link) for link in signal.links] for signal in signals}
    named = Counter(link for links in listed.values() for link in links)
    thinly_linked = [word for word in entries if named[word] < WELL_LINKED]
    bases = {word: parts_of(word).base for word in entries}
    singulars = {word: singular(word) for word in entries}
    meanings = {word: _stems(entry.meaning) for word, entry in entries.items()}
    sentences = {word: _stems(entry.sentence) for word, entry in entries.items()}

    def from_clues(signal: str) -> list[str]:
        words = thinly_linked if listed[signal] else list(entries)
        stem, own_meaning = _stem_and_meaning(signal)
        return [
            *(word for word in words if bases[word] == stem or bases[word] in listed[signal]),
            *(word for word in words if stem in meanings[word]),
            *(word for word in words if len(word) > 3 and singulars[word] in own_meaning),
            *(word for word in words if stem in sentences[word]),
        ]

    return {
        signal: tuple(dict.fromkeys(link for link in (*links, *from_clues(signal)) if link in entries))
        for signal, links in listed.items()
    }


@lru_cache(maxsize=1024)
def _stem_and_meaning(signal: str) -> tuple[str, frozenset[str]]:
    known = look_up(signal)
    return singular(normalise(signal)), _stems(known.meaning if known else "")


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    return frozenset(singular(word) for word in re.findall("[a-z']+", normalise(text)))
