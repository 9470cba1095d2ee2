"""Reads a list that is copied from a web page, where each person's role is on a line beside their name."""

from classroom.rosters.reading.labels import is_label
from classroom.rosters.reading.name_words import share
from classroom.rosters.reading.names import clean, looks_like_name
from classroom.rosters.reading.people import is_student_role, names_an_adult_role, why_not_a_student
from decks.reading.rows import Row
from decks.reading.tables import Table

_SAMPLE = 200


def take_role_lines(table: Table) -> None:
    """Drops the lines of roles, and leaves out everyone whose role is not a student's."""
    if table.headings or not any(_is_role(row.filled[0]) for row in table.rows[:_SAMPLE]):
        return
    # An email address or an id may stand between a name and its role.
    lines = [row for row in table.rows if len(row.filled) == 1 and looks_like_name(clean(row.filled[0]))]
    names = [at for at, row in enumerate(lines) if not _could_be_role(row)]
    below, above = (
        [(lines[at], lines[at + step]) for at in names if _has_role_at(lines, at + step)] for step in (1, -1)
    )
    pairs = max(below, above, key=lambda pairs: sum(_is_role(role.filled[0]) for _name, role in pairs))
    roles = [role.filled[0] for _name, role in pairs]
    if len(pairs) < max(0.8 * len(names), 2) or share(_is_role, roles) <= 0.5:
        return
    taken = {id(role) for _name, role in pairs}
    for name, role in pairs:
        if not is_student_role(role.filled[0]):
            table.left_out.append((name, why_not_a_student(role.filled[0])))
            taken.add(id(name))
    table.rows = [row for row in table.rows if id(row) not in taken]


def _is_role(text: str) -> bool:
    """ "Students" is not one: it heads a part of the list."""
    is_known = (is_student_role(text) and " " not in text) or names_an_adult_role(text)
    return is_known and len(text) > 1 and not text.lower().endswith(("s", ":"))


def _could_be_role(row: Row) -> bool:
    return _is_role(row.filled[0]) or is_label(row.filled[0])


def _has_role_at(lines: list[Row], at: int) -> bool:
    return 0 <= at < len(lines) and _could_be_role(lines[at])
