"""The editor loses nothing, however late its replies are."""

import pytest
from playwright.sync_api import expect

from decks.cards import HomophoneSet, Word
from decks.dictionary import look_up
from tests.browser.checks import check_page
from tests.factories import DeckFactory


class Network:
    """Holds back the reply to every request that changes a card, until `answer`."""

    def __init__(self, page):
        self.page, self.held = page, []
        for action in ("add", "edit", "remove"):
            page.route(f"**/{action}/", self.hold)

    def hold(self, route):
        if route.request.method == "POST":
            self.held.append(route)
        else:
            route.continue_()

    def next_request(self):
        for _ in range(300):
            if self.held:
                return self.held.pop(0)
            self.page.wait_for_timeout(50)
        pytest.fail("No request was made")

    def answer(self):
        route = self.next_request()
        with self.page.expect_response(route.request.url):
            route.continue_()


@pytest.fixture
def deck(teacher):
    return DeckFactory(owner=teacher, kind="words", cards=[Word("lamp")])


@pytest.fixture
def page(open_page, teacher, school_class, deck):
    page = open_page(teacher, f"/decks/{deck.pk}/")
    page.locator("#card-new-word0").focus()
    return page


def words(deck):
    return [card.word for card in deck.cards()]


def test_words_typed_ahead_of_the_replies_are_all_added_in_order(page, deck):
    network = Network(page)
    page.keyboard.type("star\nbed\nto")
    network.answer()
    expect(page.locator("#size")).to_have_text("2 cards")
    page.keyboard.type("oth\n\nrecieve\nnagg")
    for _card in range(3):
        network.answer()
    expect(page.locator("#size")).to_have_text("5 cards")
    expect(page.locator("#card-new-word0")).to_have_value("nagg")
    page.keyboard.type("ing\n")
    network.answer()
    expect(page.locator("#size")).to_have_text("6 cards")
    check_page(page, "spelling-list")
    page.get_by_role("button", name="Change to “receive”").click()
    expect(page.get_by_role("button", name="Edit receive")).to_be_focused()
    assert words(deck) == ["lamp", "star", "bed", "tooth", "receive", "nagging"]


def test_a_refused_card_waits_to_be_mended_and_holds_nothing_up(page, deck):
    network = Network(page)
    page.keyboard.type("lamp")
    page.keyboard.press("Tab")
    page.keyboard.type("gives light\nbed\nto")
    network.answer()
    network.answer()
    refused = page.locator("#unsent .editing")
    expect(refused).to_contain_text("already in this deck")
    expect(page.locator("#size")).to_have_text("2 cards")
    page.keyboard.type("oth")
    expect(page.locator("#card-new-word0")).to_have_value("tooth")
    check_page(page, "refused-card")
    refused.locator("[name=word0]").fill("torch")
    page.keyboard.press("Enter")
    network.answer()
    expect(refused).to_have_count(0)
    assert deck.cards()[1:] == [Word("bed"), Word("torch", "gives light")]


def test_cards_outlast_a_lost_connection_and_are_added_once(page, deck):
    network = Network(page)
    page.keyboard.type("star\nbed\n")
    arrived = network.next_request()
    arrived.fetch()
    arrived.abort()
    expect(page.locator("#unsent [data-failed] b")).to_have_text(["star", "bed"])
    check_page(page, "unsent-cards")
    with page.expect_event("dialog") as warning:
        page.evaluate("setTimeout(() => location.assign('/decks/'))")
    warning.value.dismiss()
    network.answer()
    network.answer()
    expect(page.locator(".index-card h3")).to_have_text(["bed", "star", "lamp"])
    assert words(deck) == ["lamp", "star", "bed"]


def test_typing_in_an_open_card_outlasts_a_late_reply_and_a_search(page, deck):
    network = Network(page)
    page.get_by_role("button", name="Edit lamp").click()
    meaning = page.locator(".editing [name=meaning0]")
    meaning.fill("a light")
    page.keyboard.type("\n by my bed")
    network.answer()
    expect(page.locator("#editor-status")).to_contain_text("lamp is in the deck")
    page.get_by_label("Search the cards").fill("zebra")
    expect(page.locator("#editor-status")).to_have_text("0 cards found.")
    meaning.press("Enter")
    page.locator("#card-new-word0").press_sequentially("ice")
    network.answer()
    expect(page.locator(".editing")).to_have_count(0)
    page.keyboard.type(" cream")
    expect(page.locator("#card-new-word0")).to_have_value("ice cream")
    assert deck.cards() == [Word("lamp", "a light by my bed")]


def test_supplied_clues_leave_with_their_word_and_the_teachers_stay(page, deck):
    page.get_by_role("button", name="Edit lamp").click()
    word, meaning, sentence = (
        page.locator(f".editing [name={box}0]") for box in ("word", "meaning", "sentence")
    )
    expect(sentence).to_have_value(look_up("lamp").sentence)
    meaning.fill("mine")
    word.fill("nail")
    expect(sentence).to_have_value("")
    expect(meaning).to_have_value("mine")
    word.fill("lamp")
    expect(sentence).to_have_value(look_up("lamp").sentence)


def test_an_offer_that_was_taken_does_not_stick_to_another_word(open_page, teacher):
    deck = DeckFactory(owner=teacher)
    page = open_page(teacher, f"/decks/{deck.pk}/")
    page.locator("#card-new-word0").fill("flour")
    page.locator(".offer").click()
    page.locator("#card-new-word0").fill("sea")
    expect(page.locator("#card-new-word1")).to_have_value("")
    page.locator("#card-new-word1").fill("see")
    page.keyboard.press("Enter")
    expect(page.locator("#size")).to_have_text("1 card")
    assert deck.cards() == [HomophoneSet((Word("sea"), Word("see")))]
