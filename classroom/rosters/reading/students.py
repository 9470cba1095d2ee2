"""Turns the rows of a roster into students."""

import re
from collections.abc import Sequence

from classroom.rosters.reading.columns import ROLES, shown_name
from classroom.rosters.reading.headings import find
from classroom.rosters.reading.names import (
    DATE,
    clean,
    looks_like_name,
    split_id,
    split_name,
    with_suffix_last,
)
from classroom.rosters.reading.results import LeftOut, RosterReading, RosterRow
from classroom.rosters.reading.skipping import Sieve
from decks.reading.cells import one_line, unguard
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _

MAX_NAME = 60
MAX_ID = 64

_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


class StudentColumns:
    """Where a row's names and id are, and how they are written."""

    def __init__(self, table: Table, roles: Sequence[str], surname_first: bool) -> None:
        self._headings = table.headings
        self._surname_first = surname_first
        self._places = {role: [at for at, own in enumerate(roles) if own == role] for role in ROLES if role}
        # Most students have no preferred name, and then their legal one stands in.
        self._stand_ins = {
            role: [at for at in find(table.headings, role) if not roles[at]] if self._places[role] else []
            for role in ("first", "last", "name")
        }

    def student(self, row: Row) -> RosterRow:
        self._mend_unquoted_comma(row)
        if not self._headings and len(row.filled) == 1:
            # A line with no comma in a "Last, First" list is a whole name.
            return self.student_named(row.filled[0])
        first, last, name = (self._text(row, role) for role in ("first", "last", "name"))
        student_id = _id("".join(row.cell(at) for at in self._places["id"]))
        if name and not first:
            named = self.student_named(name)
            return _tidy(named.first, last or named.last, student_id or named.id)
        return _tidy(first, last, student_id)

    def student_named(self, text: str) -> RosterRow:
        name, student_id = split_id(clean(text))
        return _tidy(*split_name(name, self._surname_first), student_id)

    def _text(self, row: Row, role: str) -> str:
        chosen = one_line(" ".join(clean(row.cell(at)) for at in self._places[role]))
        if chosen.strip("-."):
            return chosen
        return next(filter(None, (clean(row.cell(at)) for at in self._stand_ins[role])), "")

    def _mend_unquoted_comma(self, row: Row) -> None:
        """A "Last, First" typed without quotes puts the row one cell out from its headings."""
        places = self._places["name"]
        if row.joint == ", " and len(places) == 1 and len(row.cells) == len(self._headings) + 1 > 1:
            at = places[0]
            if " " not in row.cell(at) and looks_like_name(row.cell(at + 1)):
                row.cells[at : at + 2] = [", ".join(row.cells[at : at + 2])]


def collect(table: Table, columns: StudentColumns, reading: RosterReading, sieve: Sieve) -> None:
    """Adds each of the table's rows to the reading, as a student or as a row that was left out."""
    owners: dict[str, tuple[int, RosterRow]] = {}
    rounded = False
    for row in table.rows:
        student = columns.student(row)
        if _ROUNDED_ID.fullmatch(student.id):
            student, rounded = RosterRow(student.first, student.last), True
        name = f"{student.first} {student.last}".strip()
        reason = sieve.reason_to_skip(row, name) or _problem(student)
        if not reason and student.id in owners:
            line, owner = owners[student.id]
            if (owner.first, owner.last) == (student.first, student.last):
                reason = _("This repeats line %(line)s.") % {"line": line}
            else:
                reading.notes.append(
                    _("Line %(line)s has the same ID as line %(earlier)s, so its ID was left out.")
                    % {"line": row.line, "earlier": line}
                )
            student = RosterRow(student.first, student.last)
        if reason:
            reading.skipped.append(left_out(row, shown_name(name), reason, student))
            continue
        reading.items.append(student)
        if student.id:
            owners[student.id] = (row.line, student)
    if rounded:
        reading.notes.append(
            _(
                "A spreadsheet has rounded some IDs (as in 1.2E+12), so they were left out. "
                "To keep them, import the export without opening it first."
            )
        )


def left_out(row: Row, text: str, reason: str, student: RosterRow) -> LeftOut:
    """The row can be brought back and corrected, unless that would show what may be a password."""
    name = f"{student.first} {student.last}".strip()
    if not name or shown_name(name) != name:
        return LeftOut(row.line, text, reason)
    shortened = RosterRow(student.first[:MAX_NAME], student.last[:MAX_NAME], student.id[:MAX_ID])
    return LeftOut(row.line, text, reason, student=shortened)


def _tidy(first: str, last: str, student_id: str) -> RosterRow:
    # Systems that insist on both names get a dash or a dot for a student who has one.
    first, last = ("" if part in ("-", ".") else part for part in with_suffix_last(first, last))
    return RosterRow(first, last, student_id) if first else RosterRow(last, "", student_id)


def _id(cell: str) -> str:
    """Exports wrap an id as ="00417" or '00417 to keep its zeros, and some write 417.0."""
    text = one_line(unguard(cell))
    if wrapped := re.fullmatch(r'="(.*)"|\'(\d+)|(\d+)[.,]0', text):
        text = wrapped[1] or wrapped[2] or wrapped[3] or ""
    return "" if text.lower() in ("-", "n/a", "#n/a", "null", "none", "nan") or DATE.fullmatch(text) else text


def _problem(student: RosterRow) -> str | None:
    name = f"{student.first} {student.last}"
    if not any(not word[0].isdigit() and any(map(str.isalpha, word)) for word in name.split()):
        return _("There is no name.")
    if re.search(r"[^\W\d]\d{3}|\d{4}|\d:\d\d|^[a-z]+_[a-z]+ $", name):
        return _("This looks like a code or a date, not a name.")
    if max(len(student.first), len(student.last)) > MAX_NAME:
        return _("A first or last name can have at most %(limit)s characters.") % {"limit": MAX_NAME}
    if len(student.id) > MAX_ID:
        return _("An ID can have at most %(limit)s characters.") % {"limit": MAX_ID}
    return None
