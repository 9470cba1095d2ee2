"""Correcting a class list in its preview."""

from playwright.sync_api import expect

from classroom.rosters.models import Student
from tests.browser.checks import check_page
from tests.decks.reading.documents import docx


def test_a_list_is_switched_corrected_and_added_to_before_it_is_saved(open_page, teacher):
    page = open_page(teacher, "/classes/new/")
    page.get_by_label("Class name").fill("Room 4")
    content = docx("Oakfield Primary", "Teacher: Pat Walsh", [["Amara", "Finn"], ["Rose", "Leah"]], "Tiger")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "class.docx", "mimeType": "application/octet-stream", "buffer": content}
    )
    expect(page.get_by_role("heading", name="4 students")).to_be_visible()
    check_page(page, "roster-two-readings")

    page.get_by_role("button", name="Read one on a line").click()
    expect(page.get_by_role("checkbox", name="Amara Finn")).to_be_visible()
    page.get_by_role("button", name="Swap first and last names").click()
    expect(page.get_by_role("checkbox", name="Finn Amara")).to_be_visible()
    page.get_by_role("button", name="Read several on a line").click()
    expect(page.get_by_role("heading", name="4 students")).to_be_visible()

    page.get_by_role("checkbox", name="Rose").uncheck()
    page.get_by_role("button", name="Fix a name").click()
    page.keyboard.press("Enter")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Finlay")
    page.keyboard.press("Tab")
    page.keyboard.type("Marsh\n")
    page.get_by_role("listitem").filter(has_text="Tiger").get_by_role("button", name="Bring back").click()
    expect(page.get_by_text("Brought back")).to_be_focused()
    expect(page.get_by_label("First name, row 5")).to_have_value("Tiger")
    check_page(page, "roster-fixing")
    assert not Student.objects.exists()

    page.get_by_role("button", name="Make the class").click()
    expect(page.get_by_role("button", name="Print 4 cards")).to_be_visible()
    assert {student.full_name for student in Student.objects.all()} == {
        "Amara",
        "Finlay Marsh",
        "Leah",
        "Tiger",
    }


def test_names_from_an_old_mac_are_put_right_in_one_tap(open_page, teacher):
    page = open_page(teacher, "/classes/new/")
    page.get_by_label("Class name").fill("Room 4")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "class.txt", "mimeType": "text/plain", "buffer": "José\nChloé".encode("mac_roman")}
    )
    expect(page.get_by_role("heading", name="2 students")).to_be_visible()
    check_page(page, "roster-encodings")
    page.get_by_role("button", name="José", exact=True).click()
    expect(page.get_by_role("checkbox", name="Chloé")).to_be_visible()
    page.get_by_role("button", name="Make the class").click()
    expect(page.get_by_role("button", name="Print 2 cards")).to_be_visible()
    assert {student.first for student in Student.objects.all()} == {"José", "Chloé"}


def test_a_name_is_brought_back_from_a_list_that_gave_no_students(open_page, teacher):
    page = open_page(teacher, "/classes/new/")
    page.get_by_label("Class name").fill("Room 4")
    page.get_by_label("Paste your students' names").fill("Miss Adams\nMr Bell")
    page.get_by_role("button", name="Check the names").click()
    expect(page.get_by_text("No students' names were found")).to_be_visible()
    expect(page.get_by_role("button", name="Make the class")).to_be_hidden()
    check_page(page, "roster-empty")
    page.get_by_role("button", name="Bring back").first.click()
    expect(page.get_by_role("heading", name="1 student")).to_be_visible()
    expect(page.get_by_text("No students' names were found")).to_be_hidden()
    page.get_by_role("button", name="Make the class").click()
    page.wait_for_url("**/cards/**")
    assert Student.objects.get().last == "Adams"
