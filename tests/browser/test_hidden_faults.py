"""A form never refuses to be sent without showing why."""

from playwright.sync_api import expect

from classroom.practice.models import Assignment
from decks.starter import starter_cards
from tests.factories import DeckFactory


def test_assign_shows_the_hidden_box_that_stops_it(open_page, teacher, school_class, student):
    DeckFactory(owner=teacher, cards=starter_cards("homophones")[:12])
    page = open_page(teacher, f"/classes/{school_class.pk}/assignments/new/")
    page.locator("[name=task]").first.check()
    count = page.locator("[name=word_count]")
    count.fill("0")
    page.locator("[name=task][value=placement]").check()
    expect(count).to_be_hidden()
    page.get_by_role("button", name="Assign", exact=True).click()
    expect(count).to_be_focused()
    count.fill("5")
    with page.expect_navigation():
        page.get_by_role("button", name="Assign", exact=True).click()
    assert Assignment.objects.count() == 1


def test_a_closed_section_and_a_hidden_step_are_opened(open_page, teacher):
    page = open_page(teacher, "/account/")
    form = """<form method="post">
        <details><summary>More</summary><div hidden><input id="needed" required></div></details>
        <button>Go on</button>
    </form>"""
    page.locator("main").evaluate("(main, form) => { main.innerHTML = form; }", form)
    page.get_by_role("button", name="Go on").click()
    expect(page.locator("#needed")).to_be_focused()
