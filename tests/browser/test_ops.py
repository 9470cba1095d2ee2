import json
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classroom.ops.daily_purge import purge_unattended
from classroom.rosters.models import Student
from tests.browser.checks import check_page
from tests.classroom.ops.work import do_homework
from tests.factories import StudentFactory


def test_a_teacher_exports_and_erases_a_student(open_page, teacher, school_class, student):
    StudentFactory.create_batch(9, school_class=school_class)
    do_homework(student, "iland")
    page = open_page(teacher, reverse("ops:school_data"))
    check_page(page, "school-data-empty")
    page.goto(reverse("ops:class_data", args=[school_class.pk]))
    check_page(page, "class-data")
    page.get_by_role("link", name=student.full_name).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert json.loads(download.value.path().read_bytes())["attempts"][0]["typed"] == "iland"

    page.get_by_label("To erase, type").fill("someone else")
    page.get_by_role("button", name="Erase this student").click()
    expect(page.get_by_text("Nothing was erased")).to_be_visible()
    check_page(page, "student-data")
    page.get_by_label("To erase, type").fill(student.full_name)
    page.get_by_role("button", name="Erase this student").click()
    expect(page.get_by_text("all their work were erased")).to_be_visible()
    assert not Student.objects.filter(pk=student.pk).exists()

    page.goto(reverse("ops:school_data"))
    page.get_by_label("Months to keep").fill("12")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Yes, do it").click()
    expect(page.get_by_role("row")).to_have_count(4)
    check_page(page, "school-data")


def test_an_admin_confirms_a_purge_that_waited(open_page, teacher, student):
    do_homework(student, "iland", timezone.now() - timedelta(days=1000))
    purge_unattended(teacher.school, timezone.now())
    page = open_page(teacher, "/teach/")
    check_page(page, "purge-notice")
    page.get_by_role("link", name="Review it").click()
    expect(page.get_by_text("1 spelling attempt is waiting")).to_be_visible()
    check_page(page, "purge-waiting")
    page.get_by_role("button", name="Delete old work now").click()
    page.get_by_role("button", name="Yes, do it").click()
    expect(page.get_by_text("Old work was deleted")).to_be_visible()
    assert not student.attempts.exists()


def test_a_browser_shows_why_its_upload_was_refused(open_page):
    page = open_page(None, reverse("accounts:sign_in"))
    page.locator("[name=csrfmiddlewaretoken]").evaluate("field => field.value = 'x'.repeat(5e6)")
    page.locator("main form").evaluate("form => form.submit()")
    expect(page.get_by_role("heading", name="Only a signed-in teacher")).to_be_visible()
    check_page(page, "upload-refused")


def test_the_notice(open_page, student):
    page = open_page(student, reverse("ops:privacy"))
    expect(page.get_by_text("24 months old")).to_be_visible()
    check_page(page, "privacy")
