"""Letter tiles, for students who have them in their settings."""

from collections.abc import Iterable
from string import ascii_lowercase

from django.utils.crypto import salted_hmac

from decks.text import normalise

FEWEST_TILES = 10
FEWEST_DECOYS = 3
VOWELS = "aeiou"


def tiles_for(spellings: Iterable[str]) -> list[str]:
    """Each letter of a word and its twins once, with decoys, in alphabetical order.

    Every word of a set gets the same tiles every time, so neither they nor a reload tell which is asked.
    """
    letters = {letter for spelling in spellings for letter in normalise(spelling)}
    seed = "".join(sorted(letters))
    spare = sorted(
        set(ascii_lowercase) - letters, key=lambda letter: salted_hmac("tiles", seed + letter).digest()
    )
    # With no spare vowel, the vowels on show would all be right.
    vowel = [letter for letter in spare if letter in VOWELS][:1]
    decoys = list(dict.fromkeys(vowel + spare))[: max(FEWEST_DECOYS, FEWEST_TILES - len(letters))]
    return sorted([*letters, *decoys], key=lambda tile: (not tile.isalpha(), tile))
