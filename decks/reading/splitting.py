"""Splits a spelling list into cells wherever it plainly has columns, and leaves all other lines whole."""

import re
from collections.abc import Iterator
from itertools import islice

from decks.reading import limits
from decks.reading.headings import EXPORT_HEADINGS, count_headings
from decks.reading.marks import NEXT_MARKER, number_of, split_marker
from decks.reading.rows import Row, filled_lines, split_by, split_rows
from decks.reading.typed import first_separator

_WIDE_GAP = re.compile(r"(?<=\S) {3,}+(?=\S)|(?<=[^\s.:,;!?)=–—-]) {2}(?=[^\s(=–—-])")
_BARE_NUMBER = re.compile(r" *\d{1,4} +[^\s\d]")
_BARE_BULLET = re.compile(r" *-\w")
_CAPITAL_MARKER = re.compile(r"^ *([A-Z])[.)](?=[ \t])", re.MULTILINE)
_HASH_NUMBER = re.compile(r"^ *#(\d{1,3})[.):]? +", re.MULTILINE)
_DASHES = ("-", "–", "—", ":", "=", "→")


def split_cells(text: str) -> list[Row]:
    if text.startswith(",".join(EXPORT_HEADINGS["words"])):
        return list(split_by(text, ","))
    text = _with_plain_markers(_one_card_a_line(text))
    lines = text.split("\n", limits.MAX_ROWS * 20)
    stated = _separator_of_headings(text)
    rows = []
    for row in split_rows(text, lambda line: _separator(line, stated)):
        line = lines[row.line - 1] if row.line < len(lines) else '"'
        if not row.joint:
            row = _split_by_layout(row)
        elif row.joint[0] in ",;" and not stated and '"' not in line:
            # In "queue,a line of people, waiting" a comma with a space after it is punctuation.
            row.cells = [cell.strip() for cell in re.split(rf"{row.joint[0]}(?! )", line.rstrip())]
        rows.append(row)
    return rows


def lines_of(row: Row) -> Iterator[Row]:
    """A cell that is alone in its row may hold a whole list, laid out as text would be."""
    if len(row.filled) > 1 or not row.cells[0]:
        yield row
    else:
        lines = filter(None, map(str.strip, row.cells[0].split("\n")))
        yield from (_split_by_layout(Row(row.line, [line], "")) for line in lines)


def _one_card_a_line(text: str) -> str:
    """Quizlet can put a semicolon between cards, and no line ends."""
    if len(filled_lines(text)) == 1:
        limits.check_cells(sum(map(text.count, ",;\t")))
        cards = text.rstrip("; \n").split(";")
        if len(cards) > 1 and all(first_separator(card) for card in cards[:200]):
            return "\n".join(cards)
    return text


def _with_plain_markers(text: str) -> str:
    """ "1 because", "A. because" and "-because" have a number or a bullet only if the other lines agree."""
    lines = filled_lines(text)
    if [found[1] for line in lines if (found := _CAPITAL_MARKER.match(line))][:2] == ["A", "B"]:
        text = _CAPITAL_MARKER.sub(lambda found: found[0].lower(), text)
    if sum(bool(_HASH_NUMBER.match(line)) for line in lines) > 1:
        text = _HASH_NUMBER.sub(r"\1. ", text)
    numbers = [int(line.split()[0]) for line in lines if _BARE_NUMBER.match(line)]
    if len(numbers) > 1 and numbers[0] + 1 in numbers:
        text = re.sub(r"(?m)(?:^ *|(?<=[a-z] ))(\d{1,4}) +(?=[^\W\d]\S*(?: +\d|\s*$))", r"\1. ", text)
        text = re.sub(r"(?m)^ *(\d{1,4}) +(?=[^\W\d])", r"\1. ", text)
    if sum(bool(_BARE_BULLET.match(line)) for line in lines) >= max(0.6 * len(lines), 2):
        text = re.sub(r"(?m)^ *-(?=\w)", "- ", text)
    return text


def _separator_of_headings(text: str) -> str:
    """What parts the cells of a row of known headings. It then parts every row, spaces or not."""
    for separator in ",;":
        top = list(islice(split_by(text[:200_000], separator), limits.MAX_TOP_ROWS + 1))
        for row in top:
            known = count_headings("words", row.cells) if len(row.cells) > 1 else 0
            alike = sum(len(other.cells) == len(row.cells) for other in top)
            if known > 1 and (row.joint == separator or alike > max(len(top) / 2, 1)):
                return separator
    return ""


def _separator(line: str, stated: str) -> str:
    if stated and stated in re.split(r"\t| \| ", line, maxsplit=1)[0]:
        # A tab or a bar that comes later is inside a cell.
        return stated
    if "\t" in line or " | " in line:
        return "\t" if "\t" in line else "|"
    if stated:
        return stated
    found = first_separator(split_marker(line.strip())[1])
    if found not in (",", ";", "|"):
        # A title that a spreadsheet has padded with empty cells, or a row with a label in its first.
        return next((mark for mark in ",;" if re.search(rf'{mark}(?:"|{mark})', line)), "")
    is_spaced = line.partition(found)[2][:1] in (" ", "")
    return found if line.lstrip().startswith('"') or found == "|" or not is_spaced else ""


def _split_by_layout(row: Row) -> Row:
    """Columns that are lined up with spaces, or numbered along the line."""
    text = row.cells[0]
    if " " not in text:
        return row
    marker, rest = split_marker(text)
    cells = _WIDE_GAP.split(rest, limits.MAX_COLUMNS)
    if any(cell.startswith(_DASHES) and cell[1:2] in (" ", "") for cell in cells):
        cells = [rest]
    cells[0] = marker + cells[0]
    if marker:
        cells = [part for cell in cells for part in _numbered_parts(cell)]
    return Row(row.line, cells, "  ") if len(cells) > 1 else row


def _numbered_parts(text: str) -> list[str]:
    parts = NEXT_MARKER.split(text, limits.MAX_COLUMNS)
    numbers = [number for part in parts if (number := number_of(part)) is not None]
    return parts if numbers == sorted(set(numbers)) else [text]
