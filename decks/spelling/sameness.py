"""Whether what was typed counts as the word: punctuation round it, accents and capitals."""

import re
import unicodedata

from decks.cards import MAX_WORD
from decks.known_words import familiarity
from decks.letters import normalise, without_accents
from decks.wordtable import table

LONGEST_TYPED = 10 * MAX_WORD

# Unicode calls these punctuation, but they stand for words: 50%, C#.
_READ_ALOUD = "%#&@"
_INITIALS = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]")
_WORD = re.compile(r"[^\W\d_]+")
# Ordinary words that a list gives a capital because it means the name.
_ALSO_NAMES = frozenset({
    "i", "march", "may", "august", "china", "turkey", "japan", "french", "dutch", "polish", "roman", "earth",
    "mars", "mercury", "god", "bible", "catholic", "christian", "congress", "thanksgiving", "miss", "wales",
    "english", "arctic", "pacific", "i'm", "i'll", "i've", "i'd",
})  # fmt: skip


def same_spelling(target: str, typed: str) -> bool:
    """The test of a right spelling."""
    if len(typed.strip()) > LONGEST_TYPED:
        return False
    word, written = as_compared(target, typed)
    return bool(written) and word == written


def as_compared(target: str, typed: str) -> tuple[str, str]:
    """Both in lower case, with every difference that doesn't count taken out of what was typed."""
    word, written = bare_word(target), _bare(normalise(typed))
    written = _without_quotes(word, written)
    if _INITIALS.fullmatch(word) and written.replace(".", "").replace(" ", "") == word.replace(".", ""):
        return word, word
    if not (word.isascii() and written.isascii()):
        spellings = {without_accents(part): part for part in _WORD.findall(word)}
        written = _WORD.sub(lambda part: _with_list_accents(part[0], spellings), written)
    return word, written


def bare_word(target: str) -> str:
    """A word of a list, in lower case and without the punctuation round it."""
    return _unquoted(_bare(normalise(target)))


def reminder_for(target: str, typed: str) -> str:
    """A key of REMINDERS, or "", for a spelling that is right."""
    if _capitals(typed) < _capitals(target) and _needs_its_capitals(target):
        return "capital"
    return "accent" if _accents(typed) < _accents(target) else ""


def _bare(text: str) -> str:
    """Without the punctuation round it, apart from apostrophes. Text that is all punctuation stays."""
    if text.isalpha():
        return text
    marks = {char for char in text if unicodedata.category(char)[0] == "P"} - set("'" + _READ_ALOUD)
    return text.strip("".join(marks) + " ") or text


def _unquoted(text: str) -> str:
    is_quoted = len(text) > 2 and text[0] == text[-1] == "'"
    return _bare(text[1:-1]) if is_quoted else text


def _without_quotes(word: str, written: str) -> str:
    """An apostrophe at either end is a quotation mark, unless it belongs to a word: dogs', 'tis."""
    if written == word:
        return written
    inner = _unquoted(written)
    if inner != written:
        # One mark may serve as both the quotation mark and the apostrophe.
        return word if word in (f"{inner}'", f"'{inner}") else inner
    if not word.startswith("'"):
        written = _bare(written.lstrip("'"))
    # After an s it makes another word, the possessive.
    if not word.endswith("'") and not written.endswith("s'"):
        written = _bare(written.rstrip("'"))
    return written


def _with_list_accents(written: str, spellings: dict[str, str]) -> str:
    """The list's spelling of a borrowed word, if each letter was typed either plain or rightly accented."""
    plain = without_accents(written)
    accented = table("loanwords").get(plain)
    if accented is None or plain not in spellings:
        return written
    listed = spellings[plain]
    for form in (written, listed):
        if len(form) != len(plain) or any(
            char not in (plain[at], accented[at]) for at, char in enumerate(form)
        ):
            return written
    return listed


def _needs_its_capitals(target: str) -> bool:
    """Many lists capitalise every word, and "Apple" needs no reminder."""
    word = without_accents(_bare(normalise(target)))
    first, *others = _WORD.findall(word) or [""]
    if word in _ALSO_NAMES or first in _ALSO_NAMES or table("names").get(first) is not None:
        return True
    if _INITIALS.fullmatch(word) or not (familiarity(word) or familiarity(first)):
        return True
    return bool(others) and not target.isupper() and _capitals(target.strip()[1:]) > 0


def _capitals(text: str) -> int:
    return sum(map(str.isupper, text))


def _accents(text: str) -> int:
    return sum(without_accents(char) != char for char in normalise(text))
