"""Letter tiles, for students who have them in their settings."""

import hmac
from collections.abc import Iterable
from string import ascii_lowercase

from decks.text import normalise

FEWEST_TILES = 10
FEWEST_DECOYS = 3
VOWELS = "aeiou"


def tiles_for(spellings: Iterable[str], secret: str) -> str:
    """Each letter of a word and its twins once, with decoys, in alphabetical order.

    Every word of a set gets the same tiles, so neither they nor a reload tell which is asked. Without the
    secret, the decoys cannot be worked out.
    """
    letters = {letter for spelling in spellings for letter in normalise(spelling)}
    seed = "".join(sorted(letters))
    spare = sorted(
        set(ascii_lowercase) - letters,
        key=lambda letter: hmac.digest(secret.encode(), (seed + letter).encode(), "sha256"),
    )
    # With no spare vowel, the vowels on show would all be right.
    vowel = [letter for letter in spare if letter in VOWELS][:1]
    decoys = list(dict.fromkeys(vowel + spare))[: max(FEWEST_DECOYS, FEWEST_TILES - len(letters))]
    return "".join(sorted([*letters, *decoys], key=lambda tile: (not tile.isalpha(), tile)))
