"""Playing in a browser, from what is on the screen."""

from playwright.sync_api import expect

from classroom.play.lessons import (
    table_controls,
)
from classroom.play.lessons.snapshot import SessionSnapshot
from classroom.play.models import SessionTable
from tests.browser.checks import check_page


def stage(page):
    return page.locator(".stage")


def on_screen(page, name):
    expect(page.locator(f".stage.screen-{name}")).to_be_visible()


def press(page, name):
    """Press a button, and wait for the stage that follows."""
    before = stage(page).get_attribute("data-key")
    stage(page).get_by_role("button", name=name).first.click()
    expect(stage(page)).not_to_have_attribute("data-key", before)


def write(page, word):
    before = stage(page).get_attribute("data-key")
    page.locator("#word").fill(word)
    page.keyboard.press("Enter")
    expect(stage(page)).not_to_have_attribute("data-key", before)


def only_table():
    table = SessionTable.objects.latest("pk")
    return SessionSnapshot.load(table.session_id).table(table.pk)


def skip_reveal():
    table = only_table()
    table_controls.move_table_on(table.id, table.step.with_part)


def look(page, name):
    check_page(page, name)
    overflow = page.evaluate("document.documentElement.scrollHeight - innerHeight")
    assert overflow <= 0, f"{name} scrolls by {overflow} px on a Chromebook"


def seat_page(open_page, lesson, student, **options):
    page = open_page(student, f"/play/{lesson.pk}/", **options)
    page.wait_for_load_state()
    return page
