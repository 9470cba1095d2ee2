"""Lists the names that did not become students, while showing nothing that could be a password or a date."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from classroom.rosters.reading.columns import is_secret, shown_name
from classroom.rosters.reading.headings import find, names_a_secret
from classroom.rosters.reading.labels import TITLE, is_label, is_surely_label
from classroom.rosters.reading.name_words import is_known_name, share, words_of
from classroom.rosters.reading.names import clean, looks_like_name, remarks, without_private_details
from classroom.rosters.reading.results import LeftOut, RosterReading
from classroom.rosters.reading.students import StudentColumns, left_out
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _

# Several times what a class can hold.
_MOST_LISTED_FROM_A_COLUMN = 500
_CELLS_TO_JUDGE_BY = 4000
# Columns that may hold capitalised words, but none that the preview should show.
_PRIVATE = re.compile(
    r"address|street|city|town|county|country|state|note|comment|medic|allerg|diet|need|ethnic|race|religi"
    r"|language|nationality|school|section|course|status",
    re.IGNORECASE,
)


def list_set_aside(table: Table, columns: StudentColumns, reading: RosterReading) -> None:
    """Titles, hidden rows and the like, which were taken out before the columns were known."""
    for row, reason in table.left_out:
        student = columns.student(row)
        shown = f"{student.first} {student.last}"
        if len(row.filled) == 1 or reason == _(TITLE) or not student.first:
            shown = row.filled[0].strip("#: ")
            if reason == _(TITLE) and all(map(is_label, row.filled[:20])):
                shown = ", ".join([shown, *row.filled[1:20]])
            student = columns.student_named("" if len(row.filled) > 1 else shown)
        others = [row.cell(at) for at in range(len(row.cells)) if _names_another(table, row, at, shown)]
        reading.skipped.append(left_out(row, ", ".join(map(shown_name, [shown, *others])), reason, student))


def list_unread_columns(table: Table, roles: Sequence[str], reading: RosterReading) -> None:
    """One entry for each ignored column that names other people, such as parents or reading partners."""
    own_names = {at for role in ("first", "last", "middle") for at in find(table.headings, role)}
    reasons = " ".join({row.reason for row in reading.skipped})
    sample = min(200, _CELLS_TO_JUDGE_BY // max(len(roles), 1))
    read = [at for at, role in enumerate(roles) if role]
    for at, role in enumerate(roles):
        if role or is_secret(table, at) or (at in own_names and "name" not in roles):
            continue
        # Of rows that repeat a cell, such as their teacher's name, one is enough to look at.
        rows = {
            cell: row for row in reversed(table.rows) if (cell := row.cell(at))[:1] and not cell.islower()
        }
        of_people = share(_is_plainly_a_name, table.values(at, sample)) > 0.3
        found = [
            row
            for row in islice(reversed(rows.values()), _MOST_LISTED_FROM_A_COLUMN)
            if _names_another(table, row, at, " ".join(map(row.cell, read)), of_people)
        ]
        # A role is already given in the reason why its row was left out.
        found = [row for row in found if f"“{row.cell(at)}”" not in reasons]
        if found:
            names = ", ".join(shown_name(row.cell(at)) for row in found)
            reason = _("The column “%(heading)s” was not read.") % {"heading": table.label(at)}
            reading.skipped.append(LeftOut(min(row.line for row in found), names, reason))


def list_remarks(table: Table, roles: Sequence[str], reading: RosterReading) -> None:
    places = [at for at, role in enumerate(roles) if role in ("first", "last", "name")]
    found = [
        (row.line, remark)
        for row in [*table.rows, *(row for row, _reason in table.left_out if len(row.filled) > 1)]
        for cell in (row.filled if len(row.filled) == 1 else map(row.cell, places))
        for remark in remarks(cell)
    ]
    if found:
        text = ", ".join(dict.fromkeys(shown_name(remark) for _line, remark in found))
        reading.skipped.append(LeftOut(found[0][0], text, _("Remarks beside a name are not kept.")))


def _names_another(table: Table, row: Row, at: int, shown: str, of_people: bool = False) -> bool:
    """Whether a cell may hold a name that is not yet shown.

    One unknown word could be a password. It counts only among other names, or in a line of prose.
    """
    cell = row.cell(at)
    if not any(map(str.isupper, cell[:500])) or set(words_of(cell)) <= set(words_of(shown)):
        return False
    if table.headings and _is_private(table.heading(at)):
        return False
    words = re.findall(r"[^\s,;:|]+", without_private_details(cell))
    capitalised = [word for word in words if word[0].isupper() and word[1:] and looks_like_name(word)]
    if any(map(is_known_name, capitalised)):
        return True
    if len(capitalised) > 1:
        return of_people or not table.headings or not is_surely_label(cell)
    return bool(capitalised) and (of_people or row.joint == ", " or (at == 0 and not table.headings))


@lru_cache(maxsize=1024)
def _is_private(heading: str) -> bool:
    return names_a_secret(heading) or _PRIVATE.search(heading) is not None


def _is_plainly_a_name(cell: str) -> bool:
    name = clean(cell)
    is_name = name[:1].isupper() and looks_like_name(name) and not is_label(name)
    return is_name and (" " in name or is_known_name(name))
