"""Works out from pronunciations which words belong together. The data loads only when this is asked."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from rapidfuzz.distance import OSA

from decks.cards import MAX_WORD, Accent, Sound
from decks.letters import letters_of
from decks.lexicon import is_word
from decks.likeness import distance
from decks.sounds import sound_alike, sound_keys

_ACCENTS: tuple[Accent, ...] = ("us", "uk")
# A spelling distance that takes in "affect" and "effect", and not "table" and "tiger".
_NEARLY = 0.35
_ENDINGS = ("s", "es", "d", "ed", "r", "er", "y", "ly")


def group_by_sound(words: Sequence[str]) -> list[list[int]]:
    """The places in `words` of each set, in the list's order. "read" joins both "red" and "reed"."""
    places: dict[tuple[Accent, str], list[int]] = {}
    for place, word in enumerate(words):
        for accent in _ACCENTS:
            for key in sound_keys(word, accent):
                places.setdefault((accent, key), []).append(place)
    groups = {frozenset(group) for group in places.values() if len({words[at].lower() for at in group}) > 1}
    holding: dict[int, list[frozenset[int]]] = {}
    for group in groups:
        for place in group:
            holding.setdefault(place, []).append(group)
    widest = [group for group in groups if not any(group < other for other in holding[min(group)])]
    return sorted(_one_of_each(words, sorted(group)) for group in widest)


def _one_of_each(words: Sequence[str], group: list[int]) -> list[int]:
    """Where a spelling is listed twice, with two meanings, keeps the one nearest to its twin."""
    spellings: dict[str, list[int]] = {}
    for place in group:
        spellings.setdefault(words[place].lower(), []).append(place)
    anchor = min(spellings.values(), key=len)[0]
    return sorted(min(places, key=lambda place: abs(place - anchor)) for places in spellings.values())


def judge_sound(words: Sequence[str]) -> tuple[Sound, bool]:
    """Where a teacher's set sounds alike, and whether there is reason to doubt that it does."""
    differs = [
        accent
        for accent in _ACCENTS
        if any(sound_alike(a, b, accent) is False for a, b in combinations(words, 2))
    ]
    if len(differs) == 1:
        return ("uk" if differs == ["us"] else "us"), False
    return "same", bool(differs)


def are_confusable(first: str, second: str) -> bool:
    """Whether two words sound alike, or nearly: "accept" and "except"."""
    first, second = letters_of(first[:MAX_WORD].lower()), letters_of(second[:MAX_WORD].lower())
    if first == second or not (is_word(first) and is_word(second)):
        return False
    short, long = sorted((first, second), key=len)
    looks_alike = (
        len(short) > 3
        and OSA.distance(short, long) <= 2
        and long not in (f"{short}{end}" for end in _ENDINGS)
    )
    return bool(sound_alike(first, second)) or (looks_alike and distance(first, second) < _NEARLY)


def twins_in(text: str) -> list[str]:
    """The words of "sail-sale", but "well-known" whole."""
    parts = re.split("[-–—]", text[:200])
    return (
        parts
        if len(parts) > 1
        and all(
            are_confusable(*pair) or (sound_alike(*pair) and pair[0] != pair[1]) for pair in pairwise(parts)
        )
        else [text]
    )


def looks_like_flat_list(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether twins are found down the first column ("sea, ocean / see, look") rather than across."""
    across = sum(bool(sound_alike(first, second)) for first, second in pairs)
    return across < len(group_by_sound([first for first, _ in pairs]))
