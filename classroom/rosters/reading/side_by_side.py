"""Finds several students in one row: lists side by side, a seating plan, or names that run along a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from classroom.rosters.reading.columns import is_secret
from classroom.rosters.reading.headings import find
from classroom.rosters.reading.labels import is_label
from classroom.rosters.reading.name_words import (
    could_start_with_first_name,
    share,
    starts_with_first_name,
)
from classroom.rosters.reading.names import SUFFIX, clean, looks_like_name, split_id
from classroom.rosters.reading.people import has_adult_title
from classroom.rosters.reading.typed import UnfinishedLine
from decks.reading import limits
from decks.reading.cells import heading_key
from decks.reading.rows import Row
from decks.reading.tables import Table

_BETWEEN_NAMES = re.compile(r";|,? and | ?& ?| / | \+ |,? \d{1,2}[.)] | • ")
_BEFORE_ID = re.compile(r" (?=\d{3,} [A-Z][a-z]+ [A-Z])")
_AFTER_ID = re.compile(r"(?<=\d{3}) (?=[A-Z][a-z]+ [A-Z][a-z]+ \d{3})")
_GROUP = re.compile(r"boys|girls|.*\b(?:group|table|team|class|row)\b(?! name).*", re.IGNORECASE)
_COMMA = re.compile(rf",(?! ?{SUFFIX}(?:,|$))")


@dataclass
class Spread:
    """The table's rows again, with one student in each."""

    rows: list[Row]
    headings: list[str]
    # Whether this is the better reading, and whether the other one is fair too.
    likely: bool = True
    in_doubt: bool = True


def spread(table: Table) -> Spread | None:
    """None if no row could hold more than one student."""
    found = _under_headings(table) if table.headings else _listed_in_cells(table) or _in_columns(table)
    if found:
        limits.check_rows(len(found.rows))
    return found


def _under_headings(table: Table) -> Spread | None:
    names = find(table.headings, "name") or find(table.headings, "first")
    if not names:
        return None
    keys = [heading_key(heading).rstrip("0123456789") for heading in table.headings]
    starts = [at for at, key in enumerate(keys) if key == keys[names[0]]]
    width = starts[1] - starts[0] if len(starts) > 1 else 0
    if width and all(key == keys[at % width] for at, key in enumerate(keys)):
        return Spread(_cut(table, range(0, table.width, width)), table.headings[:width], in_doubt=False)
    at = names[0]
    if find(table.headings, "last") or find(table.headings, "id"):
        return None
    if share(lambda cell: len(_names_in(cell)) > 1, table.values(at)) < 0.5:
        return None
    rows = [
        Row(row.line, [*row.cells[:at], name, *row.cells[at + 1 :]])
        for row in table.rows
        for name in _names_in(row.cell(at))
    ]
    return Spread(rows, table.headings)


def _listed_in_cells(table: Table) -> Spread | None:
    cells = [cell for row in table.rows[:200] for cell in row.filled[:20]]
    if not any(len(_names_in(cell)) > 1 for cell in cells):
        return None
    if share(lambda cell: len(_names_in(cell)) > 1 or _is_name(cell) or is_label(cell), cells) < 0.8:
        return None
    # "Quill, Nora" stays one student, though another line holds two.
    across = _in_columns(table)
    rows = []
    for row in table.rows:
        lists = [_names_in(cell) for cell in row.filled]
        if (across and across.likely) or any(len(names) > 1 for names in lists):
            rows += [Row(row.line, [name], "") for names in lists for name in names]
        else:
            rows.append(row)
    return Spread(rows, [], in_doubt=len(table.rows) > 1)


def _names_in(cell: str) -> list[str]:
    """The names in one cell. "Quill, Nora" and "Mary Jane Smith" are one each."""
    names = [
        name.strip()
        for entry in _BETWEEN_NAMES.split(cell)
        for part in (_BEFORE_ID if entry[:1].isdigit() else _AFTER_ID).split(entry)
        for line in _if_separate(part.split("\n"))
        for piece in _if_separate(_COMMA.split(line), ",")
        for name in _run_together(piece)
        if name.strip()
    ]
    return names if len(names) > 1 and share(_is_name, names[:50]) > 0.7 else [cell]


def _if_separate(parts: list[str], joint: str = " ") -> list[str]:
    """The parts if each is a student, or else the one name that they make."""
    parts = [part for part in parts if part.strip()]
    if len(parts) == 2:
        one, other = map(clean, parts)
        whole = " " in one and " " in other
        surname_first = (
            joint == "," and starts_with_first_name(other) and not could_start_with_first_name(one)
        )
        separate = (
            not surname_first if whole else starts_with_first_name(one) and starts_with_first_name(other)
        )
        separate = separate and (" " in one) == (" " in other)
    else:
        separate = len(parts) > 2 and not (len(parts) == 3 and _is_surname_then_first_names(parts))
    return parts if separate else [joint.join(parts)]


def _is_surname_then_first_names(parts: Sequence[str]) -> bool:
    return " " not in parts[0].strip() and not could_start_with_first_name(parts[0])


def _run_together(text: str) -> list[str]:
    """Copying from a PDF can leave only a space between one name and the next."""
    words = text.split()
    if len(words) < 4 or not all(word[0].isupper() and looks_like_name(word) for word in words[:50]):
        return [text]
    limits.check_rows(len(words) // 2)
    if len(words) > 4 and share(starts_with_first_name, words) > (0.65 if len(words) > 5 else 0.9):
        return words
    firsts, lasts = words[::2], words[1::2]
    in_pairs = len(firsts) == len(lasts) and not any(map(starts_with_first_name, lasts))
    # "Ana García Taylor Smith" may be one name, so a later one must surely be a first name.
    if in_pairs and share(starts_with_first_name, firsts[1:]) > 0.5:
        return list(map(" ".join, zip(firsts, lasts, strict=True)))
    return [text]


def _is_name(cell: str) -> bool:
    return looks_like_name(split_id(clean(cell))[0])


def _in_columns(table: Table) -> Spread | None:
    columns = _columns_of_names(table)
    if len(columns) < 2:
        return None
    each_cell = [Row(row.line, [cell], "") for row in table.rows for cell in row.filled if not cell.isdigit()]
    if places := _pairs_of_halves(columns):
        return Spread(_cut(table, [0, *(at - places[0] for at in places[1:])]), [])
    if _runs_along_lines(table, columns):
        return Spread(each_cell, [], in_doubt=len(table.rows) > 1)
    columns = {at: values for at, values in columns.items() if _could_be_students(values)}
    whole = [at for at, values in columns.items() if share(lambda name: " " in name, values) > 0.6]
    if len(whole) > 1:
        # Each list may have a number or an id before its names.
        before = min(whole[0], whole[1] - whole[0] - 1)
        only_names = all(at in whole or share(is_label, table.values(at)) > 0.7 for at in range(table.width))
        rows = each_cell if only_names else _cut(table, [0, *(at - before for at in whole[1:])])
        return Spread(rows, [], likely=not _describes_one_student(table, whole[0], whole[1]))
    if len(columns) < 2:
        return None
    if whole:
        # Full names beside a mixture of full names and first names.
        least = min(share(could_start_with_first_name, values) for values in columns.values())
        mixed = min(share(lambda name: " " in name, values) for values in columns.values()) > 0.3
        return Spread(each_cell, [], likely=mixed and least > 0.5) if least > 0.3 else None
    if _are_headed_by_groups(table, len(columns)):
        return Spread(each_cell, [])
    firsts = [share(starts_with_first_name, values) for values in columns.values()]
    if (min(firsts[0], firsts[-1]) >= 0.5 and min(firsts) > 0.25) or (len(firsts) > 2 and min(firsts) > 0.25):
        return Spread(each_cell, [])
    return None if _are_halves(columns) else Spread(each_cell, [], likely=False)


def _columns_of_names(table: Table) -> dict[int, list[str]]:
    # A few thousand cells are enough to judge by, however wide the table is.
    most = min(200, 4000 // max(table.width, 1))
    columns = {
        at: [clean(value) for value in values]
        for at in range(table.width)
        if share(_is_name, values := table.values(at, most)) > 0.5 and not is_secret(table, at)
    }
    # Beside names with capitals, a column with none holds usernames or passwords.
    capitalised = {at: values for at, values in columns.items() if share(str.islower, values) < 1}
    return capitalised or columns


def _are_halves(columns: dict[int, list[str]]) -> bool:
    """Whether just one of the first two columns holds first names."""
    one, other = (share(starts_with_first_name, values) for values in list(columns.values())[:2])
    return max(one, other) >= 0.5 and min(one, other) <= max(one, other) / 4


def _are_headed_by_groups(table: Table, count: int) -> bool:
    """As by "Table 1" and "Table 2", or "Boys" and "Girls"."""
    return any(
        len(row.filled) == count and all(map(_GROUP.fullmatch, row.filled)) for row, _reason in table.left_out
    )


def _runs_along_lines(table: Table, columns: dict[int, list[str]]) -> bool:
    """Names with commas between them, on one line or wrapped over several of no set length."""
    names = [name for values in columns.values() for name in values]
    if len(columns) < table.width or share(lambda name: len(name) == 1, names) > 0.2:
        return False
    if len(table.rows) == 1:
        row = table.rows[0]
        is_pair = row.joint.strip() == ";" or "@" in row.filled[0] or row.joint == "\t"
        return len(names) > 2 or (is_pair and all(" " in name for name in names))
    if not all(row.joint in (", ", ",", "; ", "") for row in table.rows) or len(set(names)) < 0.8 * len(
        names
    ):
        return False
    if _are_halves(columns) and len(table.rows) > 2:
        return False
    if any(isinstance(row, UnfinishedLine) for row in table.rows):
        return True
    ragged = len({len(row.filled) for row in table.rows}) > 1
    spaced = any(row.joint.endswith(" ") for row in table.rows)
    return table.width > 2 and spaced and (ragged or table.width > 3)


def _could_be_students(values: Sequence[str]) -> bool:
    """Not a column of classes, teachers, genders or remarks."""
    repeats = len(values) > 1 and len(set(values)) <= len(values) / 2
    return not repeats and share(lambda value: is_label(value) or has_adult_title(value), values) < 0.7


def _describes_one_student(table: Table, left: int, right: int) -> bool:
    """Whether two columns are a student and a parent, or a double surname and first names."""
    pairs = [(clean(row.cell(left)), clean(row.cell(right))) for row in table.rows[:200]]
    pairs = [(one, other) for one, other in pairs if one and other]
    related = sum(bool(set(one.split()[1:]) & set(other.split()[1:])) for one, other in pairs)
    if related > len(pairs) / 2:
        return True
    if right > left + 1 or any("," in one for one, _other in pairs):
        return False
    ones, others = (share(could_start_with_first_name, table.values(at)) for at in (left, right))
    halves = share(
        lambda name: starts_with_first_name(name.split()[-1]), table.values(left if ones else right)
    )
    surname_first = table.rows[0].joint == ", " and not ones and others > 0.5
    return surname_first or (min(ones, others) == 0 and halves > 0.5)


def _pairs_of_halves(columns: dict[int, list[str]]) -> list[int]:
    """Where each pair starts, if every other column holds first names, as in first, last, first, last."""
    shares = [share(starts_with_first_name, values) for values in columns.values()]
    if (
        len(shares) < 4
        or len(shares) % 2
        or any(share(str.isalpha, values) < 0.3 for values in columns.values())
    ):
        return []
    alternate = any(min(shares[odd::2]) > 0.25 >= max(shares[1 - odd :: 2]) for odd in (0, 1))
    return list(columns)[::2] if alternate else []


def _cut(table: Table, starts: Sequence[int]) -> list[Row]:
    """Cuts each row into one for each list. A numbered place that nobody fills is dropped."""
    return [
        Row(row.line, cells)
        for row in table.rows
        for start, end in pairwise([*starts, table.width])
        if any(map(str.isalpha, "".join(cells := row.cells[start:end])))
    ]
