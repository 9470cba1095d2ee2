"""Class lists as teachers type or paste them. Every student here is a sample."""

import pytest

from classroom.rosters.reading import RosterRow, read_roster

CLASS = [RosterRow("Zoë", "O'Brien"), RosterRow("Mateo", "García"), RosterRow("Ava", "Smith")]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë O’Brien\nMateo\xa0García\n\nAva  Smith ",
        "O'Brien, Zoë\nGarcía, Mateo\nSmith, Ava",
        "O'Brien, Zoë\nGarcía,Mateo\nAva Smith",
        '"O\'Brien, Zoë"\n"García, Mateo"\n"Smith, Ava"',
        "Zoë,O'Brien\nMateo,García\nAva,Smith",
        "Zoë\tO'Brien\nMateo\tGarcía\nAva\tSmith",
        "Zoë; O'Brien\nMateo; García\nAva; Smith",
        "1,Zoë,O'Brien\n2,Mateo,García\n3,Ava,Smith",
        "1.\tZoë O'Brien\n2.\tMateo García\n3.\tAva Smith",
        "1 Zoë O'Brien\n2 Mateo García\n3 Ava Smith",
        "• O'Brien, Zoë\n• García, Mateo\n• Smith, Ava",
        "Zoë O'Brien, Mateo García, Ava Smith",
        "Zoë O'Brien, Mateo García and Ava Smith",
        "Zoë O'Brien, Mateo García,\nAva Smith",
        "Zoë O'Brien\tMateo García\nAva Smith",
        "O'Brien, Zoë; García, Mateo; Smith, Ava",
        "Zoë O'Brien <z@example.org>, Mateo García <m@example.org>, Ava Smith <a@example.org>",
        "Zoë O'Brien 12/04/2016\nMateo García - 1 May 2016\nAva Smith (password: Sesame)",
        "Zoë O'Brien,z@example.org\nMateo García,m@example.org\nAva Smith,a@example.org",
        "Zoë O'Brien, 4B\nMateo García, 4B\nAva Smith, 4B",
        "Zoë O'Brien\tOak\nMateo García\tOak\nAva Smith\tOak",
        "Zoë O'Brien\tzob\ttiger\nMateo García\tmga\tlion\nAva Smith\tasm\tbear",
        "Class 4B\nMrs Walsh\n\nZoë O'Brien\nMateo García\nAva Smith\nTotal: 3",
        "4B 2026-27\nZoë O'Brien\nMateo García\nAva Smith",
        "Teacher: Pat Walsh\nZoë O'Brien\nMateo García\nAva Smith",
        "Oak Class\n\nO'Brien, Zoë\nGarcía, Mateo\nSmith, Ava",
        "Name\nO'Brien, Zoë\nGarcía, Mateo\nSmith, Ava",
        "Students\nZoë O'Brien\nMateo García\nAva Smith",
        "Last, First\nO'Brien, Zoë\nGarcía, Mateo\nSmith, Ava",
        "Name (Last, First)\nO'Brien, Zoë\nGarcía, Mateo\nSmith, Ava",
        "Name,Class\nO'Brien, Zoë,4B\nGarcía, Mateo,4B\nSmith, Ava,4B",
        "Teacher,Pat Walsh\nRoom,12\n\n#,Student's name\n1,Zoë O'Brien\n2,Mateo García\n3,Ava Smith",
        "Class,Oak,Grade,4\nName\nZoë O'Brien\nMateo García\nAva Smith",
        "Name,Surname\nZoë,O'Brien\nMateo,García\nAva,Smith",
        "Name,Known as\nZoë O'Brien,Zo\nMateo García,\nAva Smith,",
    ],
)
def test_a_class_however_it_is_typed(text):
    assert read_roster(text).items == CLASS


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("Suharti", "Suharti", ""),
        ("Ava S.", "Ava", "S."),
        ("Mary Jane Smith-Bell", "Mary Jane", "Smith-Bell"),
        ("Lotte van der Berg", "Lotte", "van der Berg"),
        ("Ana De La Cruz", "Ana", "De La Cruz"),
        ("Nur binti Ahmad", "Nur", "binti Ahmad"),
        ("José Ortega y Gasset", "José", "Ortega y Gasset"),
        ("Van Nguyen", "Van", "Nguyen"),
        ("Sam Bell Jr.", "Sam", "Bell Jr."),
        ("Sam Bell, Jr.", "Sam", "Bell Jr."),
        ("Bell, Sam, Jr.", "Sam", "Bell Jr."),
        ("Bell, Jr., Sam", "Sam", "Bell Jr."),
        ("García López, Ana María", "Ana María", "García López"),
        ("SMITH Ava", "Ava", "SMITH"),
        ("DE LA CRUZ Ana", "Ana", "DE LA CRUZ"),
        ("AJ Smith", "AJ", "Smith"),
        ("Ava Child", "Ava", "Child"),
        ("Child, Ava", "Ava", "Child"),
        ("Ava,Last", "Ava", "Last"),
        ("Ava Null", "Ava", "Null"),
        ("Ava Mean", "Ava", "Mean"),
        ("王芳", "王芳", ""),
    ],
)
def test_names(name, first, last):
    assert read_roster(name).items == [RosterRow(first, last)]


@pytest.mark.parametrize(
    "text", ["Ava Smith (00417)", "00417 Ava Smith", "Smith, Ava, 00417", "Ava Smith,00417"]
)
def test_an_id_beside_a_name(text):
    assert read_roster(text).items == [RosterRow("Ava", "Smith", "00417")]


def test_two_students_of_one_name_are_both_kept():
    assert read_roster("Ava S\nava s\nAva S").items == [
        RosterRow("Ava", "S"),
        RosterRow("ava", "s"),
        RosterRow("Ava", "S"),
    ]


def test_a_guessed_order_is_noted_and_can_be_corrected():
    text = "Smith,Ava\nFox,Leo"
    assert "first name, then last" in read_roster(text).choices[0].note
    assert read_roster(text, ["last", "first"]).items == [RosterRow("Ava", "Smith"), RosterRow("Leo", "Fox")]


def test_long_names_and_ids_are_skipped_with_the_limit():
    reading = read_roster(f"First,Last,ID\n{'a' * 60},b,{'1' * 64}\n{'a' * 61},b,2\na,b,{'1' * 65}")
    assert len(reading.items) == 1
    assert ["at most 60" in reading.skipped[0].reason, "at most 64" in reading.skipped[1].reason] == [
        True
    ] * 2


@pytest.mark.parametrize("shape", ["Student {}", "Pupil {}", "Sample{} Student"])
def test_a_class_of_placeholder_names_is_no_list_of_titles(shape):
    names = [shape.format(letter) for letter in "ABC"]
    reading = read_roster("\n".join(["Class 4", *names]))
    assert [f"{row.first} {row.last}" for row in reading.items] == names
