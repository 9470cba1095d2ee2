"""Tells students from other people, by their role or their title."""

import re
from collections.abc import Iterator

from classroom.rosters.reading.headings import find
from classroom.rosters.reading.name_words import share, words_of
from decks.reading.cells import excerpt
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _
from decks.translation import gettext_noop

ADULT = gettext_noop("This is an adult, not a student.")

# Google Groups calls a student a member. Canvas writes StudentEnrollment.
_STUDENT_ROLE = re.compile(
    r"(?:^| )(?:student|pupil|learner|child|children|scholar|estudiante|alumn[oa]|alun[oa]|eleve|etudiante?"
    r"|schuler(?:in)?|leerling)s?(?: enrol+ment| user| account)?$|^(?:member|s|stu)$"
)
# Moodle's own numbers for its roles: 1 to 4 are staff.
_STUDENT_CODE = "5"
_ADULT_ROLE = re.compile(
    r"\b(?:\w*teacher|coach|\w*admin\w*|staff|parent|guardian|relative|aide|proctor|instructor|observer|designer"
    r"|manager|principal|assistant|faculty|tutor|counsel+or|superuser|substitute|ta|lsa|hlta|librarian"
    r"|professor|lecturer|nurse|therapist|para(?:professional)?|volunteer|helper|carer|mother|father|adult|owner"
    r"|secretary|senco|advis[eo]r|coordinator)(?:e?s)?\b"
)
_BESIDE_A_ROLE = "and class co form head homeroom lead name school student supply support teaching"
_ADULT_NAME = re.compile(r"(?:mrs?|ms|miss|mx|dr|prof|sra?|mme|coach)(?:\. ?| )\w", re.IGNORECASE)


def _spelled_out(role: str) -> str:
    """ "CLASS_COACH" and "classCoach" are "class coach"."""
    return " ".join(words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", role[:200])))


def has_adult_title(name: str) -> bool:
    return _ADULT_NAME.match(name) is not None


def names_an_adult_role(text: str) -> bool:
    """Whether the text is a role and no more: "Teachers" and "Class teacher" are, and "Ava Nurse" is not."""
    rest, roles = _ADULT_ROLE.subn("", _spelled_out(text))
    return roles > 0 and set(rest.split()) <= set(_BESIDE_A_ROLE.split())


def is_student_role(role: str) -> bool:
    """A person may have several, as in Moodle's "Student, Manager" or Google's "/Students/Year 4"."""
    parts = [_spelled_out(part) for part in re.split(r"[,;/|()]| - ", role[:200])]
    if any(_ADULT_ROLE.search(part) or part.startswith(("former ", "test ")) for part in parts):
        return False
    return any(map(_STUDENT_ROLE.search, parts))


def why_not_a_student(role: str) -> str:
    if _ADULT_ROLE.search(_spelled_out(role)):
        return _("This is an adult, not a student: the role is “%(role)s”.") % {"role": excerpt(role)}
    return _("The role is “%(role)s”, not student.") % {"role": excerpt(role)}


class RoleColumns:
    """Where a column calls anyone a student, it lets in nobody else, whatever their role is called."""

    def __init__(self, table: Table) -> None:
        headed = find(table.headings, "role")
        self._allowed: dict[int, set[str]] = {}
        for at in [*headed, *(at for at in _columns_of_roles(table) if at not in headed)]:
            values = table.values(at, most=len(table.rows))
            roles = set(values)
            students = set(filter(is_student_role, roles))
            adults = {role for role in roles if _ADULT_ROLE.search(_spelled_out(role))}
            if _STUDENT_CODE in roles and "role" in table.heading(at).lower():
                students.add(_STUDENT_CODE)
            # With no student in it and few adults, the column holds something else, such as classroom jobs.
            is_of_people = students or share(adults.__contains__, values) > 0.5
            self._allowed[at] = students if is_of_people else roles - adults

    def reason_to_skip(self, row: Row) -> str | None:
        for at, allowed in self._allowed.items():
            if (role := row.cell(at)) and role not in allowed:
                return why_not_a_student(role)
        return None


def _columns_of_roles(table: Table) -> Iterator[int]:
    """Columns that are known by what they hold, as they have no heading or an unusual one."""
    width = table.width
    most = 50 if width < 100 else 5
    for at in range(1, width):
        values = table.values(at, most=most)
        spelled = [value for value in values if len(value) > 3 and value.lower() not in ("child", "member")]
        if share(lambda value: " " not in value and is_student_role(value), spelled) >= 0.4:
            yield at
