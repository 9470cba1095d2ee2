"""The plain form in which typed text is compared."""

import re
import unicodedata

APOSTROPHES = "’‘‛′‵`´ʼʻʹʽˈˊˋꞌ＇｀"
HYPHENS = "‐‑‒–—―−﹣－"
_PLAIN_MARKS = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys(HYPHENS, "-"))
# These draw nothing, although Unicode does not class them as format characters.
_BLANK_GLYPHS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Unicode normalisation takes quadratic time on a long run of accents. No language stacks this many.
_MOST_ACCENTS = 8


def normalise(text: str) -> str:
    """The form in which two pieces of text are compared. Accents are kept."""
    if text.isascii() and text.isprintable():
        return " ".join(text.lower().replace("`", "'").split())
    # NFKC would turn ´ into a space and an accent, so apostrophes are made plain before it as well as after.
    composed = unicodedata.normalize("NFKC", visible(text).translate(_PLAIN_MARKS))
    return " ".join(unicodedata.normalize("NFC", composed.lower()).translate(_PLAIN_MARKS).split())


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    apart = unicodedata.normalize("NFD", text)
    return apart.translate({ord(char): None for char in set(apart) if unicodedata.combining(char)})


def letters_of(text: str) -> str:
    """Just the letters of normalised text, without their accents."""
    plain = without_accents(text)
    return plain if plain.isalpha() else "".join(filter(str.isalpha, plain))


def visible(text: str) -> str:
    kept = []
    accents = 0
    for char in _BLANK_GLYPHS.sub("", text):
        category = unicodedata.category(char)
        if category in ("Cf", "Cc", "Cs") and not char.isspace():
            continue
        accents = accents + 1 if category in ("Mn", "Mc", "Lm") else 0
        if accents <= _MOST_ACCENTS:
            kept.append(char)
    return "".join(kept)
