"""Whole class lists as schools keep them: see class_lists.txt."""

from pathlib import Path

import pytest

from classroom.rosters.reading import RosterRow, read_roster
from decks.reading import Unreadable
from tests.decks.reading.test_school_lists import load
from tests.decks.reading.workbooks import xls, xlsx

LISTS = load(Path(__file__).with_name("class_lists.txt"))
LENA, OMAR = RosterRow("Lena", "Fisk"), RosterRow("Omar", "Haddad")


@pytest.mark.parametrize("name", LISTS)
def test_the_students_of_a_class_list(name):
    _kind, text, [students] = LISTS[name]
    read = [f"{one.first}/{one.last}" + (one.id and f" #{one.id}") for one in read_roster(text).items]
    assert sorted(read) == sorted(students)


@pytest.mark.parametrize(
    "lines",
    [
        "Lena Fisk|Student|Pat Walsh|Teacher|Omar Haddad|Student",
        "Lena Fisk|Pupil|Omar Haddad|Pupil|Pat Walsh|Office Staff",
        "Student|Lena Fisk|Teacher|Pat Walsh|Student|Omar Haddad",
        "Room 4|Teacher|Pat Walsh|Student|Lena Fisk|Student|Omar Haddad",
        "Pat Walsh|Teacher|Lena Fisk|Omar Haddad",
        "Lena Fisk|Omar Haddad||Pat Walsh|Class teacher",
    ],
)
def test_a_role_on_its_own_line_keeps_the_teacher_out(lines):
    reading = read_roster(lines.replace("|", "\n"))
    assert reading.items == [LENA, OMAR]
    assert "Pat Walsh" in [row.text for row in reading.skipped]


@pytest.mark.parametrize(
    ("rows", "hidden"),
    [
        (
            [["Year 4"], [], ["Surname", "Forename"], ["Park", "Zoe"], ["Fisk", "Lena"], ["Haddad", "Omar"]],
            [4],
        ),
        ([["Lena Fisk"], ["Zoe Park"], ["Gus Reed"], ["Omar Haddad"]], [2, 3]),
        ([["Pupil", "Reg"], ["Fisk, Lena", "4H"], ["Haddad, Omar", "4H"], ["Park, Zoe", "5B"]], [4]),
    ],
)
def test_hidden_rows_stay_out_wherever_they_are(rows, hidden):
    def hide(book):
        for line in hidden:
            book.active.row_dimensions[line].hidden = True

    assert read_roster(xlsx({"Class": rows}, hide)).items == [LENA, OMAR]


@pytest.mark.parametrize(
    "rows",
    [
        [["Class 4H"], ["Adno", "Surname", "Forename"], [(417, "000000"), "Fisk", "Lena"]],
        [["Student Name", "Student Number", "Grade"], ["Fisk, Lena", "000417", 4]],
        [[], ["", "FIRST NAME", "LAST NAME", "ID"], ["", "Lena", "Fisk", (417, "000000")]],
    ],
)
def test_old_workbooks(rows):
    assert read_roster(xls({"Report": rows})).items == [RosterRow("Lena", "Fisk", "000417")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The children will be tested on these words on Friday morning.\n" * 4000, "too much text"),
        (("Lena Fisk\t" * 101 + "\n") * 100, "columns: the limit is 100"),
        ("Lena " * 100_001, "line is too long"),
    ],
    ids=["prose", "wide", "one line"],
)
def test_what_is_no_class_list_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_roster(text)


def test_confirming_the_columns_of_a_list_that_was_split_changes_nothing():
    text = "a;a\n\ta"
    guess = read_roster(text)
    assert guess.columns
    assert read_roster(text, [column.role for column in guess.columns]).items == guess.items
