"""Cleans the text of one cell."""

import html
import re
import unicodedata

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]"
)
_APOSTROPHES = re.compile("[‘’ʼ]")
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Word's bullets reach the clipboard as private-use characters.
_MARKER = re.compile(
    r"(?:[•◦▪▫■□●○‣⁃·∙►▶➢➤→✓✔☐☑❖◆★\uf000-\uf0ff]\s*+|[*–—>]\s++|\[[ x]\]\s++(?=\w)"
    r"|\(?\d{1,5}(?:[.)]\)?(?!\d|\.(?!\.\.))\s*+|:\s++|\s[-–]\s++)|\(?[a-z]\)\s++|[a-z]\.\s++)++(?=\S)"
)
_SIGN_BULLET = re.compile(r"[-+]\s+(?=\S)|o\t")
_FORMULA_START = r"(?=['\t\r\n ]*[=+\-@＝＋－＠])"
# A semicolon starts a new cell in Excel wherever the decimal mark is a comma.
_AFTER_SEMICOLON = r"""(?=['"]*[=+\-@])"""
_NEEDS_GUARD = re.compile(rf"^{_FORMULA_START}|^(?=[\t\r])|(?<=;){_AFTER_SEMICOLON}")
_GUARD = re.compile(rf"^'{_FORMULA_START}|(?<=;)'{_AFTER_SEMICOLON}")
_FLASHCARD_MARKUP = re.compile(r"</(?:b|i|u|div|span|font|p|strong|em)>|<br ?/?>|<img |&nbsp;|\[sound:")


def plain(text: str) -> str:
    """One form for accents, apostrophes, spaces and line ends, and no invisible characters."""
    text = _LINE_ENDS.sub("\n", _INVISIBLE.sub("", text))
    if text.isascii():
        return text
    return _APOSTROPHES.sub("'", _SPACES.sub(" ", unicodedata.normalize("NFC", text)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def excerpt(text: str, length: int = 80) -> str:
    text = one_line(text[: 4 * length])
    return text if len(text) <= length else text[: length - 1] + "…"


def without_marker(text: str) -> str:
    """Drops numbering and bullets, apart from - and +, with which a card's own text may start."""
    return text[match.end() :] if (match := _MARKER.match(text)) else text


def without_bullet(text: str) -> str:
    return without_marker(text[match.end() :] if (match := _SIGN_BULLET.match(text)) else text)


def guard(text: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would run. `unguard` undoes it exactly."""
    return _NEEDS_GUARD.sub("'", text)


def unguard(text: str) -> str:
    return _GUARD.sub("", text) if "'" in text else text


def has_flashcard_markup(text: str) -> bool:
    return _FLASHCARD_MARKUP.search(text) is not None


def without_markup(text: str) -> str:
    """The text that an Anki field shows."""
    text = re.sub(r"\[sound:[^\[\]]*\]|<style>[^<]*</style>", "", text)
    text = re.sub(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}", r"\1", text)
    text = re.sub(r"</?(?:br|div|p|li|hr|tr|td)\b[^<>]*>", "\n", text, flags=re.IGNORECASE)
    text = re.sub(r"</?[a-zA-Z][^<>]*>", "", text)
    return plain(re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), text)).strip()


def heading_key(heading: str) -> str:
    """`First_Name *`, `firstName` and `FIRST NAME:` are one heading."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading[:100]).casefold()))
