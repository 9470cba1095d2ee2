"""However a list is laid out, and however it is misread, no name in it goes nowhere."""

import os
import random

import pytest

from classroom.rosters.reading import read_roster
from classroom.rosters.reading.questions import QUESTION_KEYS
from decks.reading import Unreadable
from tests.decks.reading.workbooks import xlsx

FIRSTS = ["Nora", "Rose", "Chidubem", "Hunter", "Tiger", "Zoë", "Mateo", "Oluwaseun", "Leah", "Yusuf", "Finn"]
LASTS = ["Quill", "Okoro", "Brown", "O'Brien", "Wrona", "James", "Child", "Badger", "Nguyen", "Page", "Demir"]
LABELS = ["Boys", "Table 1", "Red Foxes", "Teachers", "Class 4B", "Absent:", "Please sign and return this."]
HEADINGS = [
    "Name",
    "Students",
    "Name\tPartner",
    "Name\tName",
    "Name\tRole",
    "Group\tName",
    "First name\tSurname",
]
FORMS = ["{} {}", "{} {}", "{1}, {0}", "Mrs {} {}", "{} {} (new)", "{} {} (teacher)", "• {} {}"]
JOINTS = ["\t", ", ", ",", "; ", "    ", " and ", " - ", " ", " | "]
STARTS = ["", "", "", "", "Group A: ", "Teacher: ", "Class: ", "3. ", "Red\t"]


def sample_list(chance):
    """The text, and the names in it. No first or last name is used twice."""
    people = list(zip(chance.sample(FIRSTS, 11), chance.sample(LASTS, 11), strict=True))[
        : chance.randint(3, 11)
    ]
    form, joint, most = chance.choice(FORMS), chance.choice(JOINTS), chance.randint(1, 4)
    lines = [chance.choice(HEADINGS)] if chance.random() < 0.3 else []
    waiting = people[:]
    while waiting:
        if chance.random() < 0.2:
            lines.append(chance.choice([*LABELS, ""]))
        count = most if chance.random() < 0.8 else 1
        forms = [form if chance.random() < 0.9 else chance.choice(FORMS) for _ in range(count)]
        cells = [own.format(*person) for own, person in zip(forms, waiting, strict=False)]
        lines.append(chance.choice(STARTS) + joint.join(cells))
        waiting = waiting[count:]
    return "\n".join(lines), [name for person in people for name in person]


def as_workbook(text, chance):
    def hide_a_row(book):
        book.active.row_dimensions[chance.randint(2, 6)].hidden = True

    return xlsx({"A": [line.split("\t") for line in text.split("\n")]}, hide_a_row)


@pytest.mark.parametrize("seed", range(4))
def test_every_name_becomes_a_student_or_is_listed_as_left_out(seed):
    chance = random.Random(seed)
    examples, read = int(os.environ.get("READER_EXAMPLES", 100)), 0
    for _ in range(examples):
        text, names = sample_list(chance)
        source = as_workbook(text, chance) if chance.random() < 0.1 else text
        try:
            reading = read_roster(
                source, answers={key: chance.choice(["", "yes", "no"]) for key in QUESTION_KEYS}
            )
        except Unreadable:
            continue
        read += 1
        shown = [f"{student.first} {student.last}" for student in reading.items]
        shown += [f"{row.text} {row.reason}" for row in reading.skipped]
        assert [name for name in names if name not in " ".join(shown)] == [], text
    assert read > examples * 0.7
