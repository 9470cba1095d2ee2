import io
import os
from pathlib import Path

import pytest
from django.utils import timezone
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import check_page
from tests.classroom.progress.helpers import MONDAY, spell
from tests.classroom.progress.history import simulate
from tests.factories import StudentFactory

NAMES = ["Amara", "Björn", "Chloé", "Dev", "Esme", "Farid"]


@pytest.fixture
def students(site, school_class):
    """The last has been absent throughout."""
    present = [StudentFactory(school_class=school_class, first=name) for name in NAMES[:-1]]
    simulate(school_class, 900, sessions=24, days=70, sets=16)
    return [*present, StudentFactory(school_class=school_class, first=NAMES[-1])]


def days_until_now():
    return (timezone.now() - MONDAY).days


def printed(page, name, paper):
    pdf = page.pdf(format=paper, prefer_css_page_size=True)
    if folder := os.environ.get("HEARHERE_SCREENSHOTS"):
        (Path(folder) / f"{name}-{paper}.pdf").write_bytes(pdf)
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf)).pages]


def test_a_teacher_reads_the_report_and_changes_a_mark(open_page, teacher, school_class, students):
    spell(students[0], "color", "Colour", day=days_until_now())
    page = open_page(teacher, f"/classes/{school_class.pk}/report/")
    expect(page.get_by_text("from 5 of 6 students")).to_be_visible()
    check_page(page, "report")

    page.get_by_role("link", name="Word grid").click()
    page.locator(".filters summary").click()
    check_page(page, "report-grid")
    page.get_by_label("Find a word").fill("color")
    page.keyboard.press("Enter")
    page.wait_for_url("**find=color*")
    page.locator("tbody").get_by_role("link", name="0/1").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".typed")).to_have_text("Colour")
    check_page(page, "report-peek")
    dialog.get_by_role("button", name="Right").click()
    expect(page.locator("tbody").get_by_role("link", name="1/1")).to_be_visible()

    page.get_by_role("link", name="What was typed").click()
    check_page(page, "report-typed")
    page.get_by_role("link", name="Print and export").click()
    check_page(page, "report-share")
    with page.expect_download() as download:
        page.get_by_role("button", name="Gradebook").click()
    assert "Chloé" in download.value.path().read_text(encoding="utf-8-sig")

    page.goto(f"/students/{students[0].pk}/report/")
    check_page(page, "report-student")
    page.get_by_role("button", name="Assign the misses").click()
    page.wait_for_url(f"**/assignments/new/?deck=*&student={students[0].pk}")


def test_each_child_prints_on_one_page_and_the_key_on_its_own(open_page, teacher, school_class, students):
    page = open_page(teacher, f"/classes/{school_class.pk}/report/parents/")
    check_page(page, "report-parents")
    for paper in ("A4", "Letter"):
        named = [[name for name in NAMES if name in text] for text in printed(page, "parents", paper)]
        assert named == [[name] for name in NAMES]

    page.goto(f"/classes/{school_class.pk}/report/worksheet/")
    check_page(page, "report-worksheet")
    for paper in ("A4", "Letter"):
        assert ["Answer key" in text for text in printed(page, "worksheet", paper)] == [False, True]


def test_a_student_sees_their_own_words(open_page, students):
    spell(students[0], "knight", "nite", day=days_until_now())
    page = open_page(students[0], "/my-words/")
    expect(page.locator(".tries .typed").first).to_have_text("nite")
    check_page(page, "my-words")


def test_empty_and_aided_reports(open_page, teacher, school_class, student):
    own = open_page(student, "/my-words/")
    check_page(own, "my-words-empty")
    page = open_page(teacher, f"/classes/{school_class.pk}/report/")
    expect(page.get_by_role("link", name="Start a session")).to_be_visible()
    check_page(page, "report-empty")
    spell(student, "knight", "night", aid="just_seen")
    page.reload()
    expect(page.get_by_text("There are no unaided tries here yet")).to_be_visible()
    check_page(page, "report-aided")


@pytest.mark.parametrize("query", ["", "?misses=1"])
def test_changing_a_mark_keeps_the_teachers_place(open_page, teacher, school_class, student, query):
    for minutes in range(30):
        spell(student, "color", "colour", minutes=minutes)
    page = open_page(teacher, f"/classes/{school_class.pk}/report/typed/{query}")
    button = page.locator("tbody tr").nth(20).get_by_role("button").first
    button.evaluate("button => button.scrollIntoView({ block: 'center' })")
    before = button.bounding_box()["y"]
    with page.expect_navigation():
        button.click()
    expect(button).to_be_focused()
    assert button.bounding_box()["y"] == pytest.approx(before, abs=2)
    assert student.attempts.filter(correct=True).count() == 1
    assert "#" not in page.url
