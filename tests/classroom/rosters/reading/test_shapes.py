"""One sample class in the shapes that schools keep it in, pasted and in every kind of file."""

import pytest

from classroom.rosters.reading import read_roster
from tests.decks.reading.documents import across, docx, down, pdf
from tests.decks.reading.workbooks import ods, ods_row, xls, xlsx

FULL = ["Amara Nwosu", "Finn Marsh", "Rose Baker", "Tomasz Wrona", "Leah Stone", "Yusuf Demir"]
FIRST = [name.split()[0] for name in FULL]
LAST = [name.split()[1] for name in FULL]
A, B, C, D, E, F = FULL
PAIRS = [name.split() for name in FULL]


def lines(*parts):
    return "\n".join(parts)


def names(reading):
    return sorted(f"{student.first}|{student.last}" for student in reading.items)


def expected(class_names):
    return sorted("|".join(name.partition(" ")[::2]) for name in class_names)


FULL_NAMES = {
    "boys and girls": lines("Girls", A, C, E, "Boys", B, D, F),
    "groups named for animals": lines("Red Foxes", A, B, C, "Barn Owls", D, E, F),
    "groups with blank lines": lines("Sycamore", A, B, C, "", "Morning Reading", D, E, F),
    "a letterhead": lines("Oakfield Primary", "Autumn 2026", "Mrs Walsh", "", *FULL, "", "6 children"),
    "a title that is no word": lines("Gryffindor", "", *FULL),
    "an instruction": lines(*FULL, "Please return to the office by Friday."),
    "facts": lines("School: Oakfield", "Class: Robins", "Teacher: Pat Walsh", "Date: 4 Sep 2026", *FULL),
    "an email": lines("Hi Pat,", "", "Here is your class for next year:", "", *FULL, "", "Many thanks"),
    "labels before names": lines(f"Table 1: {A}, {B}, {C}", f"Table 2: {D}, {E}", f"Table 3: {F}"),
    "labels and dashes": lines(f"Red group - {A}, {B} and {C}", f"Blue group - {D}, {E} and {F}."),
    "a People page": lines("Teachers", "Pat Walsh", "Sam Bell", "Students", "6 students", *FULL),
    "staff at the foot": lines(*FULL, "", "Support staff", "Pat Walsh", "Sam Bell"),
    "remarks": lines(
        f"{A} (new)", f"{B} - nut allergy", f"{C} (EAL)", f"{D} 4B", f"{E}*", F, "Leo Fox (left)"
    ),
    "adults by remark": lines("Pat Walsh - Teacher", "Sam Bell (librarian)", "Jo Hart, TA", *FULL),
    "stars and markup": lines(f"{A} ⭐", f"{B} ✓", f"<b>{C}</b>", D, E, F),
    "partners": lines(f"{A} & {B}", f"{C} and {D}", f"{E} / {F}"),
    "columns of spaces": lines(f"{A}      {D}", f"{B}       {E}", f"{C}       {F}"),
    "columns of one space": lines(f"{A} {B}", f"{C} {E}", f"{D} {F}"),
    "numbered in two columns": lines(f"1. {A} 4. {D}", f"2. {B} 5. {E}", f"3. {C} 6. {F}"),
    "commas in pairs": lines(f"{A}, {D}", f"{B}, {E}", f"{C}, {F}"),
    "wrapped inside a name": lines(f"{A}, {B}, {C}, Tomasz", f"Wrona, {E}, {F}"),
    "surname first with no comma": lines(*(f"{last} {first}" for first, last in PAIRS)),
    "first name first with a comma": lines(*(f"{first}, {last}" for first, last in PAIRS)),
    "a PDF in two columns": pdf(["Class 4B", *down(FULL[:4], FULL[4:])]),
    "a PDF of two pages": pdf(
        *([*half, (20, 287, "Oakfield"), (170, 287, "1")] for half in (FULL[:3], FULL[3:]))
    ),
    "Word, a list in each box": docx("Room 12", [["Red", "Blue"], [lines(A, B, C), lines(D, E, F)]]),
    "Word, a group in each row": docx([["Otters", lines(A, B, C)], ["Badgers", lines(D, E, F)]]),
    "a list in one cell": xlsx(
        {"A": [["Group", "Students"], ["Red", f"{A}, {B}"], ["Blue", lines(C, D, E, F)]]}
    ),
}
TABLES = {
    "side by side": [[A, D], [B, E], [C, F]],
    "a seating plan": [["Front of the room"], [A, B, "", C], [D, "", E, F]],
    "groups over columns": [["Red", "Green", "Blue"], [A, B, C], [D, E, F]],
    "groups before rows": [["Table 1", A, B, C], ["Table 2", D, E, F]],
    "numbered side by side": [["1", A, "4", D], ["2", B, "5", E], ["3", C, "6", F]],
    "halves side by side": [[*PAIRS[at], *PAIRS[at + 3]] for at in range(3)],
    "headings twice": [
        ["First", "Last", "First", "Last"],
        *([*PAIRS[at], *PAIRS[at + 3]] for at in range(3)),
    ],
    "one heading for two lists": [["Names"], [A, D], [B, E], [C, F]],
    "surnames first": [[last, first] for first, last in PAIRS],
    "middle names": [[first, "Marie", last] for first, last in PAIRS],
    "a group first": [[group, name] for group, name in zip(["Oak", "Elm"] * 3, FULL, strict=True)],
    "parents beside": [[name, f"Helen {last}"] for name, last in zip(FULL, LAST, strict=True)],
    "the teacher beside": [[name, "Pat Walsh"] for name in FULL],
    "headings of its own": [["Who", "Reading level"], *([name, "12"] for name in FULL)],
    "roles with no heading": [["Pat Walsh", "Caretaker"], *([name, "Pupil"] for name in FULL)],
    "a register": [
        ["Year 4 register"],
        ["No.", "Name", "Mon"],
        ["", "Girls"],
        *([str(n), name, "/"] for n, name in enumerate(FULL, 1)),
    ],
    "preferred names": [
        ["Legal First Name", "Preferred First Name", "Last Name"],
        ["Finlay", "Finn", "Marsh"],
        *([first, "", last] for first, last in PAIRS if first != "Finn"),
    ],
}
FORMATS = {
    "paste": lambda rows: lines(*map("\t".join, rows)),
    "csv": lambda rows: lines(*map(",".join, rows)).encode(),
    "xlsx": lambda rows: xlsx({"4B": rows}),
    "ods": lambda rows: ods(*(ods_row(*row) for row in rows)),
    "docx": docx,
}
# Each of these starts a process, so they try only some of the tables.
SLOW_FORMATS = {
    "xls": lambda rows: xls({"4B": rows}),
    "ruled pdf": lambda rows: pdf([rows]),
    "unruled pdf": lambda rows: pdf(across(rows)),
}
FIRST_NAMES = {
    "wrapped": "Amara, Finn, Rose, Tomasz,\nLeah, Yusuf",
    "wrapped evenly": "Amara, Finn, Rose,\nTomasz, Leah, Yusuf",
    "in a grid": "Amara\tFinn\tRose\nTomasz\tLeah\tYusuf",
    "in pairs": "Amara\tFinn\nRose\tTomasz\nLeah\tYusuf",
    "with spaces": " ".join(FIRST),
    "in a sentence": "Amara, Finn, Rose, Tomasz, Leah and Yusuf.",
    "under colours": "Red\nAmara\nFinn\nRose\nGreen\nTomasz\nLeah\nYusuf",
    "after labels": "Girls: Amara, Rose, Leah\nBoys: Finn, Tomasz, Yusuf",
    "under a plural": lines("Kingfishers", *FIRST),
}


@pytest.mark.parametrize("shape", FULL_NAMES)
def test_full_names(shape):
    assert names(read_roster(FULL_NAMES[shape])) == expected(FULL)


@pytest.mark.parametrize("shape", FIRST_NAMES)
def test_first_names(shape):
    assert names(read_roster(FIRST_NAMES[shape])) == expected(FIRST)


@pytest.mark.parametrize("file_format", FORMATS)
@pytest.mark.parametrize("shape", TABLES)
def test_tables(shape, file_format):
    assert names(read_roster(FORMATS[file_format](TABLES[shape]))) == expected(FULL)


@pytest.mark.parametrize("file_format", SLOW_FORMATS)
@pytest.mark.parametrize("shape", ["numbered side by side", "preferred names"])
def test_tables_in_slow_formats(shape, file_format):
    assert names(read_roster(SLOW_FORMATS[file_format](TABLES[shape]))) == expected(FULL)


@pytest.mark.parametrize(
    "class_names",
    [
        ["Summer Hill", "Hunter Green", "Hope Church", "Tiger Woods", "Will Page", "Ava Nurse", "Leo Parent"],
        ["Summer", "River", "Hope", "Chase", "Okoro", "Miles"],
        ["Red Panda", "Blue Whale", "Snow Leopard", "Sea Otter"],
        ["Smith", "Patel", "Brown", "Okoro"],
        ["Nora Quill", "Suharti", "T.J. Lund", "J. Okoro", "Wei Li", "Anna List"],
        ["Dami James", "Chidubem Thomas", "Oluwaseun George"],
    ],
)
def test_names_that_are_also_words_or_look_odd_are_students(class_names):
    reading = read_roster(lines(*class_names))
    assert (names(reading), reading.choices) == (expected(class_names), [])


def test_lists_side_by_side_may_mix_full_names_and_first_names():
    reading = read_roster(f"{A}\t{B}\n{C}\tLeah\n{E}\tYusuf")
    assert names(reading) == expected([A, B, C, "Leah", E, "Yusuf"])


def test_ids_stay_with_their_students_side_by_side():
    reading = read_roster(f"{A}\t00417\t{B}\t00418\n{C}\t00419\t{D}\t00420")
    assert [student.id for student in reading.items] == ["00417", "00418", "00419", "00420"]


@pytest.mark.parametrize(
    ("text", "guess", "other"),
    [
        ("Amara\tFinn\nRose\tLeah", ["Amara|", "Finn|", "Leah|", "Rose|"], ["Amara|Finn", "Rose|Leah"]),
        (f"{A}\t{B}\n{C}\t{D}", expected([A, B, C, D]), expected([A, C])),
        ("Okoro\tDami\nWrona\tTomasz", ["Okoro|Dami", "Wrona|Tomasz"], ["Dami|Okoro", "Tomasz|Wrona"]),
        ("Marsh Finn\nStone Leah", ["Marsh|Finn", "Stone|Leah"], ["Finn|Marsh", "Leah|Stone"]),
    ],
)
def test_a_fair_second_reading_is_noted_and_one_switch_away(text, guess, other):
    reading = read_roster(text)
    assert names(reading) == guess
    choice = reading.choices[-1]
    switched = read_roster(text, answers={choice.key: choice.other})
    assert names(switched) == other
    [back] = [own for own in switched.choices if own.key == choice.key]
    assert names(read_roster(text, answers={back.key: back.other})) == guess


def test_each_other_sheet_is_one_switch_away():
    data = xlsx({"4A": [["Name"], [A]], "4B": [["Name"], [B]], "4C": [["Name"], [C]]})
    assert [choice.other for choice in read_roster(data).choices] == ["4B", "4C"]
    assert names(read_roster(data, answers={"sheet": "4C"})) == expected([C])


def test_columns_that_are_named_overrule_the_guess_of_side_by_side():
    assert names(read_roster(f"{A}\t{B}\n{C}\t{D}", ["name", ""])) == expected([A, C])


@pytest.mark.parametrize(
    ("heading", "student", "others"),
    [
        ("role", "student", ["aide", "guardian", "proctor", "relative", "siteAdministrator"]),
        ("Role", "Student", ["officeStaff", "speechTherapist", "alumni", "other", "Student Teacher"]),
        ("role", "StudentEnrollment", ["TaEnrollment", "ObserverEnrollment", "StudentViewEnrollment"]),
        ("Roles", "Student", ["Non-editing teacher", "No roles", "Student, Manager", "Guest"]),
        ("Role", "Ｓｔｕｄｅｎｔ", ["Teacher"]),
        ("role1", "5", ["3", "4"]),
        ("Role", "MEMBER", ["OWNER", "MANAGER"]),
        ("Org Unit Path [Required]", "/Students/Year 4", ["/Staff", "/Governors"]),
        ("Position", "Year 4 pupil", ["Cook", "Student Support Officer"]),
        ("Category", "Pupil", ["Governor"]),
        ("Role", "", ["Teacher", "Librarian", "Caretaker"]),
        ("Role", "Line leader", []),
        ("Enrollment type", "Full time", []),
    ],
)
def test_only_students_roles_come_in(heading, student, others):
    reading = read_roster(lines(f"Name\t{heading}", f"{A}\t{student}", *(f"{B}\t{role}" for role in others)))
    assert names(reading) == expected([A])
    assert len(reading.skipped) == len(others)
    assert all(role in row.reason for role, row in zip(others, reading.skipped, strict=True))
