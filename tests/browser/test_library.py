"""A teacher brings in a list, edits it and tries it."""

from playwright.sync_api import expect

from decks.cards import Cue
from decks.models import Deck
from decks.starter import load_starter_decks
from tests.browser.checks import check_page
from tests.factories import DeckFactory

LIST = """Word,Other,Notes
night,knight,castles
pair,pear,fruit
saw,sore,tools
cat,dog,pets
lonely,,
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_list_becomes_a_deck_that_is_edited_in_place(open_page, teacher, school_class):
    load_starter_decks()
    page = open_page(teacher, "/decks/new/")
    check_page(page, "new-deck")
    page.get_by_role("radio", name="Homophones").check()
    page.get_by_label("Paste or type your list").fill("kept")
    chooser = page.get_by_label("Or choose a file")
    chooser.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": b"a" * (5 * 2**20 + 1)})
    expect(page.locator("#toast")).to_contain_text("5 MB")
    chooser.set_input_files({"name": "Week 3.csv", "mimeType": "text/csv", "buffer": LIST.encode()})
    press(page, "Preview the cards")
    page.get_by_label("Other", exact=True).select_option("word")
    expect(page.get_by_role("heading", name="4 new cards")).to_be_visible()
    expect(page.locator("#skipped")).to_contain_text("lonely")
    check_page(page, "import-preview")
    press(page, "Save the deck")
    expect(page.get_by_role("heading", name="Week 3")).to_be_visible()

    word = page.locator("#card-new-word0")
    word.fill("flour")
    expect(page.locator(".offer")).to_contain_text("flour / flower")
    check_page(page, "deck-offer")
    page.locator(".offer").click()
    expect(page.locator("#card-new-word1")).to_have_value("flower")
    page.keyboard.press("Enter")
    expect(page.locator("#size")).to_have_text("5 cards")
    expect(word).to_be_focused()
    expect(word).to_have_value("")

    press(page, "Remove night / knight")
    expect(page.locator("#size")).to_have_text("4 cards")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    press(page, "Edit pair / pear")
    editor = page.locator(".editing")
    editor.get_by_role("button", name="Another word").click()
    page.keyboard.type("pare")
    check_page(page, "deck-editing")
    press(page, "Save card")
    expect(page.get_by_role("button", name="Edit pair / pear / pare")).to_be_focused()
    press(page, "Undo")
    expect(page.locator("#size")).to_have_text("5 cards")
    deck = Deck.objects.get(owner=teacher)
    assert [card.spellings[-1] for card in deck.cards()] == ["knight", "pare", "sore", "dog", "flower"]

    page.get_by_label("Search the cards").fill("sore")
    expect(page.locator(".index-card h3")).to_have_text(["saw / sore"])
    expect(page.locator("#editor-status")).to_have_text("1 card found.")

    page.get_by_role("link", name="Preview as a student").click()
    page.get_by_label("Your spelling").fill("nite")
    check_page(page, "deck-preview")
    press(page, "Check")
    expect(page.locator(".spelling")).to_have_text("night")
    page.goto("/decks/")
    check_page(page, "shelf")
    page.get_by_role("link", name="Grade 2 homophones").click()
    check_page(page, "starter-deck")


def test_a_deck_is_renamed_archived_and_deleted_after_asking(open_page, teacher):
    deck = DeckFactory(owner=teacher, kind="cues", cards=[Cue("snow", "after", ("man", "ball"))])
    page = open_page(teacher, f"/decks/{deck.pk}/preview/")
    check_page(page, "cue-preview")
    page.goto(f"/decks/{deck.pk}/rename/")
    check_page(page, "rename-deck")
    page.get_by_label("Name").fill("Winter")
    press(page, "Save")
    page.get_by_text("Assign", exact=True).click()
    check_page(page, "cue-deck")
    press(page, "Archive")
    expect(page.get_by_role("button", name="Restore")).to_be_visible()
    check_page(page, "archived-deck")

    press(page, "Delete")
    press(page, "No, go back")
    assert Deck.objects.get().title == "Winter"
    press(page, "Delete")
    press(page, "Yes, do it")
    expect(page.get_by_text("“Winter” has been deleted.")).to_be_visible()
    assert not Deck.objects.exists()
