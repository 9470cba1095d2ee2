import csv
import io

import pytest
from openpyxl import load_workbook

from classroom.accounts.models import AuditEntry
from classroom.progress.marks import change_mark
from classroom.progress.models import Mark
from classroom.progress.reports import sheets
from tests.classroom.progress.helpers import post, spell, text_of

FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", "#N/A"]


def rows_of(teacher, school_class, file, query=""):
    content = post(teacher, "export", school_class.pk, query=query, file=file).content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def workbook_of(teacher, school_class):
    return load_workbook(io.BytesIO(post(teacher, "export", school_class.pk, file="workbook").content))


def test_the_gradebook_keeps_ids_and_leaves_the_absent_blank(teacher, school_class, trio):
    spell(trio[0], "night")
    spell(trio[0], "knight", "nite")
    spell(trio[0], "knight", aid="retry")
    spell(trio[1], "night", aid="tiles")
    assert rows_of(teacher, school_class, "gradebook")[1:] == [
        ["007", "Sample", "Ava", "1", "2", "50", ""],
        ["0042", "Example", "Björn", "1", "1", "100", "with letter tiles"],
        ["", "Test", "Cy", "", "", "", ""],
    ]


def test_exports_say_whom_the_figure_is_from(teacher, school_class, trio):
    spell(trio[0], "night")
    *_, absent, everyone = rows_of(teacher, school_class, "students")
    assert everyone[-1] == "1 of 1, from 1 of 3 students"
    assert set(absent[1:]) == {""}
    book = workbook_of(teacher, school_class)
    assert book["Summary"]["B4"].value == "1 of 1, from 1 of 3 students"
    assert [row[:5] for row in book["Students"].values][1:3] == [
        ("Ava Sample", "007", 1, 1, 100),
        ("Björn Example", "0042", None, None, None),
    ]
    assert list(book["Words"].values)[1] == ("night", 1, 1, 100, 1, 0, "1 of 1", None, None)


def test_no_cell_is_run_as_a_formula(teacher, school_class, student):
    student.first = school_class.name = "=A1"
    student.save()
    school_class.save()
    for typed in [*FORMULAS, "a\x07b"]:
        spell(student, "=word", typed)
    for file in ("attempts", "students", "gradebook"):
        cells = [cell for row in rows_of(teacher, school_class, file) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    book = workbook_of(teacher, school_class)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    assert {row[4] for row in book["Attempts"].values} == {"Typed", "a\ufffdb", *FORMULAS}


def test_attempts_are_listed_in_school_time_with_the_mark_in_force(teacher, school_class, trio):
    teacher.school.time_zone = "Pacific/Honolulu"
    teacher.school.save()
    change_mark(teacher, spell(trio[1], "café", "Caffe ", minutes=-1).pk, Mark.RIGHT)
    spell(trio[1], "night", day=5)
    (row,) = rows_of(teacher, school_class, "attempts", "?end=2025-03-02")[1:]
    assert row[:7] == ["2025-03-02 23:59:00", "Björn Example", "0042", "café", "Caffe ", "Right", "Yes"]


def test_a_workbook_says_when_it_leaves_attempts_out(teacher, school_class, student, monkeypatch):
    monkeypatch.setattr(sheets, "WORKBOOK_ATTEMPTS", 2)
    for day, word in enumerate(["one", "two", "three"]):
        spell(student, word, day=day)
    book = workbook_of(teacher, school_class)
    assert [row[3] for row in book["Attempts"].values] == ["Word", "three", "two"]
    assert "The newest 2 of 3" in list(book["Summary"].values)[-1][1]


@pytest.mark.parametrize("file", ["workbook", "attempts", "students", "gradebook"])
def test_every_export_is_audited_and_safely_named(teacher, colleague, school_class, file):
    school_class.name = 'Year "4"/\r\n€'
    school_class.save()
    assert post(colleague, "export", school_class.pk, file=file).status_code == 404
    response = post(teacher, "export", school_class.pk, file=file)
    assert response["Content-Disposition"].startswith(f'attachment; filename="year-4-{file}-')
    entry = AuditEntry.objects.get()
    assert (entry.action, entry.teacher) == ("export", teacher)
    assert f"class {school_class.pk}: {file}" in entry.detail


def test_an_unknown_file_is_refused(teacher, school_class):
    assert "Choose one of the files" in text_of(post(teacher, "export", school_class.pk, file="x"))
    assert not AuditEntry.objects.exists()
