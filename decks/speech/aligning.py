"""Lines up a word's letters with its sounds, by the cheapest path through the table of spellings."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from decks.speech.recorded import Pronunciation, is_vowel
from decks.speech.spellings import Spelling, spellings


class Grapheme(NamedTuple):
    letters: str
    # ARPAbet. Empty for silent letters.
    sounds: tuple[str, ...]


# A word's graphemes, with the stress still on each vowel.
Reading: TypeAlias = tuple[Grapheme, ...]
# Its cost, and how many letters and sounds it takes.
_Step: TypeAlias = tuple[int, int, int]

# Every grapheme costs something, so that "ai" beats "a" and a silent "i".
_USUAL, _USUAL_SILENT, _RARE, _RARE_SILENT, _ANY_VOWEL, _UNLISTED = 2, 3, 10, 14, 13, 40


def align(word: str, pronunciation: Pronunciation) -> tuple[int, Reading]:
    """The reading, and its cost, which is higher the stranger the spelling is."""
    sounds = tuple(sound.rstrip("012") for sound in pronunciation)
    goal = (len(word), len(sounds))
    # Each entry is a cost, a place (letters and sounds used up), and the place before it.
    queue = [(0, (0, 0), (0, 0))]
    came_from: dict[tuple[int, int], tuple[int, int]] = {}
    # Unlisted steps are many and seldom needed, so they wait until the listed ones run out.
    stuck: list[tuple[int, tuple[int, int]]] = []
    while goal not in came_from:
        if not queue:
            for cost, (at, said) in stuck:
                for more, letters, heard in _unlisted_steps(len(word) - at, len(sounds) - said):
                    heappush(queue, (cost + more, (at + letters, said + heard), (at, said)))
            stuck = []
        cost, place, before = heappop(queue)
        if place not in came_from:
            came_from[place] = before
            stuck.append((cost, place))
            at, said = place
            for more, letters, heard in _listed_steps(word, at, sounds, said):
                heappush(queue, (cost + more, (at + letters, said + heard), place))
    return cost, _trace(word, pronunciation, came_from)


def _listed_steps(word: str, at: int, sounds: tuple[str, ...], said: int) -> Iterator[_Step]:
    if at == len(word):
        return
    sound = sounds[said] if said < len(sounds) else ""
    for cost, (letters, spelled, _, place) in _candidates(word[at], sound):
        if (
            word.startswith(letters, at)
            and sounds[said : said + len(spelled)] == spelled
            and (place is None or place.match(word, at))
        ):
            yield cost, len(letters), len(spelled)
    if sound and word[at] in "aeiouy" and is_vowel(sound):
        yield _ANY_VOWEL, 1, 1


@cache
def _candidates(letter: str, sound: str) -> list[tuple[int, Spelling]]:
    """The spellings that start with this letter, and are silent or start with this sound."""
    found = (one for letters, group in spellings().items() if letters[0] == letter for one in group)
    return [(_cost(one), one) for one in found if one.sounds[:1] in ((), (sound,))]


def _cost(spelling: Spelling) -> int:
    if spelling.sounds:
        return _USUAL if spelling.is_usual else _RARE
    return _USUAL_SILENT if spelling.is_usual else _RARE_SILENT


def _unlisted_steps(letters_left: int, sounds_left: int) -> Iterator[_Step]:
    for letters, sounds in ((1, 1), (1, 0), (0, 1)):
        if letters <= letters_left and sounds <= sounds_left:
            yield _UNLISTED, letters, sounds


def _trace(word: str, sounds: Pronunciation, came_from: dict[tuple[int, int], tuple[int, int]]) -> Reading:
    found: list[Grapheme] = []
    end = place = (len(word), len(sounds))
    while place != (0, 0):
        place = came_from[place]
        # A sound with no letter of its own joins the letters before it, or at the start those after it.
        if place[0] < end[0] and (place[0] or not place[1]):
            found.append(Grapheme(word[place[0] : end[0]], sounds[place[1] : end[1]]))
            end = place
    return tuple(reversed(found))
