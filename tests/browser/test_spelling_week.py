"""A teacher pastes a bare list, tests it on Monday and Friday, and reads the growth.

Every figure below was worked out from this table before the test was first run.

            Monday                 Practice     Friday                 Gain   All work
  Strong    14 of 15                            15 of 15               +1     29 of 30, 97%
  Weak       5 of 15               6 of 10      12 of 15               +7     23 of 40, 58%
  Skipper    1 of 15, 14 skipped                 6 of 15, 9 skipped    +5      7 of 30, 23%
  Tiles     10 of 15                            13 of 15               +3     23 of 30, 77%
  Away
  Class     30 of 60, 50%                       46 of 60, 77%          +16    82 of 130, 63%
"""

import csv
import io
import time
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from openpyxl import load_workbook
from playwright.sync_api import expect

from classroom.practice.models import Assignment
from decks.cards import Word
from tests.browser.checks import CHROMEBOOK, PHONE, check_page
from tests.browser.test_practice import button, go_on, spell
from tests.browser.test_progress import printed
from tests.classroom.practice.helpers import current
from tests.factories import DeckFactory, StudentFactory

WORDS = [
    *("station", "nation", "motion", "lotion", "action", "fiction", "section", "mention", "fraction"),
    *("question", "direction", "vacation", "invention", "attention", "collection"),
]
# The words that each gets right. Skipper taps "I don't know" for the rest, and the others write -shun.
MONDAY = {"Strong": {*WORDS} - {"question"}, "Weak": WORDS[:5], "Skipper": WORDS[:1], "Tiles": WORDS[:10]}
PRACTICE = WORDS[5:11]
FRIDAY = {"Strong": WORDS, "Weak": WORDS[:12], "Skipper": WORDS[:6], "Tiles": WORDS[:13]}
IDS = {"Away": "005", "Skipper": "003", "Strong": "001", "Tiles": "", "Weak": "002"}


@pytest.fixture
def go_to_day(monkeypatch):
    def go_to_day(days_after_monday):
        morning, since = datetime(2026, 3, 2 + days_after_monday, 9, tzinfo=UTC), time.monotonic()
        monkeypatch.setattr(timezone, "now", lambda: morning + timedelta(seconds=time.monotonic() - since))

    return go_to_day


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def rows(page, table):
    return [" ".join(text.split()) for text in page.locator(f"{table} tbody tr").all_inner_texts()]


def write(page, name, word, right, send):
    """One word of a test."""
    expect(page.get_by_label("Your spelling")).to_be_focused()
    if name == "Skipper" and word not in right:
        return button(page, "I don’t know").click()
    if name == "Tiles":
        # The tiles have no sh, so this child's miss is a letter left out.
        for letter in word if word in right else word[:-2] + "n":
            page.locator(f".tiles [data-key={letter}]").dispatch_event("click")
        return button(page, send).click()
    page.keyboard.type(word if word in right else word.replace("tion", "shun"))
    return page.keyboard.press("Enter")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    content = download.value.path().read_bytes()
    if "XLSX" in name:
        return {sheet.title: list(sheet.values) for sheet in load_workbook(io.BytesIO(content))}
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_week_on_a_bare_list(open_page, teacher, school_class, go_to_day):
    students = {
        name: StudentFactory(school_class=school_class, first=name, external_id=id_, tiles=name == "Tiles")
        for name, id_ in IDS.items()
    }
    go_to_day(0)
    monday = give_mondays_test(open_page, teacher, students)
    go_to_day(2)
    practice(open_page(students["Weak"], "/home/"), students["Weak"])
    go_to_day(4)
    desk = open_page(teacher, monday.get_absolute_url())
    give_fridays_test(open_page, desk, students)
    check_the_growth(desk)
    check_the_pages_for_home(open_page(teacher, desk.url))
    check_the_exports(open_page(teacher, desk.url), school_class)
    check_all_work(open_page(teacher, f"/classes/{school_class.pk}/report/"))


def give_mondays_test(open_page, teacher, students):
    desk = open_page(teacher, "/decks/new/")
    desk.get_by_label("Paste or type your list").fill("\n".join(WORDS))
    desk.get_by_label("Name", exact=True).fill("Week 9")
    button(desk, "Preview the cards").click()
    desk.get_by_role("button", name="Save").click()
    link(desk, "Give a test").click()
    check_page(desk, "test-new")
    button(desk, "Assign").click()
    expect(desk.get_by_role("heading", name="Test: Week 9")).to_be_visible()
    check_page(desk, "test-not-begun")
    monday = Assignment.objects.get()

    for name, right in MONDAY.items():
        page = open_page(students[name], "/home/")
        button(page, "Start").click()
        for number, word in enumerate(monday.activity.test.words, 1):
            expect(page.get_by_text(f"Word {number} of 15")).to_be_visible()
            if number == 1 and name == "Strong":
                expect(page.get_by_text("It means:")).to_be_visible()
                check_page(page, "test-question")
            write(page, name, word, right, "Next")
        expect(page.get_by_text("Your test is handed in.")).to_be_visible()

    desk.reload()
    expect(desk.locator(".headline")).to_have_text("50%, from 4 of 5 students")
    starts = [
        "Away Sample Not taken",
        "Skipper Sample 1 of 15 Didn’t know 14",
        "Strong Sample 14 of 15 question",
        "Tiles Sample 10 of 15 With letter tiles",
        "Weak Sample 5 of 15",
    ]
    assert [row[: len(start)] for row, start in zip(rows(desk, "#by-student"), starts, strict=True)] == starts
    check_page(desk, "test-results")
    button(desk, "Release the results").click()
    expect(link(desk, "Practice: Week 9")).to_be_visible()
    return monday


def practice(page, student):
    check_page(page, "test-home")
    button(page, "Start").click()
    expect(page.get_by_label("Your spelling")).to_be_visible()
    drill = student.drills.latest("pk")
    assert {question.word for question in drill.questions.all()} == set(WORDS[5:])
    while question := current(drill):
        is_right = question.word in PRACTICE or question.try_number > 1
        spell(page, question.word if is_right else question.word.replace("tion", "shun"))
        if question.word == "collection" and not is_right:
            check_page(page, "practice-rule")
            assert page.evaluate("document.documentElement.scrollHeight") <= CHROMEBOOK["height"]
        go_on(page, question.word)


def give_fridays_test(open_page, desk, students):
    pages = {
        name: open_page(students[name], "/home/", PHONE if name == "Tiles" else CHROMEBOOK) for name in FRIDAY
    }
    link(desk, "Test these words again").click()
    desk.get_by_label("I read the words, and students type them").check()
    button(desk, "Assign").click()
    link(desk, "Read the words").click()
    # The test arrives on home pages that are already open.
    for page in pages.values():
        page.get_by_role("listitem").filter(has_text="Retest").get_by_role("button", name="Start").click()
    expect(desk.get_by_text("4 students are ready.")).to_be_visible()
    check_page(desk, "test-ready")
    check_page(pages["Weak"], "test-waiting")

    for number, word in enumerate(WORDS, 1):
        button(desk, "Next word" if number > 1 else "First word").click()
        expect(desk.locator(".word-to-read")).to_have_text(word)
        for name, page in pages.items():
            expect(page.locator(".word-number")).to_have_text(str(number))
            if number == 2 and name in ("Weak", "Tiles"):
                check_page(page, f"test-numbered-{name}")
                check_page(desk, "test-reading")
            write(page, name, word, FRIDAY[name], "Send")
    for page in pages.values():
        expect(page.get_by_text("Your test is handed in.")).to_be_visible()
    button(desk, "Finish the test").click()
    button(desk, "Yes, do it").click()
    button(desk, "Release the results").click()
    expect(desk.get_by_text("Results released")).to_be_visible()

    weak = pages["Weak"]
    weak.goto("/home/")
    link(weak, "See results").first.click()
    expect(weak.get_by_role("heading", level=1)).to_have_text("You spelled 12 of 15.")
    expect(weak.get_by_text("That is 7 more words than last time!")).to_be_visible()
    check_page(weak, "test-own-results")


def check_the_growth(desk):
    expect(desk.locator(".headline")).to_have_text("77%, from 4 of 5 students")
    expect(desk.locator("#growth")).to_have_text(
        "The 4 students who took both tests went from 50% to 77% (+16 words)."
    )
    assert rows(desk, "#by-student") == [
        "Away Sample Not taken Not taken",
        f"Skipper Sample 1 of 15 Didn’t know 14 6 of 15 Didn’t know 9 +5 {', '.join(WORDS[6:])}",
        "Strong Sample 14 of 15 15 of 15 +1",
        "Tiles Sample 10 of 15 With letter tiles 13 of 15 With letter tiles +3 attention, collection",
        "Weak Sample 5 of 15 12 of 15 +7 invention, attention, collection",
    ]
    by_word = rows(desk, "#by-word")
    assert [by_word[0], by_word[9], by_word[14]] == [
        "1. station 4 of 4 4 of 4 0 4 of 4",
        "10. question 1 of 4 3 of 4 +2 3 of 4",
        "15. collection 1 of 4 1 of 4 0 1 of 4",
    ]
    check_page(desk, "test-growth")


def check_the_pages_for_home(page):
    link(page, "Pages for home").click()
    expect(page.locator(".paper")).to_contain_text(
        [
            "That is not a low score.",
            "Skipper spelled 6 of 15 words from memory. Skipper didn’t know 9 of them.",
            "Monday, March 2: Strong spelled 14 of 15 words from memory.",
            "Friday, March 6: Tiles spelled 13 of 15 words from memory, with letter tiles. That is 3 more",
            "Weak spelled 12 of 15 words from memory. That is 7 more words than before.",
        ]
    )
    check_page(page, "test-pages-for-home")
    named = [[name for name in IDS if name in text] for text in printed(page, "growth", "Letter")]
    assert named == [[name] for name in IDS]


def check_the_exports(page, school_class):
    link(page, "Gradebook and exports").click()
    expect(page.get_by_text("lack of an ID")).to_contain_text("Tiles Sample")
    check_page(page, "test-exports")
    assert downloaded(page, "Gradebook (CSV)")[1:] == [
        ["005", "Sample", "Away", "", "", "", ""],
        ["003", "Sample", "Skipper", "6", "15", "40", "didn’t know 9"],
        ["001", "Sample", "Strong", "15", "15", "100", ""],
        ["", "Sample", "Tiles", "13", "15", "87", "with letter tiles"],
        ["002", "Sample", "Weak", "12", "15", "80", ""],
    ]
    grades = [("003", "40"), ("001", "100"), ("002", "80")]
    assert [(row[2], row[5]) for row in downloaded(page, "For Canvas")[2:]] == grades
    assert [(row[0], row[3]) for row in downloaded(page, "For Moodle")[1:]] == grades
    assert downloaded(page, "Students (CSV)")[-1][:5] == ["Everyone", "", "46", "60", "77"]
    heading, *attempts = downloaded(page, "Attempts (CSV)")
    columns = dict(zip(heading, zip(*attempts, strict=True), strict=True))
    assert [columns["Mark"].count(mark) for mark in ("Right", "Missed", "Didn’t know")] == [46, 5, 9]
    assert columns["Note"].count("with letter tiles") == 15
    assert (set(columns["Deck"]), set(columns["Class"])) == ({"Week 9"}, {school_class.name})
    book = downloaded(page, "Workbook (XLSX)")
    assert [row[2:7] for row in book["Growth by student"][1:]] == [
        (None, None, None, None, None),
        (1, 15, 6, 15, 5),
        (14, 15, 15, 15, 1),
        (10, 15, 13, 15, 3),
        (5, 15, 12, 15, 7),
    ]
    assert book["Growth by word"][10] == ("question", 1, 3, 2, 4)


def check_all_work(page):
    expect(page.locator(".headline")).to_have_text("63%, from 4 of 5 students")
    expect(page.get_by_role("region", name="Students").locator("tbody tr")).to_contain_text(
        ["Away Sample", "23% 7 of 30", "97% 29 of 30", "77% 23 of 30 With letter tiles", "58% 23 of 40"]
    )
    check_page(page, "test-all-work")
    link(page, "Print and export").click()
    link(page, "Open the pages").click()
    expect(page.locator(".paper").last).to_contain_text("Weak spelled 23 of 40 words from memory.")
    assert len(printed(page, "all-work", "Letter")) == len(IDS)


def test_a_class_of_papers_is_entered_by_keyboard_alone(open_page, teacher, school_class):
    StudentFactory.create_batch(30, school_class=school_class)
    deck = DeckFactory(owner=teacher, kind="words", cards=list(map(Word, WORDS)))
    page = open_page(
        teacher, f"/classes/{school_class.pk}/assignments/new/?deck={deck.pk}&task=test&given=paper"
    )
    button(page, "Assign").click()
    link(page, "Read the words").click()
    check_page(page, "test-script")
    link(page, "Back to the test").click()
    link(page, "Enter papers").click()
    expect(page.locator(".paper-row input:visible").first).to_be_focused()
    for line in ["3 7", "0", "", "stashun 14-15?", "12/15", *["1 2 3"] * 25]:
        page.keyboard.type(line)
        page.keyboard.press("Enter")
    expect(page.locator(".paper-row").nth(3)).to_contain_text("12 of 15 station (stashun), attention (?)")
    expect(page.locator(".paper-row").nth(4)).to_contain_text("Not saved.")
    check_page(page, "test-papers")
    page.keyboard.press("Enter")
    expect(page.get_by_text("One row could not be read")).to_be_visible()
    expect(page.locator(".paper-row input:visible").nth(4)).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.type("5 6 7")
    button(page, "Done").click()
    # 13 + 15 + 27 × 12 = 352, of 29 × 15 = 435.
    expect(page.get_by_label("Summary")).to_contain_text("81%, from 29 of 30 students 352 of 435 right.")
