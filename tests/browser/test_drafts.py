"""A spelling list becomes a cue deck, and its pattern is played."""

from playwright.sync_api import expect

from decks.cards import Cue, Word
from decks.models import Deck
from tests.browser.checks import check_page
from tests.factories import DeckFactory


def test_a_list_is_drafted_and_its_pattern_played(open_page, teacher, school_class, unhurried):
    words = map(Word, ["station", "lotion", "knight", "snowman"])
    week = DeckFactory(owner=teacher, kind="words", title="Week 3", cards=words)
    page = open_page(teacher, f"/decks/{week.pk}/")
    check_page(page, "list-with-drafts")
    page.get_by_role("button", name="Draft a cue deck").dblclick()
    expect(page.get_by_role("heading", name="___tion")).to_be_visible()
    check_page(page, "cue-draft")
    draft = Deck.objects.get(kind="cues")

    draft.rows.all().delete()
    draft.add([Cue("tion", "before", ("nation", "station"), pattern=True)])
    page.get_by_role("link", name="Play with a class").click()
    page.get_by_text("House rules").click()
    check_page(page, "set-up-opened")
    page.get_by_label("First Selector").select_option("first")
    page.get_by_role("button", name="Try it alone first").click()
    page.get_by_role("button", name="Turn over").click()
    expect(page.locator(".instruction [data-hear]")).to_have_attribute(
        "data-hear", "Write a word that ends with T, I, O, N."
    )
    check_page(page, "pattern-answer")
    page.get_by_label("Your whole word").fill("stashun")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="No, I'll try again")).to_be_visible()
    check_page(page, "pattern-did-you-mean")
    page.get_by_role("button", name="Yes, station").click()
    expect(page.locator(".slates .seat-0 .chalk")).to_have_text("station")
    check_page(page, "pattern-reveal")
