"""Spots the rows of an export that are not students of the class."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from classroom.rosters.reading.headings import find
from classroom.rosters.reading.names import remarks
from classroom.rosters.reading.people import ADULT, RoleColumns, has_adult_title, names_an_adult_role
from decks.reading.cells import heading_key
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _
from decks.translation import gettext_noop

LEAVER = gettext_noop("This student has left, or their account is closed.")
NOT_A_PERSON = gettext_noop("This row is not a student.")

_GONE = re.compile(
    r"tobedeleted|deleted|inactive|left|leaver|withdraw\w*|transferred\w*|graduated|suspended|archived"
    r"|dropped|exited|former|offroll|disabled|unenrol+ed|notcurrent|concluded"
)
_NOT_A_NAME = re.compile(
    r"(?:max(?:imum)?|total)?points(?:possible)?|(?:due)?date|(?:class|overall|group)?averages?|mean|median"
    r"|(?:grand)?totals?(?:students|pupils)?\d*|count\d*|outof|(?:manual|automatic)posting|muted"
    r"|teststudent|studenttest|\d+(?:students|pupils)|(?:males|females|boys|girls)\d*|page\d+(?:of\d+)?"
    r"|numberof\w+"
)
_DATE_FORMATS = ("%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d.%m.%Y", "%d-%m-%Y")
_WORDED_DATE_FORMATS = ("%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%d-%b-%y", "%B %d, %Y", "%b %d, %Y")


class Sieve:
    def __init__(self, table: Table, roles: Sequence[str], today: date) -> None:
        self._table = table
        self._today = today
        self._role_columns = RoleColumns(table)
        self._name_places = [at for at, role in enumerate(roles) if role in ("first", "name")]
        self._unread_places = [at for at, role in enumerate(roles) if not role and not table.headings]
        self._places = {
            role: find(table.headings, role) for role in ("status", "enabled", "disabled", "leaving")
        }
        self._past: dict[str, bool] = {}
        # A list of students may name each one's teacher, but then the teacher's id repeats.
        staff = [table.values(at) for at in find(table.headings, "staff")]
        about_students = any(re.search("student|pupil", heading_key(text)) for text in table.headings)
        self._all_staff = not about_students and any(ids and len(set(ids)) == len(ids) for ids in staff)

    def reason_to_skip(self, row: Row, name: str) -> str | None:
        if _NOT_A_NAME.fullmatch(heading_key(name)):
            return _(NOT_A_PERSON)
        if row.cells == self._table.headings:
            return _("This row repeats the headings.")
        if reason := self._role_columns.reason_to_skip(row):
            return reason
        said = self._said_beside_name(row)
        if self._all_staff or has_adult_title(name) or any(map(names_an_adult_role, said)):
            return _(ADULT)
        if any(_GONE.fullmatch(heading_key(remark)) for remark in said) or self._has_left(row):
            return _(LEAVER)
        return None

    def _said_beside_name(self, row: Row) -> list[str]:
        """Such as "teacher" in "Pat Walsh (teacher)" or "Pat Walsh, Teacher"."""
        names = row.filled if len(row.filled) == 1 else [row.cell(at) for at in self._name_places]
        others = [row.cell(at) for at in self._unread_places if row.cell(at)]
        return [*names, *others, *(remark for name in names for remark in remarks(name))]

    def _keys(self, row: Row, role: str) -> list[str]:
        return [heading_key(row.cell(at)) for at in self._places[role]]

    def _has_left(self, row: Row) -> bool:
        for at in self._places["status"]:
            # PowerSchool's Enroll_Status is 0 for active, -1 for pre-registered and 1 to 4 for gone.
            coded = heading_key(self._table.headings[at]) == "enrollstatus" and row.cell(at) in (
                "1",
                "2",
                "3",
                "4",
            )
            if coded or _GONE.fullmatch(heading_key(row.cell(at))):
                return True
        return (
            any(key in ("false", "no", "n", "0") for key in self._keys(row, "enabled"))
            or any(key in ("true", "yes", "y", "1") for key in self._keys(row, "disabled"))
            or any(self._is_past(row.cell(at)) for at in self._places["leaving"] if row.cell(at))
        )

    def _is_past(self, cell: str) -> bool:
        """Current students often have the last day of the year here. 03/04 must be past both ways round."""
        if cell not in self._past:
            text = re.sub(r"[T ]\d\d?:\d\d.*", "", cell[:40])
            days = [day for form in _DATE_FORMATS + _WORDED_DATE_FORMATS if (day := _parse(text, form))]
            # Some systems write "no date" as 1 January 1900.
            self._past[cell] = bool(days) and all(date(1971, 1, 1) < day < self._today for day in days)
        return self._past[cell]


def _parse(text: str, form: str) -> date | None:
    try:
        return datetime.strptime(text, form).date()
    except ValueError:
        return None
