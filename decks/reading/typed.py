"""Splits a word list that has no headings, as people type it or as Quizlet exports it."""

import re
from collections import Counter

from decks.reading import limits
from decks.reading.cells import without_bullet
from decks.reading.english import heading_weight, is_label
from decks.reading.marks import NEXT_MARKER, split_marker
from decks.reading.rows import Row, filled_lines, split_by, split_rows
from decks.reading.titles import NUMBERED_SECTION

_SEPARATOR = re.compile(r"\t| [-–—=] | -- |: |(?<=\w)(?:- |[–—=:](?=[^\W\d]))|[,;|]|(?<=\S) {3,}(?=\S)")
_QUOTED_START = re.compile(r' *"(?:[^"]|"")*+"')
_SECTION_LABEL = re.compile(rf"{NUMBERED_SECTION}[^:,]*: *(?=[^,]+,)", re.IGNORECASE)
_LINE = re.compile(r"\S.*")


def without_bullets(text: str) -> str:
    """Takes bullets and numbers off the lines first, as their tabs and dashes look like separators."""
    text = re.sub(r"\*\*([^*\n]{1,200})\*\*", r"\1", text)
    lines = filled_lines(text)
    # "-word" is a bullet only when every line starts so, and a suffix such as "-ing" otherwise.
    bare = len(lines) > 1 and sum(bool(re.match(r" *[-*]\w", line)) for line in lines) >= max(
        len(lines) - 1, 2
    )
    numbers = [int(found[1]) for line in lines if (found := re.match(r" *(\d{1,4}) +[^\s\d]", line))]
    counted = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))

    def strip(line: re.Match[str]) -> str:
        rest = without_bullet(line[0])
        if label := _SECTION_LABEL.match(rest[:200]):
            rest = rest[label.end() :]
        if bare:
            rest = rest.lstrip("-*")
        return re.sub(r"^\d+ +", "", rest) if counted else rest

    return _LINE.sub(strip, text, count=limits.MAX_ROWS + limits.MAX_TOP_ROWS)


def split_word_list(text: str) -> list[Row]:
    """A label before a line's entries, as in "Week 1: sea/see, one/won", gets a row of its own."""
    lines = text.split("\n", limits.MAX_ROWS)
    apart = []
    for at, line in enumerate(lines[: limits.MAX_ROWS]):
        label, colon, rest = line.partition(": ")
        if (
            colon
            and "\t" not in label
            and "_" not in label
            and re.search("[,/]|\\w-\\w", rest)
            and is_list_label(label)
        ):
            apart.append(Row(at + 1, [f"{label}:"], ""))
            lines[at] = rest
        elif "\t" not in line and split_marker(line.lstrip())[0] and NEXT_MARKER.search(line, 3):
            first, *more = NEXT_MARKER.split(line.strip(), limits.MAX_ROWS)
            # Entries that are numbered along a line are split as though each had a line to itself.
            apart += [Row(at + 1, row.cells, row.joint) for row in _split_entries("\n".join([first, *more]))]
            lines[at] = ""
    return sorted(apart + _split_entries("\n".join(lines)), key=lambda row: row.line)


def is_list_label(text: str) -> bool:
    return is_label(text) or heading_weight(text) > 1


def _split_entries(text: str) -> list[Row]:
    text = without_bullets(text)
    if len(filled_lines(text)) == 1:
        text = re.sub(r"(, [\w'-]+) and (?=[\w'-]+\.?\s*$)", r"\1, ", text)
        if rows := _one_line(text):
            return rows
    usual = Counter(map(first_separator, filled_lines(text)))
    if usual["\t"] > usual.total() / 2:
        return list(split_by(text, "\t"))
    return list(split_rows(text, first_separator))


def first_separator(line: str) -> str:
    if "\t" in line.strip(" "):
        return "\t"
    quoted = _QUOTED_START.match(line)
    start = quoted.end() if quoted else 0
    # What stands in brackets is a meaning or a list of answers, whatever punctuation it holds.
    outside = re.sub(r"\([^()]*\)", "x", line[start : start + 2000])
    found = _SEPARATOR.search(outside.rstrip())
    if found and found[0] == "," and (later := re.match(r"(?:[\w']+, ?)+[\w']+(: | [-–—] )", outside)):
        return later[1]
    return found[0] if found else ""


def _one_line(text: str) -> list[Row]:
    """Quizlet can put a semicolon between cards, and people number a list along one line."""
    line = text.count("\n", 0, len(text) - len(text.lstrip())) + 1
    text = text.strip()
    limits.check_cells(sum(map(text.count, ",;\t")))
    parts = re.split(r"[,;]? (?:\d{1,4}[.)]|•) ", text, maxsplit=limits.MAX_ROWS)
    if len(parts) < 3:
        parts = text.rstrip(";").split(";")
        if len(parts) < 2 or not all(first_separator(part) or "/" in part for part in parts[:200]):
            parts = []
    if not parts:
        parts = [cell for row in split_rows(text, first_separator) for cell in row.cells]
        if len(parts) <= limits.MAX_COLUMNS:
            return []
    limits.check_rows(len(parts))
    return [Row(line, row.cells, row.joint) for row in split_rows("\n".join(parts), first_separator)]
