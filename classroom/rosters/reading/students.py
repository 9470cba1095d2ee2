"""Turns the rows of a roster into students."""

import re
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from classroom.rosters.reading.columns import ROLES, describe, guess_roles, is_secret, shown_name
from classroom.rosters.reading.headings import count_headings, puts_surname_first
from classroom.rosters.reading.names import (
    DATE,
    clean,
    looks_like_name,
    split_id,
    split_name,
    with_suffix_last,
)
from classroom.rosters.reading.skipping import Sieve
from classroom.rosters.reading.typed import split_names
from decks.reading import Reading, Skipped, Unreadable
from decks.reading.cells import excerpt, one_line, unguard
from decks.reading.rows import Row
from decks.reading.tables import Layout, Table, read_table
from decks.reading.titles import TITLE, split_titles
from decks.translation import gettext as _

MAX_NAME = 60
MAX_ID = 64

_LAYOUT = Layout(count_headings, split_names)
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


class RosterRow(Struct, frozen=True):
    first: str
    last: str = ""
    id: str = ""


def read_roster(
    source: bytes | str, columns: Sequence[str] | None = None, *, today: date | None = None
) -> Reading[RosterRow]:
    """Reads a file's bytes or pasted text. `columns` replaces the guess, with a key of ROLES per column."""
    table = read_table(source, _LAYOUT)
    titles = table.above_headings
    if not table.headings:
        found, table.rows = split_titles(table.rows)
        titles += found
    guessed = guess_roles(table)
    roles = list(columns or guessed)
    if fault := table.check_roles(roles, ROLES):
        raise Unreadable(fault, describe(table, guessed, guessed))
    reading: Reading[RosterRow] = Reading(
        skipped=[Skipped(row.line, excerpt(shown_name(row.filled[0])), _(TITLE)) for row in titles],
        notes=table.notes,
        columns=describe(table, roles, guessed),
    )
    if fault := _fault_in(table, roles):
        raise Unreadable(fault, reading.columns)
    if not columns and not table.headings and "last" in roles:
        reading.notes.append(
            _("There are no headings, so the names were read as first name, then last.")
            if roles.index("first") < roles.index("last")
            else _("There are no headings, so the names were read as “Last, First”.")
        )
    _collect(table, roles, reading, Sieve(table, today or date.today()))
    if not reading.items:
        first = next((row for row in reading.skipped if row.reason != _(TITLE)), reading.skipped[0])
        raise Unreadable(
            _("No students' names were found. Line %(line)s: %(reason)s Choose a list of students.")
            % {"line": first.line, "reason": first.reason},
            reading.columns,
        )
    return reading


def _fault_in(table: Table, roles: Sequence[str]) -> str | None:
    if not {"first", "name"} & set(roles):
        if "last" in roles:
            return _(
                "No column of first names was found. Choose the columns that hold the names, "
                "or export the list again with names in it."
            )
        return _(
            "No column of names was found. Choose the columns that hold the names, "
            "or export the list again with names in it."
        )
    if any(role and is_secret(table, at) for at, role in enumerate(roles)):
        return _("Passwords and birth dates are never imported. Set that column to “Ignore”.")
    return _("Only one column can be the student ID. Choose again.") if roles.count("id") > 1 else None


def _collect(table: Table, roles: Sequence[str], reading: Reading[RosterRow], sieve: Sieve) -> None:
    places = {role: [at for at, own in enumerate(roles) if own == role] for role in ROLES if role}
    surname_first = any(puts_surname_first(table.heading(at)) for at in places["name"])
    owners: dict[str, tuple[int, RosterRow]] = {}
    rounded = False
    for row in table.rows:
        _mend_unquoted_comma(row, table, places["name"])
        student = _student(row, places, surname_first, typed=not table.headings)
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
            reading.skipped.append(Skipped(row.line, excerpt(shown_name(name)), reason))
            continue
        reading.items.append(student)
        if student.id:
            owners[student.id] = (row.line, student)
    for row, reason in table.left_out:
        student = _student(row, places, surname_first, typed=False)
        name = f"{student.first} {student.last}".strip() or row.filled[0]
        reading.skipped.append(Skipped(row.line, excerpt(shown_name(name)), reason))
    if rounded:
        reading.notes.append(
            _(
                "A spreadsheet has rounded some IDs (as in 1.2E+12), so they were left out. "
                "To keep them, import the export without opening it first."
            )
        )
    reading.skipped.sort(key=lambda skipped: skipped.line)


def _mend_unquoted_comma(row: Row, table: Table, name_places: list[int]) -> None:
    """A "Last, First" typed without quotes puts the row one cell out from its headings."""
    if row.joint == ", " and len(name_places) == 1 and len(row.cells) == len(table.headings) + 1 > 1:
        at = name_places[0]
        if " " not in row.cell(at) and looks_like_name(row.cell(at + 1)):
            row.cells[at : at + 2] = [", ".join(row.cells[at : at + 2])]


def _student(row: Row, places: dict[str, list[int]], surname_first: bool, typed: bool) -> RosterRow:
    first, last, name = (
        one_line(" ".join(clean(row.cell(at)) for at in places[role])) for role in ("first", "last", "name")
    )
    student_id = _id("".join(row.cell(at) for at in places["id"]))
    if typed and not row.joint:
        # A line with no comma in a "Last, First" list is a whole name.
        first, last, name = "", "", clean(row.cells[0])
    if name and not first:
        name, beside = split_id(name)
        student_id = student_id or beside
        first, rest = split_name(name, surname_first)
        last = last or rest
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
    if re.search(r"[^\W\d]\d{3}|\d{4}", name):
        return _("This looks like a code or a date, not a name.")
    if max(len(student.first), len(student.last)) > MAX_NAME:
        return _("A first or last name can have at most %(limit)s characters.") % {"limit": MAX_NAME}
    if len(student.id) > MAX_ID:
        return _("An ID can have at most %(limit)s characters.") % {"limit": MAX_ID}
    return None
