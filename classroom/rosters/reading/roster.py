"""Reads a roster: sets its labels aside, puts one student in each row, and gives the columns their roles."""

from collections.abc import Mapping, Sequence
from datetime import date

from classroom.rosters.reading.columns import ROLES, describe, guess_roles, is_secret
from classroom.rosters.reading.headings import count_headings, puts_surname_first
from classroom.rosters.reading.labels import TITLE, is_label, take_labels
from classroom.rosters.reading.left_out import list_remarks, list_set_aside, list_unread_columns
from classroom.rosters.reading.name_words import could_start_with_first_name, share, starts_with_first_name
from classroom.rosters.reading.names import clean, split_id, split_name
from classroom.rosters.reading.people import is_student_role
from classroom.rosters.reading.questions import SHEET, SIDE_BY_SIDE, SURNAME_FIRST
from classroom.rosters.reading.results import RosterReading
from classroom.rosters.reading.role_lines import take_role_lines
from classroom.rosters.reading.side_by_side import spread
from classroom.rosters.reading.skipping import Sieve
from classroom.rosters.reading.students import StudentColumns, collect
from classroom.rosters.reading.typed import split_names
from decks.reading import Unreadable, limits
from decks.reading.cells import excerpt
from decks.reading.choices import Chooser
from decks.reading.encodings import ENCODING
from decks.reading.results import Choice
from decks.reading.rows import Row
from decks.reading.tables import Layout, Table, read_table
from decks.translation import gettext as _

_LAYOUT = Layout(count_headings, split_names)
# With more, a cell is a sentence and not a name.
_MOST_SPACES = 7


def read_roster(
    source: bytes | str,
    columns: Sequence[str] | None = None,
    answers: Mapping[str, str] | None = None,
    *,
    today: date | None = None,
) -> RosterReading:
    """Reads a file's bytes or pasted text.

    `columns` replaces the guess, with a key of ROLES per column. `answers` settles the reading's choices.
    """
    answers = answers or {}
    chooser = Chooser(answers)
    table = read_table(source, _LAYOUT, answers.get(SHEET, ""), answers.get(ENCODING, ""))
    _refuse_what_is_no_class_list(table)
    _set_titles_aside(table, columns)
    _put_one_student_in_each_row(table, chooser, 0 if SIDE_BY_SIDE.key in answers else len(columns or ()))

    guessed = guess_roles(table)
    if not columns:
        _order_name_columns(table, guessed, chooser)
    roles = list(columns or guessed)
    if fault := table.check_roles(roles, ROLES):
        raise Unreadable(fault, describe(table, guessed, guessed))
    reading = RosterReading(notes=table.notes, columns=describe(table, roles, guessed))
    if table.rows and (fault := _fault_in(table, roles)):
        raise Unreadable(fault, reading.columns, RosterReading(choices=_other_ways_to_open(table, reading)))

    student_columns = StudentColumns(table, roles, _full_names_are_surname_first(table, roles, chooser))
    collect(table, student_columns, reading, Sieve(table, roles, today or date.today()))
    list_set_aside(table, student_columns, reading)
    if reading.items:
        list_unread_columns(table, roles, reading)
        list_remarks(table, roles, reading)
    reading.skipped.sort(key=lambda skipped: skipped.line)
    reading.choices = _other_ways_to_open(table, reading) + chooser.choices
    if not reading.items:
        raise _no_students(reading)
    return reading


def _refuse_what_is_no_class_list(table: Table) -> None:
    """Before any cell is judged by its English, which is slow."""
    if len(table.headings) < 2 and len(table.rows) > 1:
        limits.check_judged_table(table.width, table.cell_count)
        long_cells = (cell for row in table.rows for cell in row.cells if cell.count(" ") > _MOST_SPACES)
        limits.check_other_text(sum(map(len, long_cells)))


def _no_students(reading: RosterReading) -> Unreadable:
    first = next((row for row in reading.skipped if row.reason != _(TITLE)), reading.skipped[0])
    return Unreadable(
        _("No students' names were found. Line %(line)s: %(reason)s Choose a list of students.")
        % {"line": first.line, "reason": first.reason},
        reading.columns,
        reading,
    )


def _other_ways_to_open(table: Table, reading: RosterReading) -> list[Choice]:
    """A text file's other encodings, or a workbook's other sheets."""
    if table.legacy:
        names = [f"{student.first} {student.last}" for student in reading.items]
        return table.legacy.choices([*names, *table.headings, *(row.text for row in reading.skipped)])
    note = _("Only the sheet “%(sheet)s” was read.") % {"sheet": excerpt(table.name)}
    return [
        Choice(SHEET, note, sheet.name, _("Read “%(sheet)s”") % {"sheet": excerpt(sheet.name)})
        for sheet in table.unread_sheets
    ]


def _set_titles_aside(table: Table, columns: Sequence[str] | None) -> None:
    titles = table.above_headings
    filled_headings = list(filter(None, table.headings))
    if len(filled_headings) == 1 and _is_stray_heading(table):
        heading = Row(table.heading_line, filled_headings, "")
        table.rows, table.headings, titles = [*titles, heading, *table.rows], [], []
    table.left_out += [(row, _(TITLE)) for row in titles]
    width = table.width
    take_role_lines(table)
    take_labels(table)
    if columns and len(columns) == width and table.rows:
        # The columns were counted with the titles in place.
        table.rows[0].cells += [""] * (width - len(table.rows[0].cells))


def _is_stray_heading(table: Table) -> bool:
    """A lone heading says nothing if it spans columns, has students above it, or is each one's role."""
    students_above = [row for row in table.above_headings if not is_label(row.filled[0])]
    repeated = any(row.filled == table.headings for row in table.rows[:50])
    if repeated and is_student_role(table.headings[0]) and not table.headings[0].endswith("s"):
        return True
    if (
        len(students_above) + repeated > 1
        and share(starts_with_first_name, [row.filled[0] for row in students_above]) > 0.5
    ):
        return True
    return share(bool, [row.cell(len(table.headings)) for row in table.rows]) > 0.5


def _put_one_student_in_each_row(table: Table, chooser: Chooser, role_count: int) -> None:
    several = spread(table)
    if (
        several
        and role_count == table.width > 1
        and role_count != Table(several.rows, several.headings).width
    ):
        # Roles that fit the table only as it stands say that its rows are not to be split.
        return
    if several and (not several.in_doubt or chooser.decide(SIDE_BY_SIDE, several.likely, [])):
        table.rows, table.headings = several.rows, several.headings
        take_labels(table)


def _order_name_columns(table: Table, roles: list[str], chooser: Chooser) -> None:
    if table.headings or "last" not in roles:
        return
    first, last = roles.index("first"), roles.index("last")
    rows = [row for row in table.rows[:200] if row.cell(first) and row.cell(last)]
    swapped = _seem_swapped([row.cell(first) for row in rows], [row.cell(last) for row in rows])
    if chooser.decide(SURNAME_FIRST, (last < first) != swapped, []) != (last < first):
        roles[first], roles[last] = "last", "first"


def _full_names_are_surname_first(table: Table, roles: Sequence[str], chooser: Chooser) -> bool:
    """Whether the surname comes first in names that have no comma to say so."""
    if "name" not in roles:
        return False
    at = roles.index("name")
    if puts_surname_first(table.heading(at)):
        return True
    names = [split_name(split_id(clean(value))[0]) for value in table.values(at) if "," not in value]
    firsts, lasts = [first for first, last in names if last], [last for _first, last in names if last]
    if share(starts_with_first_name, lasts) <= max(share(could_start_with_first_name, firsts), 0.3):
        return False
    return chooser.decide(SURNAME_FIRST, _seem_swapped(firsts, lasts), [])


def _seem_swapped(firsts: Sequence[str], lasts: Sequence[str]) -> bool:
    in_place, out_of_place = (share(starts_with_first_name, names) for names in (firsts, lasts))
    return len(firsts) > 2 and out_of_place >= 0.4 and out_of_place > 4 * in_place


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
