"""Comparing typed text, and hiding a word inside a sentence."""

import re
import unicodedata
from functools import lru_cache

from decks.known_words import is_common, us_spelling
from decks.letters import APOSTROPHES, HYPHENS, letters_of, normalise, visible, without_accents

__all__ = ["GAP", "contains_word", "gap", "hide", "letters_of", "normalise", "without_accents"]

GAP = "_____"

_LETTER = r"[^\W_]"
_WORD = re.compile(rf"{_LETTER}+(?:[{APOSTROPHES}']{_LETTER}+)*")
_ENDINGS = ("s", "es", "ed", "ing", "ings", "er", "ers", "est", "en", "y", "ly", "ful", "less", "ness")
_SHORTEST_IN_COMPOUND = 4


def contains_word(sentence: str, word: str) -> bool:
    return _whole_word(word).search(_tidy(sentence)) is not None


def gap(sentence: str, word: str) -> str:
    """Blank out each occurrence of the word. The gap's length tells nothing."""
    return _whole_word(word).sub(GAP, _tidy(sentence))


def hide(text: str, word: str) -> str:
    """Like `gap`, and also blank out the forms that give the spelling away: knights, knighthood."""
    plain = without_accents(normalise(word))
    if not plain:
        return text
    forms = _inflections(plain) | _inflections(us_spelling(plain))

    def cover(match: re.Match[str]) -> str:
        found = without_accents(normalise(match[0]))
        stem = found.partition("'")[0]
        is_form = found in forms or us_spelling(stem) in forms
        return GAP if is_form or _is_built_on(stem, plain) else match[0]

    return gap(_WORD.sub(cover, _tidy(text)), word)


def _tidy(text: str) -> str:
    """Text as it looks, so that a soft hyphen or a ligature cannot keep a word from being found."""
    if text.isascii():
        return text
    composed = unicodedata.normalize("NFC", visible(text))
    return re.sub("[ﬀ-ﬆＡ-Ｚａ-ｚ]", lambda match: unicodedata.normalize("NFKC", match[0]), composed)


@lru_cache(maxsize=256)
def _whole_word(word: str) -> re.Pattern[str]:
    apostrophe = f"[{APOSTROPHES}']"
    loose = {"'": apostrophe, "-": f"[{HYPHENS}-]", " ": r"\s+"}
    body = "".join(loose.get(char) or re.escape(char) for char in normalise(word)) or "(?!)"
    # "won" is not in "won't", but "knight" is in "knight's" and "we" in "we'll".
    letter = rf"[^\W_{APOSTROPHES}]"
    return re.compile(rf"(?<!{letter})(?<!{letter}{apostrophe}){body}(?!{letter}|{apostrophe}t\b)", re.I)


def _inflections(word: str) -> set[str]:
    forms = {word, word.replace("'", "")}
    if len(word) < 3:
        # Nearly every short word plus an ending is some other word: toy, best, bed.
        return forms | ({word + "ing"} if word in ("be", "do", "go") else set())
    forms.update(word + ending for ending in _ENDINGS)
    forms.update(word + word[-1] + ending for ending in ("ed", "ing", "er", "est", "y"))
    if word.endswith("e"):
        forms.update(word + ending for ending in ("d", "n", "r", "rs", "st"))
        forms.add(word[:-2] + "ying" if word.endswith("ie") else word[:-1] + "ing")
    if word.endswith("y"):
        forms.update(word[:-1] + ending for ending in ("ies", "ied", "ier", "iest", "ily", "ial", "iness"))
    if word.endswith(("f", "fe")):
        forms.add(word[: word.rindex("f")] + "ves")
    return forms


def _is_built_on(found: str, word: str) -> bool:
    if word not in found:
        return False
    if len(word) >= _SHORTEST_IN_COMPOUND:
        return True
    # A short word must be a real part: "sun" is in "sunshine", but "ant" is not in "want".
    rests = (found.removeprefix(word), found.removesuffix(word))
    return len(word) == 3 and any(3 <= len(rest) < len(found) and is_common(rest) for rest in rests)
