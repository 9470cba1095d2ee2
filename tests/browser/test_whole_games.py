"""Separate students sign in and finish each game, and the teacher's report shows what they typed."""

import re

import pytest
from playwright.sync_api import expect

from classroom.progress.models import Attempt
from classroom.rosters.cards import pictures_of
from decks.cards import Cue
from decks.starter import load_starter_decks
from tests.browser.checks import check_page
from tests.browser.playing import (
    look,
    on_screen,
    only_table,
    press,
    skip_reveal,
    stage,
    write,
)
from tests.factories import DeckFactory, StudentFactory

pytestmark = pytest.mark.usefixtures("unhurried")


def sign_in(open_page, student):
    page = open_page()
    page.get_by_label("Class code").fill(student.school_class.code.lower())
    page.keyboard.press("Enter")
    page.get_by_role("link", name=student.name).click()
    page.wait_for_load_state()
    for picture in pictures_of(student):
        page.locator(f"[data-picture={picture}]").click()
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name=f"Hello, {student.first}!")).to_be_visible()
    return page


def start_lesson(open_page, teacher, school_class, game, names, choose=lambda page: None):
    students = [StudentFactory(school_class=school_class, first=name) for name in names]
    pages = [sign_in(open_page, student) for student in students]
    desk = open_page(teacher, "/teach/")
    check_page(desk, "teach-home")
    desk.get_by_role("link", name="Start a game").click()
    desk.get_by_role("link", name=game).click()
    desk.wait_for_url("**game=*")
    desk.get_by_text("House rules").click()
    choose(desk)
    check_page(desk, f"set-up-{game}")
    desk.get_by_role("button", name="Open the lobby").click()
    expect(pages[0].get_by_role("button", name="Join")).to_be_visible()
    check_page(pages[0], "student-home")
    for page in pages:
        page.get_by_role("button", name="Join").click()
        on_screen(page, "waiting")
    expect(desk.get_by_text(f"{len(names)} of {len(names)} here")).to_be_visible()
    look(pages[0], f"lobby-{game}")
    check_page(desk, "teach-lobby")
    desk.get_by_role("button", name="Start", exact=True).click()
    expect(desk.get_by_role("heading", name="Table 1")).to_be_visible()
    return desk, pages


def test_a_class_plays_perfect_pair_to_the_end(open_page, teacher, school_class):
    DeckFactory(owner=teacher, kind="cues", cards=[Cue("snow", "after", ("ball", "man", "shovel"))])

    def choose(form):
        form.get_by_label("Points to win").select_option("10")
        form.get_by_label("First Selector").select_option("first")

    desk, pages = start_lesson(open_page, teacher, school_class, "Perfect Pair", ["Ann", "Bo", "Cy"], choose)
    for number in range(4):
        selector = pages[number % 3]
        on_screen(selector, "draw")
        if number == 0:
            look(selector, "pair-draw")
        if selector.get_by_role("button", name="Turn over").is_visible():
            press(selector, "Turn over")
        for page in pages:
            on_screen(page, "answer")
        if number == 0:
            look(pages[0], "pair-answer")
            write(pages[0], "shuvel")
            look(pages[0], "pair-did-you-mean")
            press(pages[0], "Yes, shovel")
            look(pages[0], "pair-sent")
            check_page(desk, "dashboard")
        else:
            write(pages[0], "Shovel ")
        write(pages[1], "snow-shovel")
        write(pages[2], "man")
        on_screen(pages[0], "reveal")
        expect(pages[0].get_by_role("heading", name="A perfect pair with Bo! +3")).to_be_visible()
        if number == 1:
            look(pages[0], "pair-reveal")
        skip_reveal()
    for page, heading in zip(pages, ["You share the win!", "You share the win!", "Good game!"], strict=True):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    look(pages[0], "ending")
    expect(desk.locator(".results")).to_contain_text("Ann: shuvel for shovel")
    check_page(desk, "dashboard-finished")
    assert list(Attempt.objects.values_list("word", "typed", "evidence")) == [("shovel", "shuvel", "free")]
    desk.get_by_role("link", name="See the report").click()
    expect(desk.locator("main")).to_contain_text("shuvel")
    pages[0].get_by_role("button", name="word check").click()
    expect(pages[0].locator(".word-box input")).to_be_visible()


def test_a_class_plays_alien_signals_to_the_end(open_page, teacher, school_class):
    load_starter_decks()
    names = ["Ann", "Bo", "Cy"]
    desk, pages = start_lesson(open_page, teacher, school_class, "Alien Signals", names)
    typed = []
    for number in range(3):
        seen = look if number == 0 else lambda page, name: None
        for page in pages:
            on_screen(page, "link")
        state = only_table().state
        alien, humans = pages[state.alien], [pages[seat] for seat in state.humans]
        for page, side in ((alien, "alien"), (humans[0], "human"), (humans[1], "")):
            page.locator("[name=card]").nth(pages.index(page)).check()
            page.locator("[name=signal]").first.check()
            if side:
                seen(page, f"alien-link-{side}")
            press(page, "Send my link")
        for page in (*humans, alien):
            on_screen(page, "guess")
            for group in page.get_by_role("radiogroup").all():
                group.get_by_role("radio").first.check()
            if page is humans[0]:
                seen(page, "alien-guess")
            press(page, "Send my guesses")
            if page is humans[0]:
                seen(page, "alien-name")
            if page is not alien:
                press(page, "I can't tell")
            if page is humans[0]:
                seen(page, "alien-sent")
        on_screen(humans[0], "reveal")
        seen(humans[0], "alien-reveal")
        skip_reveal()
        for card, (seat, page) in enumerate(zip(state.humans, humans, strict=True)):
            on_screen(page, "offer")
            seen(page, "alien-offer")
            press(page, "Yes, I'll try")
            expect(alien.get_by_role("heading", name=f"Pick a word for {names[seat]}")).to_be_visible()
            seen(alien, "alien-pick")
            stage(alien).locator("[name=card]").nth(card).click()
            on_screen(page, "spell")
            seen(page, "alien-spell")
            word = state.table[card].face(True).word
            spelling = f"{word}q{number}" if card else word.upper().replace("'", "’") + " "
            write(page, spelling)
            expect(stage(page)).to_contain_text("Good try" if card else "That's right")
            seen(page, f"alien-marked-{card}")
            typed.append((names[seat], word, spelling, not card))
            press(page, "Done")
        for page in pages:
            on_screen(page, "talk")
        seen(pages[0], "alien-talk")
        expect(desk.locator(".results")).to_contain_text(typed[-1][2])
        for page in pages:
            stage(page).get_by_role("button", name="Ready").click()
    for page in pages:
        on_screen(page, "ending")
    assert (
        list(Attempt.objects.order_by("pk").values_list("student__name", "word", "typed", "correct")) == typed
    )
    desk.get_by_role("link", name="See the report").click()
    report = desk.url
    for name in names:
        desk.goto(report)
        desk.get_by_role("link", name=re.compile(f"^{name}")).first.click()
        for _name, _word, spelling, _correct in (entry for entry in typed if entry[0] == name):
            expect(desk.locator("main")).to_contain_text(spelling.strip())
