"""Tiles, for students who have them in their settings: single letters, then chunks such as igh and tion."""

import hmac
from collections.abc import Callable, Iterable
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from decks.speech.readings import graphemes
from decks.text import normalise

Tiles: TypeAlias = tuple[str, ...]

FEWEST_LETTERS = 10
FEWEST_DECOY_LETTERS = 3
FEWEST_CHUNKS = 4
VOWELS = "aeiou"
# Chunks that are mixed up with each other. Doubled consonants are left out: one would give its word away.
SOUND_FAMILIES = (
    ("ai", "ay", "ei", "eigh"),
    ("ee", "ea", "ie", "ey"),
    ("igh", "ie", "ei"),
    ("oa", "ow", "oe"),
    ("oo", "ew", "ue", "ui"),
    ("ou", "ow", "ough"),
    ("oi", "oy"),
    ("au", "aw", "augh"),
    ("er", "ir", "ur", "ar", "or"),
    ("air", "ear", "eer"),
    ("ch", "tch", "sh", "ck"),
    ("th", "ph", "wh"),
    ("kn", "gn", "wr", "mb"),
)
ENDING_FAMILIES = (("tion", "sion", "cian"), ("able", "ible"), ("ing", "ed"), ("ful", "ous"), ("ly", "ley"))
FAMILY_OF = {chunk: family for family in reversed(SOUND_FAMILIES + ENDING_FAMILIES) for chunk in family}
# The ed of "shed" is no ending.
SHORTEST_STEM = 3
EVERYDAY_CHUNKS = ("ai", "ar", "ch", "ck", "ea", "ee", "er", "igh", "ing", "oa", "oo", "ou", "sh", "th")


def tiles_for(spellings: Iterable[str], secret: str) -> Tiles:
    """For a word that is asked: each letter and chunk of it and its twins once, among decoys.

    Every word of a set gets the same tiles, so neither they nor a reload tell which is asked. Without the
    secret, the decoys cannot be worked out.
    """
    words = {normalise(spelling) for spelling in spellings}
    seed = " ".join(sorted(words))

    def by_chance(tile: str) -> bytes:
        return hmac.digest(secret.encode(), f"{seed} {tile}".encode(), "sha256")

    chunks = _with_rivals({chunk for word in words for chunk in _chunks_of(word)}, by_chance) - words
    # A chunk whose letters had no tiles would be known for a decoy.
    letters = set("".join(words | chunks))
    own = set("".join(words))
    spare = sorted(set(ascii_lowercase) - own, key=lambda letter: (letter not in letters, by_chance(letter)))
    # With no spare vowel, the vowels on show would all be right.
    vowel = [letter for letter in spare if letter in VOWELS][:1]
    decoys = list(dict.fromkeys(vowel + spare))[: max(FEWEST_DECOY_LETTERS, FEWEST_LETTERS - len(own))]
    return _in_order({*letters, *decoys, *chunks})


@lru_cache(maxsize=512)
def tiles_to_copy(words: tuple[str, ...]) -> Tiles:
    """For words that are on the screen, and so need no decoys."""
    plain = [normalise(word) for word in words]
    return _in_order({tile for word in plain for tile in (*word, *_chunks_of(word))})


@lru_cache(maxsize=128)
def tiles_for_any_word(pattern: str = "") -> Tiles:
    """For a word of the student's own choosing, which may have to hold a pattern such as tion."""
    return _in_order({*ascii_lowercase, "'", *EVERYDAY_CHUNKS, normalise(pattern)} - {""})


@lru_cache(maxsize=2048)
def _chunks_of(word: str) -> frozenset[str]:
    endings = (ending for family in ENDING_FAMILIES for ending in family if word.endswith(ending))
    ending = next((ending for ending in endings if len(word) - len(ending) >= SHORTEST_STEM), "")
    return frozenset({ending, *(grapheme.letters for grapheme in graphemes(word))} & FAMILY_OF.keys())


def _with_rivals(chunks: set[str], by_chance: Callable[[str], bytes]) -> set[str]:
    """Every chunk comes with another of its family, so that the student still has to choose."""

    def with_rival(chunk: str) -> set[str]:
        return {chunk, min((other for other in FAMILY_OF[chunk] if other != chunk), key=by_chance)}

    offered = {tile for chunk in chunks for tile in with_rival(chunk)}
    for decoy in sorted(EVERYDAY_CHUNKS, key=by_chance):
        if len(offered) < FEWEST_CHUNKS:
            offered |= with_rival(decoy)
    return offered


def _in_order(tiles: set[str]) -> Tiles:
    return tuple(sorted(tiles, key=lambda tile: (len(tile) > 1, not tile.isalpha(), tile)))
