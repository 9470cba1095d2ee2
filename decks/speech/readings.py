"""A word's graphemes, in either accent."""

import re
from functools import lru_cache
from typing import NamedTuple

from decks.cards import MAX_WORD, Accent
from decks.letters import normalise, without_accents
from decks.speech.aligning import Grapheme, Reading, align
from decks.speech.british import british, said_the_british_way
from decks.speech.guessing import guess
from decks.speech.recorded import Pronunciation, pronunciations
from decks.speech.two_ways import ways_to_say

# CMUdict lists the usual pronunciation first. A later one must fit the letters this much better.
_LEAD_OF_FIRST = 8
_WORD_OR_GAP = re.compile(r"'*[^\W_](?:[^\W_]|')*|.", re.DOTALL)


class PlainWord(NamedTuple):
    """A word in lower case and without accents, which can still be cut as it was written."""

    shown: str
    letters: str
    # Where each of `letters` starts in `shown`, and then where the last one ends.
    starts: tuple[int, ...]

    def as_shown(self, start: int, end: int) -> str:
        return self.shown[self.starts[start] : self.starts[end]]


def plain_word(word: str) -> PlainWord:
    if word.isascii() and word.isprintable() and "  " not in word:
        return PlainWord(word, word.lower().replace("`", "'"), tuple(range(len(word) + 1)))
    folded = [" " if char.isspace() else without_accents(normalise(char)) for char in word]
    for at in range(len(folded) - 1):
        if folded[at] == folded[at + 1] == " ":
            folded[at] = ""
    starts = [at for at, letters in enumerate(folded) for _ in letters]
    return PlainWord(word, "".join(folded), (0, *starts[1:], len(word)))


def graphemes(word: str, accent: Accent = "us") -> tuple[Grapheme, ...]:
    """The letters join up to the word, and the sounds have no stress. Empty if the word cannot be read."""
    if len(word) > 2 * MAX_WORD:
        return ()
    plain = plain_word(word)
    found = []
    at = 0
    for letters, sounds in reading(plain.letters, accent):
        unstressed = tuple(sound.rstrip("012").replace("OH", "AA") for sound in sounds)
        found.append(Grapheme(plain.as_shown(at, at + len(letters)), unstressed))
        at += len(letters)
    return tuple(found)


@lru_cache(maxsize=512)
def reading(letters: str, accent: Accent, way: int = 0) -> Reading:
    """For the letters of a `PlainWord`, in one of its `count_ways`. Spaces and punctuation are silent."""
    found: list[Grapheme] = []
    for part in _WORD_OR_GAP.findall(letters):
        if not any(map(str.isalnum, part)):
            found.append(Grapheme(part, ()))
        elif best := _best_reading(part, accent, way):
            found += best
        else:
            return ()
    return tuple(found) if any(one.sounds for one in found) else ()


def count_ways(letters: str) -> int:
    """In how many ways these letters are said: 1 for most, and 2 for "wind"."""
    return max([1, *(len(ways_to_say(part)) for part in _WORD_OR_GAP.findall(letters))])


@lru_cache(maxsize=256)
def spoken(word: str, accent: Accent) -> tuple[Pronunciation, ...]:
    """The recorded pronunciations of a plain word, in this accent."""
    if accent == "us":
        return pronunciations(word)
    readings = (_read(word, one, accent)[1] for one in pronunciations(word))
    return tuple(tuple(sound for one in each for sound in one.sounds) for each in readings)


def _best_reading(word: str, accent: Accent, way: int) -> Reading:
    if ways := ways_to_say(word):
        return _read(word, ways[way % len(ways)], accent)[1]
    first, *others = pronunciations(word) or (guess(word),)
    if not first:
        return ()
    lowest, best = _read(word, first, accent)
    lowest -= _LEAD_OF_FIRST
    for other in others:
        cost, found = _read(word, other, accent)
        if cost < lowest:
            lowest, best = cost, found
    return best


def _read(word: str, pronunciation: Pronunciation, accent: Accent) -> tuple[int, Reading]:
    if accent == "us":
        return align(word, pronunciation)
    cost, american = align(word, said_the_british_way(word, pronunciation))
    return cost, british(word, american)
