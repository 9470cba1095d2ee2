"""The second half of a double tap does nothing, and every other quick tap counts."""

import re
import time

import pytest
from playwright.sync_api import expect

from classroom.accounts import invitations
from classroom.accounts.models import Invitation, Submission
from classroom.practice.models import Assignment
from classroom.progress.models import Attempt
from decks.cards import Cue
from decks.models import Deck
from decks.starter import starter_cards
from tests.browser.playing import on_screen, seat_page, stage
from tests.classroom.practice.helpers import KNIGHT, RECEIVE, current, drill_of
from tests.factories import DeckFactory, StudentFactory
from tests.lessons import Lesson

ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
# Whatever the screen's layout, the second tap is sure to find this button under it.
MOVE_UNDER = """(button, [x, y]) => Object.assign(
    button.style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 10 }
)"""


class Hand:
    """Real input that carries its own times, so that a busy machine cannot stretch the gap."""

    def __init__(self, page):
        self.page = page
        self.browser = page.context.new_cdp_session(page)

    def tap(self, control, touch=False):
        control.click(trial=True)
        box = control.bounding_box()
        self.x, self.y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.touch, self.at = touch, time.time()
        self.tap_again(0)

    def tap_again(self, gap=0.3, on=None):
        if on:
            on.evaluate(MOVE_UNDER, [self.x, self.y])
        place, when = {"x": self.x, "y": self.y}, {"timestamp": self.at + gap}
        if self.touch:
            for kind, points in (("touchStart", [place]), ("touchEnd", [])):
                self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **when})
            return
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "button": "left", "clickCount": 1}
            self.browser.send("Input.dispatchMouseEvent", click | place | when)

    def enter(self):
        self.at = time.time()
        self.enter_again(0)

    def enter_again(self, gap=0.3):
        for half in ({"type": "keyDown", "text": "\r"}, {"type": "keyUp"}):
            self.browser.send("Input.dispatchKeyEvent", ENTER | half | {"timestamp": self.at + gap})


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def watch_posts(page):
    """Returns a function that gives the address of every POST so far."""
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))

    def so_far():
        page.evaluate("fetch('/health').then(reply => reply.status)")
        return posts

    return so_far


@pytest.mark.parametrize(("gap", "touch"), [(0.1, False), (0.3, False), (0.2, True)])
def test_check_tapped_twice_leaves_the_mark_on_screen(open_page, student, gap, touch):
    drill = drill_of(student, KNIGHT, RECEIVE)
    page = open_page(student, drill.get_absolute_url(), has_touch=touch)
    hand, posts = Hand(page), watch_posts(page)
    page.get_by_label("Your spelling").fill(current(drill).word)
    hand.tap(button(page, "Check"), touch)
    expect(page.get_by_text("You got it!")).to_be_visible()
    hand.tap_again(gap, on=button(page, "Next"))
    assert len(posts()) == 1
    expect(button(page, "Next")).to_be_focused()

    hand.tap(button(page, "Next"), touch)
    expect(page.get_by_label("Your spelling")).to_be_visible()
    assert Attempt.objects.count() == 1


def test_a_doubled_enter_leaves_the_mark_on_screen(open_page, student):
    drill = drill_of(student, KNIGHT, RECEIVE)
    page = open_page(student, drill.get_absolute_url())
    hand, posts = Hand(page), watch_posts(page)
    page.get_by_label("Your spelling").fill(current(drill).word)
    hand.enter()
    expect(button(page, "Next")).to_be_focused()
    hand.enter_again(0.3)
    assert len(posts()) == 1
    hand.enter_again(0.7)
    expect(page.get_by_label("Your spelling")).to_be_visible()


def test_a_double_letter_and_a_double_delete_are_typed(open_page, school_class):
    student = StudentFactory(school_class=school_class, keyboard=True)
    page = open_page(student, drill_of(student, KNIGHT).get_absolute_url())
    hand = Hand(page)
    for key in ("e", "l", "Delete"):
        hand.tap(button(page, key))
        hand.tap_again(0.1)
    expect(page.get_by_label("Your spelling")).to_have_value("ee")


def test_a_box_tapped_twice_stays_ticked_and_its_neighbour_is_not_kept_waiting(
    open_page, teacher, school_class
):
    for first in ("Ash", "Birch"):
        StudentFactory(school_class=school_class, first=first)
    page = open_page(teacher, f"/classes/{school_class.pk}/assignments/new/")
    page.locator("[name=who]").last.check()
    ash, birch = (page.locator("label:has([name=students])", has_text=name) for name in ("Ash", "Birch"))
    hand = Hand(page)
    birch.scroll_into_view_if_needed()
    hand.tap(ash)
    hand.tap_again(0.1)
    box = birch.bounding_box()
    hand.x, hand.y = box["x"] + 10, box["y"] + box["height"] / 2
    hand.tap_again(0.2)
    expect(page.locator("[name=students]:checked")).to_have_count(2)


@pytest.mark.usefixtures("unhurried")
def test_send_my_guesses_tapped_twice_does_not_answer_the_next_question(open_page, school_class):
    lesson = Lesson(school_class, "alien", StudentFactory.create_batch(3, school_class=school_class))
    lesson.play_until("guess")
    page = seat_page(open_page, lesson, lesson.at_seat(lesson.table().state.humans[0]))
    hand, posts = Hand(page), watch_posts(page)
    for group in page.get_by_role("radiogroup").all():
        group.get_by_role("radio").first.check()
    hand.tap(page.get_by_role("button", name="Send my guesses"))
    on_screen(page, "name")
    hand.tap_again(on=stage(page).get_by_role("button", name="I can't tell"))
    assert len(posts()) <= 1
    on_screen(page, "name")
    assert not Submission.objects.exists(), "a move has its own id, and needs no marker"


@pytest.mark.usefixtures("unhurried")
def test_show_and_move_on_tapped_twice_each_do_one_thing(open_page, teacher, school_class):
    students = StudentFactory.create_batch(3, school_class=school_class)
    cards = {"cues": [Cue("butter", "after", ("fly", "cup", "milk", "fingers", "scotch"))]}
    lesson = Lesson(school_class, "pair", students, cards=cards, house_rules={"approve": True})
    lesson.play_until("answer")
    for student, word in zip(students, ("fly", "elephant", "tractor"), strict=True):
        lesson.move(student, "answer", word=word)
    desk = open_page(teacher, f"/sessions/{lesson.pk}/")
    hand, posts = Hand(desk), watch_posts(desk)
    show = button(desk, "Show")
    hand.tap(show.first)
    expect(show).to_have_count(1)
    hand.tap_again(on=show)
    assert len(posts()) == 1
    expect(show).to_have_count(1)

    move_on = button(desk, "Move on")
    step = move_on.get_attribute("hx-vals")
    hand.tap(move_on)
    expect(move_on).not_to_have_attribute("hx-vals", step)
    expect(move_on).not_to_have_class(re.compile("htmx-request"))
    hand.tap_again(on=move_on)
    assert len(posts()) == 2


def test_copy_tapped_twice_does_not_land_on_the_next_page(open_page, teacher):
    deck = DeckFactory(owner=teacher, cards=starter_cards("homophones")[:3])
    page = open_page(teacher, f"/decks/{deck.pk}/")
    hand, posts = Hand(page), watch_posts(page)
    with page.expect_navigation():
        hand.tap(button(page, "Copy"))
    hand.tap_again(on=button(page, "Copy"))
    assert len(posts()) == 1
    assert Deck.objects.count() == 2
    assert page.evaluate("sessionStorage.getItem('last-press')") is None


def test_the_second_tap_does_not_answer_are_you_sure(open_page, teacher):
    deck = DeckFactory(owner=teacher, cards=starter_cards("homophones")[:3])
    page = open_page(teacher, f"/decks/{deck.pk}/")
    hand = Hand(page)
    hand.tap(button(page, "Delete"))
    hand.tap_again(on=button(page, "Yes, do it"))
    expect(page.get_by_role("dialog")).to_be_visible()
    with page.expect_navigation():
        button(page, "Yes, do it").click()
    assert not Deck.objects.exists()


def test_assign_and_add_this_student_double_clicked_make_one_each(open_page, teacher, school_class):
    DeckFactory(owner=teacher, cards=starter_cards("homophones")[:12])
    page = open_page(teacher, f"/classes/{school_class.pk}/students/")
    page.get_by_label("First name").fill("Hazel")
    button(page, "Add this student").dblclick(delay=60)
    expect(page.get_by_role("status").first).to_contain_text("Hazel")
    assert school_class.students.count() == 1

    page.goto(f"/classes/{school_class.pk}/assignments/new/")
    page.locator("[name=task]").first.check()
    with page.expect_navigation():
        button(page, "Assign").dblclick(delay=60)
    assert Assignment.objects.count() == 1


def test_a_button_pressed_again_after_its_reply_was_lost_makes_one_record(open_page, teacher, school_class):
    lesson = Lesson(
        school_class, "pair", StudentFactory.create_batch(3, school_class=school_class), minutes=9
    )
    desk = open_page(teacher, f"/sessions/{lesson.pk}/")

    def ends_at():
        return type(lesson.session).objects.get(pk=lesson.pk).ends_at

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    def add_time():
        with desk.expect_response("**/control/"):
            button(desk, "Add 2 minutes").click()

    before = ends_at()
    desk.route("**/control/", lose_the_reply, times=1)
    button(desk, "Add 2 minutes").click()
    expect(desk.locator("#toast")).to_contain_text("Reconnecting")
    add_time()
    assert (ends_at() - before).seconds == 120
    add_time()
    assert (ends_at() - before).seconds == 240


def test_reloading_a_reset_links_page_shows_the_same_working_link(open_page, teacher, colleague):
    page = open_page(teacher, "/school/")
    button(page, "Password reset link").click()
    link = page.locator("input[readonly], textarea[readonly]").input_value()
    page.reload()
    expect(page.locator("input[readonly], textarea[readonly]")).to_have_value(link)
    assert invitations.find(Invitation.objects.all(), link.partition("key=")[2]).teacher == colleague
