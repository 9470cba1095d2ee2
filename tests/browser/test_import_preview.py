"""A teacher pastes a homework sheet, fixes it in the preview, and saves a deck for each week."""

from playwright.sync_api import expect

from decks.cards import HomophoneSet, Word
from decks.models import Deck
from tests.browser.checks import check_page
from tests.browser.test_library import press
from tests.factories import DeckFactory

SHEET = """Year 4 spellings
Please practise these at home every day.

Week 1
1. becuase
2. island
3. ontological
4. knight

Week 2
1. badge
2. hedge
3. bridge
Review
"""


def test_a_homework_sheet_is_fixed_in_its_preview(open_page, teacher):
    page = open_page(teacher, "/decks/new/")
    page.get_by_label("Paste or type your list").fill(SHEET)
    press(page, "Preview the cards")
    expect(page.get_by_role("heading", name="7 new cards")).to_be_visible()
    check_page(page, "import-sheet")

    press(page, "Change to “because”")
    expect(page.get_by_role("button", name="Edit because")).to_be_focused()
    page.get_by_role("button", name="Leave out hedge").dblclick(delay=100)
    expect(page.get_by_role("button", name="Put back hedge")).to_be_visible()
    page.get_by_role("listitem").filter(has_text="Review").get_by_role("button", name="Bring back").click()
    expect(page.get_by_role("button", name="Edit Review")).to_be_focused()
    press(page, "Edit ontological")
    page.get_by_label("Sentence", exact=True).fill("That is an ontological question.")
    check_page(page, "import-editing")
    page.get_by_label("Sentence", exact=True).press("Enter")
    expect(page.get_by_role("button", name="Edit ontological")).to_be_focused()
    assert not Deck.objects.exists()

    press(page, "Save as 2 decks")
    expect(page.get_by_text("2 decks were made.")).to_be_visible()
    first, second = Deck.objects.order_by("pk")
    assert (first.title, second.title) == ("Year 4 spellings: Week 1", "Year 4 spellings: Week 2")
    assert first.cards() == [
        Word("because"),
        Word("island"),
        Word("ontological", sentence="That is an ontological question."),
        Word("knight"),
    ]
    assert second.cards() == [Word("badge"), Word("bridge"), Word("Review")]


def test_a_reading_is_switched_and_nothing_typed_meanwhile_is_lost(open_page, teacher):
    page = open_page(teacher, "/decks/new/")
    page.get_by_label("Paste or type your list").fill("badge\tthumb\nhedge\tcomb")
    press(page, "Preview the cards")
    check_page(page, "import-choice")
    held = []
    page.route("**/decks/new/", lambda route: held.append(route), times=1)
    press(page, "Read them as meanings")
    page.get_by_label("Name", exact=True).fill("Typed meanwhile")
    held[0].continue_()
    expect(page.get_by_role("heading", name="2 new cards")).to_be_visible()
    press(page, "Save the deck")
    expect(page.get_by_role("heading", name="Typed meanwhile")).to_be_visible()


def test_a_replacement_is_shown_before_it_is_made(open_page, teacher):
    saw = HomophoneSet((Word("saw", "a tool"), Word("sore", "hurting")), "uk")
    page = open_page(
        teacher, f"/decks/{DeckFactory(owner=teacher, kind='homophones', cards=[saw]).pk}/import/"
    )
    page.get_by_label("Paste or type your list").fill("saw (did see) / sore\nsea / see")
    press(page, "Preview the cards")
    expect(page.locator(".change")).to_have_text("Meaning (saw): a tool → did see")
    check_page(page, "import-replacing")
    page.get_by_label("Also replace 1 card").check()
    press(page, "Save to the deck")
    expect(page.get_by_text("1 card was added. 1 card was replaced.")).to_be_visible()


def test_words_from_an_old_mac_are_put_right_in_one_tap(open_page, teacher):
    page = open_page(teacher, "/decks/new/")
    page.locator("input[type=file]").set_input_files(
        {"name": "words.txt", "mimeType": "text/plain", "buffer": "café\nfiancé".encode("mac_roman")}
    )
    press(page, "Preview the cards")
    expect(page.get_by_text("not saved as UTF-8")).to_be_visible()
    check_page(page, "import-encodings")
    page.get_by_role("button", name="café", exact=True).click()
    expect(page.get_by_role("button", name="Edit fiancé")).to_be_visible()
    press(page, "Save the deck")
    expect(page.get_by_text("2 cards were added")).to_be_visible()
    assert Deck.objects.get().cards() == [Word("café"), Word("fiancé")]
