"""Works out who on a list is already in the class: by id, else by name, else by asking."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from classroom.rosters.models import Student
from classroom.rosters.names import name_key
from classroom.rosters.reading import RosterRow
from decks.text import without_accents

SOMEONE_NEW = "new"
# Out of 100. One slip in a name of five letters scores this.
NEAR = 80


@dataclass
class Line:
    """A row of the list, with what the teacher has said about it and what would become of it."""

    row: RosterRow
    wanted: bool = True
    # SOMEONE_NEW, or the id of the student that the teacher says this is.
    answer: str = ""
    student: Student | None = None
    lookalike: Student | None = None
    clashes: bool = False

    @property
    def key(self) -> str:
        return name_key(self.row.first, self.row.last)

    @property
    def undecided(self) -> bool:
        return self.lookalike is not None and self.student is None and self.answer != SOMEONE_NEW

    @property
    def needs_teacher(self) -> bool:
        return self.wanted and (self.undecided or self.clashes or not self.row.first)

    @property
    def renames(self) -> bool:
        return self.student is not None and _key(self.student) != self.key


@dataclass
class Plan:
    lines: list[Line]
    # In the class but not on the list. They stay.
    unlisted: list[Student]

    @property
    def wanted(self) -> list[Line]:
        return [line for line in self.lines if line.wanted]

    @property
    def ready(self) -> bool:
        return not any(line.needs_teacher for line in self.lines)


def match(lines: list[Line], students: Sequence[Student]) -> Plan:
    """`students` includes those who were removed, so that one who returns gets their history back."""
    free = sorted(students, key=lambda student: student.removed_at is not None)
    wanted = [line for line in lines if line.wanted]
    for is_same in (_same_id, _same_name):
        for line in wanted:
            if line.student is None and (found := next((s for s in free if is_same(line, s)), None)):
                line.student = found
                free.remove(found)
    _offer_lookalikes([line for line in wanted if line.student is None], free)

    listed = {line.lookalike if line.undecided else line.student for line in wanted}
    unlisted = [student for student in students if student not in listed and not student.removed_at]
    _mark_clashes(wanted, unlisted)
    return Plan(lines, unlisted)


def _same_id(line: Line, student: Student) -> bool:
    # A spreadsheet drops leading zeros when it saves.
    ours, theirs = line.row.id, student.external_id
    return bool(ours and theirs) and ours.lstrip("0").lower() == theirs.lstrip("0").lower()


def _same_name(line: Line, student: Student) -> bool:
    return line.key == _key(student) and not (line.row.id and student.external_id)


def _offer_lookalikes(lines: list[Line], free: list[Student]) -> None:
    """The likeliest pairs first, and each student to one line only."""
    forms = [_plain(student.first, student.last) for student in free]
    pairs = []
    for line in lines:
        ours = _plain(line.row.first, line.row.last)
        pairs += [(_likeness(ours, theirs), line, s) for s, theirs in zip(free, forms, strict=True)]
    offered = set()
    for likeness, line, student in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= NEAR and line.lookalike is None and student.pk not in offered:
            offered.add(student.pk)
            line.lookalike = student
            if line.answer == str(student.pk):
                line.student = student


def _likeness(ours: tuple[str, str], theirs: tuple[str, str]) -> float:
    """Spelt nearly alike or in another order; or a new last name; or a shorter form of the first."""
    spelling = fuzz.token_sort_ratio(" ".join(ours), " ".join(theirs))
    same_first = ours[0] == theirs[0]
    same_last = ours[1] == theirs[1] and len(ours[1]) > 1
    shortened = ours[0].startswith(theirs[0]) or theirs[0].startswith(ours[0])
    initial = ours[1].startswith(theirs[1]) or theirs[1].startswith(ours[1])
    if same_first or same_last or (shortened and initial):
        return max(spelling, NEAR + spelling / 100)
    return spelling


def _mark_clashes(lines: list[Line], unlisted: list[Student]) -> None:
    def count() -> Counter[str]:
        return Counter([line.key for line in lines] + [_key(student) for student in unlisted])

    # Namesakes whom the teacher has already told apart keep the names they were given.
    counts = count()
    for line in lines:
        if line.student and counts[line.key] > 1 and _same_id(line, line.student):
            line.row = RosterRow(line.student.first, line.student.last, line.row.id)
    counts = count()
    for line in lines:
        line.clashes = counts[line.key] > 1 and not line.undecided


def _key(student: Student) -> str:
    return name_key(student.first, student.last)


def _plain(first: str, last: str) -> tuple[str, str]:
    return without_accents(name_key(first)), without_accents(name_key(last))
