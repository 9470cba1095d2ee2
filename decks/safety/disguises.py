"""Reading through digits, symbols and look-alike letters."""

import re
import unicodedata

from decks.letters import normalise, without_accents
from decks.safety.wordlist import MASK

_CYRILLIC = dict(zip("авсԁеһніјкмпорԛгѕтиухшьц", "abcdehhijkmnopqrstuyxwbu", strict=True))
_GREEK = dict(zip("αβϲςεηικνορτυμχωγ", "abccenikvoptuuxwy", strict=True))
_LOOK_ALIKES = (
    _CYRILLIC | _GREEK | {"ß": "ss", "ı": "i", "¢": "c", "€": "e", "£": "l", "§": "s", "¡": "i", "†": "t"}
)
_LETTER_NAME = re.compile(r"(?:LATIN|REGIONAL INDICATOR).* ([A-Z])(?: WITH .*)?$")
_SYMBOLS = {
    "0": "o", "1": "i", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g", "@": "a",
    "$": "s", "!": "i", "|": "i", "+": "t", "(": "c", "<": "c", "#": MASK, "%": MASK,
}  # fmt: skip
_READINGS = (
    str.maketrans(_SYMBOLS),
    str.maketrans(_SYMBOLS | {"1": "l", "|": "l", "!": "l", "#": "h", "6": "b"}),
    str.maketrans(_SYMBOLS | {"@": "u", "4": "u", "0": "u", "v": "u"}),
)
_OUTER_MARKS = ".,!?;:\"'()[]<>*_-"
_NOT_LETTERS = re.compile(r"[^a-z*]+")


def in_plain_letters(text: str) -> str:
    """Normalised, without accents, and with each look-alike turned into the letter it looks like."""
    plain = without_accents(normalise(text))
    return (
        plain if plain.isascii() else plain.translate({ord(char): _plain_letter(char) for char in set(plain)})
    )


def readings(token: str) -> set[str]:
    """The words that a run of characters without spaces could stand for."""
    return (whole_readings(token) | set(re.split("[^a-z]+", token.strip(_OUTER_MARKS)))) - {""}


def whole_readings(token: str) -> set[str]:
    """Those that take it as one word."""
    if token.isalpha() and token.isascii():
        return {token}
    bare = token.strip(_OUTER_MARKS)
    found = {re.sub("[^a-z]", "", bare)}
    # A plain number is just a number.
    if re.search("[a-z$@]", token):
        for form in {token, bare, bare.rstrip("0123456789"), token.rstrip(".,!?;:")}:
            found.update(_NOT_LETTERS.sub("", form.translate(reading)) for reading in _READINGS)
    return found - {""}


def _plain_letter(char: str) -> str:
    if char in _LOOK_ALIKES:
        return _LOOK_ALIKES[char]
    named = _LETTER_NAME.search(unicodedata.name(char, ""))
    return named[1].lower() if named else char
