"""The teacher's dashboard and projector, and the fullest tables on a Chromebook."""

import pytest
from playwright.sync_api import expect

from classroom.play.models import Player, Session
from decks.cards import Cue
from decks.starter import starter_cards
from tests.browser.checks import check_page
from tests.browser.playing import look, on_screen, press, seat_page, stage
from tests.classroom.play import helpers
from tests.factories import DeckFactory, StudentFactory
from tests.lessons import Lesson

pytestmark = pytest.mark.usefixtures("unhurried", "site")
ANIMALS = """Alpaca Badger Chameleon Dolphin Eagle Ferret Gecko Hedgehog Ibis Jaguar Koala Lemur Meerkat Newt
Otter Panda Quokka Robin Salamander Toucan Urchin Vole Walrus Xerus Yak Zebra Bison Crane""".split()  # noqa: SIM905


def enrol(school_class, count=28):
    return [StudentFactory(school_class=school_class, first=name) for name in ANIMALS[:count]]


def test_one_teacher_runs_28_students_from_one_screen(open_page, teacher, school_class):
    students = enrol(school_class)
    lesson = Lesson(school_class, "alien", students[:26], start=False, minutes=20)
    desk = open_page(teacher, f"/sessions/{lesson.pk}/")
    wall = open_page(teacher, f"/sessions/{lesson.pk}/projector/")
    expect(desk.get_by_text("26 of 28 here")).to_be_visible()
    expect(wall.get_by_text("26 players are here")).to_be_visible()
    check_page(desk, "lobby-28")
    look(wall, "projector-lobby")

    desk.get_by_role("link", name="Seat by hand").click()
    desk.get_by_label("One student").select_option(label="Alpaca")
    desk.get_by_label("The other student").select_option(label="Badger")
    desk.get_by_role("button", name="Keep apart").click()
    expect(desk.get_by_role("button", name="Remove")).to_be_visible()
    check_page(desk, "seating")
    desk.get_by_role("button", name="Save the plan").click()
    desk.get_by_role("button", name="Start", exact=True).click()
    expect(desk.locator(".tile")).to_have_count(7)
    assert lesson.table(students[0]).id != lesson.table(students[1]).id
    expect(wall.get_by_text("Find your table")).to_be_visible()
    look(wall, "projector-tables")

    late = open_page(students[26], "/home/")
    late.get_by_role("button", name="Join").click()
    expect(stage(late)).to_contain_text("You play from the next round")
    expect(desk.locator(".tile li", has_text="Bison")).to_contain_text("joins next round")

    page = seat_page(open_page, lesson, students[0])
    desk.get_by_role("button", name="Alpaca").click()
    expect(desk.get_by_role("dialog")).to_be_visible()
    check_page(desk, "dashboard-player")
    desk.get_by_role("button", name="Nudge").click()
    expect(page.get_by_text("Your table is waiting for you!")).to_be_visible()
    expect(desk.get_by_role("dialog")).to_be_hidden()
    desk.get_by_role("button", name="Alpaca").click()
    desk.get_by_role("button", name="Skip this turn").click()
    on_screen(page, "sent")

    Player.objects.filter(student=students[0]).update(timeouts_in_a_row=2)
    desk.get_by_role("button", name="Add 2 minutes").click()
    expect(desk.locator(".tile li", has_text="Alpaca")).to_contain_text("stand-in")
    check_page(desk, "dashboard-28")
    page.get_by_role("button", name="I'm back!").click()
    expect(page.get_by_text("A computer is playing for you.")).to_be_hidden()

    lesson.play_until("talk")
    desk.locator(".tile", has_text="Alpaca").get_by_role("link", name="Look in").click()
    face = desk.locator(".open-card b").first
    expect(face).to_be_attached()
    expect(face).to_be_hidden()
    for cover in desk.get_by_text("Uncover").all():
        cover.click()
    expect(face).to_be_visible()
    check_page(desk, "look-in-alien")
    desk.get_by_role("link", name="All tables").click()

    desk.get_by_role("button", name="End now").click()
    desk.get_by_role("button", name="Yes, do it").click()
    expect(wall.get_by_text("The winners!")).to_be_visible()
    on_screen(page, "ending")
    look(wall, "projector-winners")
    check_page(desk, "next-slide")
    desk.get_by_role("button", name="Show it on the projector").click()
    expect(wall.get_by_text("Word talk: 1 of")).to_be_visible()
    look(wall, "projector-word-talk")

    desk.get_by_role("button", name="Play again").click()
    desk.get_by_role("button", name="Yes, do it").click()
    expect(stage(page)).to_contain_text("You're in!")
    expect(wall.get_by_text("players are here")).to_be_visible()
    desk.goto(f"/classes/{school_class.pk}/sessions/")
    check_page(desk, "sessions")
    desk.goto(f"/classes/{school_class.pk}/words/")
    check_page(desk, "word-lists")


def test_eight_slates_fit_and_the_teacher_approves_and_rules_on_answers(open_page, teacher, school_class):
    cue = Cue("butter", "after", ("fly", "cup", "milk", "fingers", "scotch"))
    rules = {"tagging": True, "approve": True, "timer": 0, "shortest": 3}
    students = enrol(school_class, 8)
    lesson = Lesson(
        school_class, "pair", students, cards={"cues": [cue]}, table_size=8, house_rules=rules, tips=True
    )
    lesson.play_until("answer")
    page = seat_page(open_page, lesson, students[0])
    desk = open_page(teacher, f"/sessions/{lesson.pk}/")
    page.get_by_role("radio", name="Badger").check()
    page.get_by_role("button", name="Keyboard on the page").click()
    page.locator("#word").fill("fly")
    look(page, "pair-answer-fullest")
    press(page, "Send")
    for student, word in zip(students[1:], "fly cup cup cup fingers elephant cups".split(), strict=True):  # noqa: SIM905
        lesson.move(student, "answer", word=word)
    on_screen(page, "approve")
    look(page, "pair-approve")
    check_page(desk, "dashboard-approve")
    desk.get_by_role("button", name="Show").click()
    expect(stage(page)).to_contain_text("A perfect pair with Badger! +4")
    look(page, "pair-reveal-8")

    desk.get_by_role("link", name="Look in").click()
    desk.get_by_role("button", name="Move on").click()
    scores = desk.locator(".tile li > b")
    expect(scores).to_have_text(["4", "3", "1", "1", "1", "0", "0", "0"])
    desk.get_by_text("Round 1:").click()
    desk.get_by_label("Count cups as").select_option(label="cup")
    expect(scores).to_have_text(["4", "3", "1", "1", "1", "0", "0", "1"])
    desk.locator(".rulings li").nth(1).get_by_role("button", name="Strike").click()
    expect(scores).to_have_text(["0", "0", "1", "1", "1", "0", "0", "1"])
    rows = desk.locator(".rulings li")
    expect(rows.nth(1)).to_contain_text("Struck")
    expect(rows.nth(2)).to_contain_text("Merged with cups")
    check_page(desk, "look-in-pair")
    rows.nth(1).get_by_role("button", name="Undo strike").click()
    rows.nth(2).get_by_role("button", name="Undo merge").click()
    expect(scores).to_have_text(["4", "3", "1", "1", "1", "0", "0", "0"])


@pytest.mark.parametrize("write_it", [False, True])
def test_five_seats_with_the_longest_words_fit(open_page, school_class, write_it):
    def length(card):
        return sum(len(entry.word) * 4 + len(entry.meaning) + len(entry.sentence) for entry in card.words[:2])

    longest = sorted((card for card in starter_cards("homophones") if card.sound == "same"), key=length)[-6:]
    cards = {"homophones": longest, "signals": starter_cards("signals")}
    options = {"cards": cards, "table_size": 5, "tips": True, "house_rules": {"write_it": write_it}}
    lesson = Lesson(school_class, "alien", enrol(school_class, 5), **options)
    page = seat_page(open_page, lesson, lesson.at_seat(lesson.table().state.humans[0]))
    for phase in ["guess"] if write_it else ["link", "guess", "reveal", "talk"]:
        lesson.play_until(phase)
        on_screen(page, phase)
        look(page, f"alien-{phase}-5{'-written' * write_it}")


def test_c15_a_short_deck_is_named_before_starting_and_topped_up(open_page, teacher, school_class):
    deck = DeckFactory(
        owner=teacher, cards=[card for card in starter_cards("homophones") if card.sound == "same"][:5]
    )
    DeckFactory(owner=teacher, kind="signals", cards=starter_cards("signals"))
    desk = open_page(teacher, f"/teach/?deck={deck.pk}")
    desk.get_by_role("button", name="Open the lobby").click()
    expect(desk.get_by_text("This deck has 5 cards")).to_be_visible()
    assert not Session.objects.exists()
    check_page(desk, "set-up-short-deck")
    desk.get_by_role("button", name="Top up").click()
    expect(desk.get_by_role("button", name="Start", exact=True)).to_be_disabled()
    assert len(Session.objects.get().copy.cards()["homophones"]) >= 24
    assert len(deck.cards()) == 5


@pytest.mark.parametrize(("tables", "size"), [(10, 8), (15, 8), (30, 4), (40, 3)])
def test_every_table_fits_on_the_projector(open_page, school_class, teacher, unhurried, tables, size):
    lesson = Lesson(school_class, "pair", helpers.enrol(school_class, tables * size), table_size=size)
    wall = open_page(teacher, f"/sessions/{lesson.pk}/projector/")
    expect(wall.get_by_role("heading", name=f"Table {tables}")).to_be_in_viewport(ratio=1)
    assert wall.evaluate("document.documentElement.scrollHeight <= innerHeight")
