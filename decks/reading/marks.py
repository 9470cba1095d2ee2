"""Takes off what decorates an entry: its number, its bullet, a star, a line to write on."""

import re

from decks.reading.cells import one_line, without_bullet

# Where one entry ends and the next begins, in a list that is numbered or bulleted along a line.
NEXT_MARKER = re.compile(r"[,;]? (?=\d{1,3}[.)] ?[^\s\d]|[•●▪◦·\uf0b7] ?\w)")
_NUMBER = re.compile(r"\(?#?(\d{1,4})(?:[.):]|\s|$)")
_ROMAN_NUMBER = re.compile(r"^\(?(?:x{0,2}(?:ix|iv|vi{0,3}|i{1,3})|xx?)[.)] +(?=\S)")
_EMPHASIS = re.compile(r"(\*\*|__)(?=\w)([^*_\n]{1,200})\1")
_WRITING_LINES = re.compile(r"(?:[_…]{2,}+|\.{4,}+|-{3,}+|…)[ _.…-]*+")
_DECORATION = "*†‡^~#★☆✓✔✗☐□ "
_PICTURES = re.compile("[\u2600-\u27bf\u2b50\ufe0f\U0001f300-\U0001faff]")
_QUOTES = {'"': '"', "“": "”", "'": "'"}


def split_marker(text: str) -> tuple[str, str]:
    """The number or bullet that the text starts with, and the rest."""
    rest = without_bullet(_ROMAN_NUMBER.sub("", text))
    return text[: len(text) - len(rest)], rest


def number_of(marker: str) -> int | None:
    return int(found[1]) if (found := _NUMBER.match(marker)) else None


def undecorated(text: str) -> str:
    if text.isalpha():
        return text
    text = one_line(_PICTURES.sub(" ", _EMPHASIS.sub(r"\2", text))).strip(_DECORATION)
    return unquoted(text)


def without_writing_lines(text: str) -> str:
    return one_line(_WRITING_LINES.sub(" ", text))


def unquoted(text: str) -> str:
    closing = _QUOTES.get(text[:1])
    if closing and len(text) > 2 and text.endswith(closing) and (closing == "'" or closing not in text[1:-1]):
        return text[1:-1].strip()
    return text


def has_letters(cell: str) -> bool:
    """False of a cell that holds only a number, a bullet or a line to write on."""
    return any(map(str.isalpha, cell)) and not re.fullmatch(r"\(?[a-z][.)]", cell)
