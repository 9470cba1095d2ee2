"""Each game's guided practice round, finished with no pointer."""

import pytest
from playwright.sync_api import expect

from games.rules.liftoff.landing import crates
from tests.browser.checks import check_page
from tests.browser.playing import on_screen, only_table, skip_reveal, stage

pytestmark = pytest.mark.usefixtures("unhurried")


def tab_to(page, selector):
    for _press in range(25):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"{selector} cannot be reached by keyboard")


def take_turn(page, screen):
    for group in sorted(
        set(stage(page).locator("[type=radio]").evaluate_all("all => all.map(one => one.name)"))
    ):
        tab_to(page, f"[name={group}]")
        page.keyboard.press("ArrowRight")
    if screen in ("answer", "spell") and page.locator("#word").is_visible():
        page.keyboard.type("time")
    else:
        tab_to(page, ".stage button:not(.hear, [data-turn-by])")
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("game", "must_meet"),
    [("pair", {"draw", "answer", "reveal"}), ("alien", {"link", "guess", "name", "spell", "marked", "talk"})],
)
def test_a_game_is_finished_by_keyboard_and_each_phase_is_announced(open_page, student, game, must_meet):
    page = open_page(student, f"/how-to-play/{game}/")
    check_page(page, f"how-to-play-{game}")
    tab_to(page, "main form button")
    page.keyboard.press("Enter")
    page.wait_for_url("**/play/*/")
    met = set()
    for _step in range(40):
        key = stage(page).get_attribute("data-key")
        if key == "ending":
            break
        met.add(screen := key.split()[2])
        expect(stage(page).locator(".tip")).to_be_visible()
        heading = stage(page).locator("h1")
        if not heading.evaluate("heading => heading === document.activeElement"):
            expect(stage(page).locator("[data-focus]")).to_be_focused()
            assert heading.text_content() in page.locator("#announcer").text_content()
        if screen == "reveal":
            skip_reveal()
        else:
            take_turn(page, screen)
        expect(stage(page)).not_to_have_attribute("data-key", key)
    assert key == "ending"
    assert must_meet <= met


def test_lift_off_is_finished_by_keyboard_and_each_screen_takes_the_focus(open_page, student):
    def by_key(selector, screen):
        tab_to(page, selector)
        page.keyboard.press("Enter")
        on_screen(page, screen)

    page = open_page(student, "/how-to-play/liftoff/")
    check_page(page, "how-to-play-liftoff")
    by_key("main form button", "launch")
    on_screen(page, "spell")
    while len(only_table().state.seats[0].finished) < 6:
        key, word = stage(page).get_attribute("data-key"), only_table().state.entry(0).word
        expect(stage(page).locator("[data-focus]")).to_be_focused()
        page.keyboard.type(f"{word}\n")
        expect(stage(page)).not_to_have_attribute("data-key", key)
    assert "Listen, then spell it." in page.locator("#announcer").text_content()
    word = only_table().state.entry(0).word
    page.keyboard.type(f"{word}{word[-1]}\n")
    on_screen(page, "mend")
    page.keyboard.press("Enter")
    on_screen(page, "cover")
    skip_reveal()
    expect(page.locator(".landed")).to_be_visible()
    page.keyboard.type(f"{word}\n")
    expect(page.locator(".crates, .ballot")).to_be_visible()
    while not (cargo := only_table().state.seats[0].cargo).is_loaded:
        key, place = stage(page).get_attribute("data-key"), crates(cargo).index(cargo.cards[cargo.loaded][1])
        expect(stage(page).locator("h1")).to_be_focused()
        tab_to(page, f".crate:nth-child({place + 1})")
        page.keyboard.press("Enter")
        expect(stage(page)).not_to_have_attribute("data-key", key)
    by_key(".ballot button", "ending")
