import csv
import io
import re

import pytest

from classroom.progress.models import Activity
from tests.classroom.progress.helpers import MONDAY, post, report, spell, text_of
from tests.factories import StudentFactory

WORDS = ["night", "knight", "there", "their", "they're"]


@pytest.fixture
def scored(school_class, trio):
    """Ava has 4 of 5, Björn has no score, Cy has no id, and Di has one try."""
    ava, _bjorn, cy = trio
    for word in WORDS:
        spell(ava, word, "nite" if word == "night" else word, aid="tiles")
        spell(cy, word)
    spell(StudentFactory(school_class=school_class, first="Di", name="Di", external_id="9"), "night")


def rows_of(teacher, school_class, file, query=""):
    content = post(teacher, "export", school_class.pk, query=query, file=file).content
    return list(csv.reader(io.StringIO(content.decode("utf-8"))))


def test_canvas_gets_its_headings_and_never_a_schools_id_in_place_of_its_own(teacher, school_class, scored):
    assert rows_of(teacher, school_class, "canvas", "?end=2025-03-07") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Spelling 2025-03-07"],
        ["Points Possible", "", "", "", "", "100"],
        ["Sample, Ava", "", "007", "", school_class.name, "80"],
    ]


def test_moodle_gets_no_row_without_an_id_or_a_grade(teacher, school_class, scored):
    assert rows_of(teacher, school_class, "moodle", "?end=2025-03-07") == [
        ["ID number", "First name", "Last name", "Spelling 2025-03-07", "Feedback"],
        ["007", "Ava", "Sample", "80", "4 of 5; with letter tiles"],
    ]


def test_the_page_says_who_is_left_out_and_why(teacher, school_class, scored):
    page = text_of(report(teacher, "share", school_class.pk))
    for said in ("lack of an ID of their own: Cy Test", "no score: Björn Example", "words for a grade: Di"):
        assert said in page


@pytest.mark.parametrize("external_id", ["0", "007"])
def test_an_id_that_could_land_on_another_child_is_no_id(teacher, school_class, scored, trio, external_id):
    trio[2].external_id = external_id
    trio[2].save()
    assert "Cy" not in [row[1] for row in rows_of(teacher, school_class, "moodle")]


@pytest.mark.parametrize("title", ["Week 1 (88)", "Final Score", "Section"])
def test_no_title_is_taken_by_canvas_for_something_else(teacher, school_class, title):
    activity = Activity.objects.create(school_class=school_class, title=title, started_at=MONDAY)
    heading = rows_of(teacher, school_class, "canvas", f"?activity={activity.pk}")[0][-1]
    assert heading.lower() == f"{title.lower()} 2025-03-03"
    assert not re.search("Final Score", heading)
