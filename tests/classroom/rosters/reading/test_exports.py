"""Rosters as school systems export them. Every student here is a sample."""

from datetime import date

import pytest

from classroom.rosters.reading import RosterRow, read_roster
from decks.reading import Unreadable
from tests.decks.reading.workbooks import ods, ods_cell, ods_row, xlsx

TODAY = date(2026, 9, 14)
CLASS = [RosterRow("Zoë", "O'Brien", "00417"), RosterRow("Mateo", "de la Cruz", "00418")]
# Each is (headings, a student's row, rows to be skipped).
EXPORTS = {
    "Canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (88)",
        '"{last}, {first}",7{id},{id},u{id},4B,9',
        [",,,,,Manual Posting", "    Points Possible,,,,,10", '"Student, Test",99,,abc,4B,'],
    ),
    "Canvas SIS": (
        "user_id,integration_id,login_id,password,first_name,last_name,full_name,sortable_name,status",
        '{id},,u{id},Sesame,{first},{last},{first} {last},"{last}, {first}",active',
        ['9,,u9,Sesame,Leo,Fox,Leo Fox,"Fox, Leo",deleted'],
    ),
    "Moodle grades": (
        '"First name",Surname,"ID number",Institution,Department,"Email address","Course total"',
        "{first},{last},{id},,,a@example.org,56.00",
        ["Overall average,,,,,,56.00"],
    ),
    "Moodle users": (
        "id,username,password,firstname,lastname,idnumber,role1,suspended",
        "5{id},u{id},Sesame,{first},{last},{id},student,0",
        ["1,pw,Sesame,Pat,Walsh,1,editingteacher,0", "2,lf,Sesame,Leo,Fox,2,student,1"],
    ),
    "OneRoster": (
        "sourcedId,status,enabledUser,role,username,givenName,familyName,identifier,password",
        "{id},,true,student,u,{first},{last},x{id},Sesame",
        ["1,,true,guardian,u,Pat,Walsh,,Sesame", "2,,false,student,u,Leo,Fox,,Sesame"],
    ),
    "Clever": (
        "School_id,Student_id,Student_number,State_id,Last_name,Middle_name,First_name,DOB,Contact_type,"
        "Contact_name,Username,Password",
        "10,{id},8{id},9{id},{last},Lee,{first},04/12/2016,guardian,Pat Walsh,u,Sesame",
        [],
    ),
    "Microsoft SDS": (
        "SIS ID,School SIS ID,First Name,Last Name,Username,Password,Student Number,Status,Birthdate",
        "{id},10,{first},{last},u,Sesame,8{id},Active,4/12/2016",
        ["9,10,Leo,Fox,u,Sesame,9,Inactive,4/12/2016"],
    ),
    "PowerSchool": (
        "ID\tLastFirst\tStudent_Number\tEnroll_Status\tDOB\tExitDate\tStudent_Web_Password",
        "5{id}\t{last}, {first}\t{id}\t0\t04/12/2016\t06/10/2027\tSesame",
        ["9\tFox, Leo\t9\t2\t04/12/2016\t\tSesame"],
    ),
    "PowerSchool with table names": (
        "STUDENTS.Last_Name,STUDENTS.First_Name,[1]Student_Number",
        "{last},{first},{id}",
        [],
    ),
    "SIMS": (
        "Legal Surname,Forename,Reg,Reg Tutor,Adno,UPN,Date of birth,Date of leaving",
        "{last},{first},4B,Mrs P Walsh,{id},A{id},12 April 2016,",
        ["Fox,Leo,4B,Mrs P Walsh,9,A9,12 April 2016,18 July 2025", "Total: 2,,,,,,,"],
    ),
    "SIMS register": ("Surname Forename,Gender,Admission No.", "{last} {first},F,{id}", []),
    "Arbor": (
        "Arbor Student ID,Legal First Name,Legal Last Name,Year group(s),Date of Birth,Leaving Date",
        "{id},{first},{last},Year 4,12 Apr 2016,",
        ["9,Leo,Fox,Year 4,12 Apr 2016,18 Jul 2025"],
    ),
    "Kolibri": (
        "Database ID (UUID),Username (USERNAME),Password (PASSWORD),Full name (FULL_NAME),"
        "User type (USER_TYPE),Identifier (IDENTIFIER),Birth year (BIRTH_YEAR)",
        "f{id},u,Sesame,{first} {last},LEARNER,{id},2016",
        ["f1,u,Sesame,Pat Walsh,CLASS_COACH,,2016", "f2,u,Sesame,Sam Bell,ADMIN,,2016"],
    ),
    "Kolibri in Spanish": (
        "Contraseña (PASSWORD),Nombre (FULL_NAME),Tipo de usuario (USER_TYPE),Identificador (IDENTIFIER)",
        "Sesame,{first} {last},LEARNER,{id}",
        ["Sesame,Pat Walsh,FACILITY_COACH,"],
    ),
    "Google Workspace": (
        "First Name [Required],Last Name [Required],Password [Required],Employee ID",
        "{first},{last},Sesame,{id}",
        [],
    ),
    "German": ("Name;Vorname;ID;Geburtsdatum", "{last};{first};{id};12.04.2016", []),
    "zeros guarded": ("Name,Student #", '{first} {last},="{id}"', []),
    "no headings": ("", "{id},{first},{last},Sesame,12/04/2016", []),
}


def export(name):
    headings, row, others = EXPORTS[name]
    students = [row.format(first=s.first, last=s.last, id=s.id) for s in CLASS]
    return "\r\n".join([headings, *others, *students]).encode()


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_gives_its_students_and_shows_no_secrets(name):
    reading = read_roster(export(name), today=TODAY)
    assert reading.items == CLASS
    assert len([row for row in reading.skipped if "column" not in row.reason]) == len(EXPORTS[name][2])
    assert "Sesame" not in repr(reading)
    assert "2016" not in repr(reading)


def test_google_classroom_skips_its_date_and_points_rows():
    text = "Surname,First name,Email address,Quiz\nDate,,,1 Sep\nPoints,,,10\nClass average,,,8\nSmith,Ava,,8"
    reading = read_roster(text)
    assert reading.items == [RosterRow("Ava", "Smith")]
    assert [row.text for row in reading.skipped] == ["Date", "Points", "Class average"]


def test_a_file_of_teachers_is_refused():
    with pytest.raises(Unreadable, match="adult"):
        read_roster("School_id,Teacher_id,First_name,Last_name\n10,1,Pat,Walsh\n10,2,Sam,Bell")


@pytest.mark.parametrize(("day", "kept"), [("03/10/2026", 2), ("03/04/2026", 1), ("1900-01-01", 2)])
def test_a_leaving_date_must_be_past_whichever_way_it_is_read(day, kept):
    assert len(read_roster(f"Name,Exit date\nAva Smith,\nLeo Fox,{day}", today=TODAY).items) == kept


def test_a_password_column_cannot_be_picked():
    with pytest.raises(Unreadable, match="never imported") as refusal:
        read_roster("Name,Password\nAva Smith,Sesame", ["name", "id"])
    assert "Sesame" not in repr(refusal.value.columns)


def test_a_refusal_offers_the_columns():
    text = "Username,Kind,Password\nu1,Ava Smith,Sesame"
    with pytest.raises(Unreadable, match="names") as refusal:
        read_roster(text)
    assert [column.samples for column in refusal.value.columns] == [("•••",), ("Ava Smith",), ("•••",)]
    assert read_roster(text, ["id", "name", ""]).items == [RosterRow("Ava", "Smith", "u1")]


def test_a_row_that_slipped_a_column_shows_no_secret():
    reading = read_roster("First name,Last name,Password\nAva,Smith,x\n12/04/2016,tiger123")
    assert reading.items == [RosterRow("Ava", "Smith")]
    assert "2016" not in repr(reading)
    assert "tiger" not in repr(reading)


def test_ids_that_a_spreadsheet_rounded_are_left_out():
    reading = read_roster("Name,ID\nAva Smith,1.23457E+12\nLeo Fox,417.0")
    assert [student.id for student in reading.items] == ["", "417"]
    assert "rounded" in reading.notes[0]


def test_a_repeated_id():
    reading = read_roster("Name,ID\nAva Smith,1\nAva Smith,1\nLeo Fox,1")
    assert reading.items == [RosterRow("Ava", "Smith", "1"), RosterRow("Leo", "Fox")]
    assert [row.reason for row in reading.skipped] == ["This repeats line 2."]
    assert "same ID" in reading.notes[0]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        ("00417", "@", "00417"),
        (417, "00000", "00417"),
        (417.0, "General", "417"),
        (417, "0.00", "417"),
        (417, '"S"00\\-000', "S00-417"),
        (1234567890123, "General", "1234567890123"),
    ],
)
def test_xlsx_ids(value, number_format, shown):
    def set_format(book):
        book.active["B2"].number_format = number_format

    data = xlsx({"4B": [["Name", "ID"], ["Ava Smith", value]]}, set_format)
    assert read_roster(data).items == [RosterRow("Ava", "Smith", shown)]


def test_an_xlsx_birth_date_is_never_taken_for_an_id():
    data = xlsx({"4B": [["Ava", "Smith", date(2016, 4, 12)], ["Leo", "Fox", date(2016, 5, 1)]]})
    assert read_roster(data).items == [RosterRow("Ava", "Smith"), RosterRow("Leo", "Fox")]


@pytest.mark.parametrize(("displayed", "shown"), [("00417", "00417"), ("417.00", "417")])
def test_ods_ids(displayed, shown):
    number = ods_cell(displayed, 'office:value-type="float" office:value="417"')
    assert read_roster(ods(ods_row("Name", "ID"), ods_row("Ava Smith", number))).items[0].id == shown
