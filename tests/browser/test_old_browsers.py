"""Chromium, without what Safari 15 lacks."""

from playwright.sync_api import expect

from decks.models import Deck
from tests.factories import DeckFactory

SAFARI_15 = "delete HTMLFormElement.prototype.requestSubmit; delete Navigator.prototype.userActivation;"


def old_page(open_page, person, path):
    page = open_page(person, None)
    page.add_init_script(SAFARI_15)
    page.goto(path)
    return page


def test_yes_do_it_sends_the_button_that_asked(open_page, teacher):
    page = old_page(open_page, teacher, f"/decks/{DeckFactory(owner=teacher).pk}/")
    page.get_by_role("button", name="Delete").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Yes, do it").click()
    assert not Deck.objects.exists()


def test_a_form_that_sends_itself_needs_no_button(open_page, teacher):
    page = old_page(open_page, teacher, "/account/")
    form = (
        '<form action="/privacy/"><label><input type="checkbox" name="on" data-autosubmit>On</label></form>'
    )
    page.locator("main").evaluate("(main, form) => { main.innerHTML = form; }", form)
    page.get_by_label("On", exact=True).click()
    expect(page).to_have_url("/privacy/?on=on")
