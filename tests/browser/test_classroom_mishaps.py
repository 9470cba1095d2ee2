"""What goes wrong on real devices and networks."""

import re

import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from classroom.play.live import socket as live_socket
from classroom.play.models import HeldWord
from classroom.play.tables import moves
from classroom.progress.models import Attempt
from classroom.rosters.sign_in import reset_card
from decks.cards import Cue
from games.models import Move
from tests.browser.playing import look, on_screen, press, seat_page, skip_reveal, stage, write
from tests.clients import client_for
from tests.lessons import Lesson

pytestmark = pytest.mark.usefixtures("unhurried")
SNOW = {"cues": [Cue("snow", "after", ("ball", "man", "flake"))]}
FILTER_PAGE = {"status": 200, "content_type": "text/html", "body": "<h1>Blocked by the school filter</h1>"}


@pytest.fixture
def pair(site, school_class):
    lesson = Lesson(school_class, "pair", 3, cards=SNOW)
    lesson.play_until("answer")
    return lesson


@pytest.fixture
def challenge(site, school_class):
    """A lesson, a human who has been asked to spell, and the word."""
    lesson = Lesson(school_class, "alien", 3)
    lesson.play_until("challenge")
    state = lesson.table().state
    human, alien = lesson.at_seat(state.humans[0]), lesson.at_seat(state.alien)
    card = max(range(6), key=lambda place: len(state.table[place].face(True).word))
    lesson.move(human, "accept")
    lesson.move(alien, "pick", speller=state.humans[0], card=card)
    return lesson, human, state.table[card]


def answers_sent():
    return Move.objects.filter(source="player", data__contains='"answer"').count()


def test_c1_a_double_tap_counts_once_and_another_device_shows_the_same_seat(open_page, pair):
    page = seat_page(open_page, pair, pair.students[0])
    page.locator("#word").fill("ball")
    page.get_by_role("button", name="Send").evaluate("button => { button.click(); button.click(); }")
    expect(stage(page)).to_contain_text("Sent!")
    page.reload()
    other_device = seat_page(open_page, pair, pair.students[0])
    for device in (page, other_device):
        expect(device.locator(".cue")).to_have_text("snow ball")
    assert answers_sent() == 1


def test_c1_a_move_whose_reply_is_lost_is_sent_again_and_counts_once(open_page, pair):
    page = open_page(pair.students[0], path=None)
    page.route_web_socket(re.compile("/live/"), lambda socket: socket.close())
    page.route("**/live/**", lambda route: route.abort())
    page.goto(f"/play/{pair.pk}/")
    page.route("**/move/", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("#word").fill("ball")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("We already have that")
    assert answers_sent() == 1


def test_a_move_that_meets_a_passing_fault_is_sent_again_on_the_socket(open_page, pair, monkeypatch):
    faults, posts = [OperationalError("deadlock detected")], []

    def submit(*arguments):
        if faults:
            raise faults.pop()
        moves.submit(*arguments)

    monkeypatch.setattr(live_socket, "submit", submit)
    page = open_page(pair.students[0], path=None)
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    with page.expect_websocket() as opened:
        page.goto(f"/play/{pair.pk}/")
    pair.move(pair.students[1], "answer", word="man")
    expect(page.locator(".place.awaited")).to_have_count(2)
    write(page, "ball")
    assert (answers_sent(), faults, posts, opened.value.is_closed()) == (2, [], [], False)


def test_c4_c18_typing_outlives_updates_and_a_pause_and_the_next_box_is_empty(open_page, pair):
    me, second, third = pair.students
    page = seat_page(open_page, pair, me)
    page.keyboard.type("kni")
    page.keyboard.press("ArrowLeft")
    page.evaluate("window.box = document.activeElement")
    typing = "[document.activeElement === box, box.isConnected, box.value, box.selectionStart]"
    pair.move(second, "answer", word="man")
    expect(page.locator(".place.awaited")).to_have_count(2)
    assert page.evaluate(typing) == [True, True, "kni", 2]

    pair.control("pause")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(page.locator(".cue")).to_be_hidden()
    look(page, "paused")
    pair.control("resume")
    expect(page.locator("#word")).to_be_focused()
    assert page.evaluate(typing) == [True, True, "kni", 2]

    pair.move(third, "answer", word="man")
    pair.for_player(me, "skip", step=pair.table().step.key)
    pair.play_until("2-answer")
    expect(page.locator(".game-bar")).to_contain_text("Round 2")
    expect(page.locator("#word")).to_be_focused()
    expect(page.locator("#word")).to_have_value("")


def test_c5_an_old_tab_is_refused_kindly_and_credited_to_nobody(open_page, pair):
    first, second, _third = pair.students
    old_tab = open_page(first, path=None)
    # Cut off, so that it has not heard of the sign-out.
    old_tab.route_web_socket(re.compile("/live/"), lambda socket: socket.close())
    old_tab.route("**/live/**", lambda route: route.abort())
    old_tab.goto(f"/play/{pair.pk}/")
    new_tab = old_tab.context.new_page()
    new_tab.goto("/home/")
    new_tab.get_by_role("button", name="Not me").click()
    new_tab.wait_for_url("**/join/**")
    cookie = client_for(second).cookies["sessionid"].value
    new_tab.context.add_cookies(
        [{"name": "sessionid", "value": cookie, "url": new_tab.url.split("/join")[0]}]
    )

    old_tab.locator("#word").fill("ball")
    old_tab.locator("#word").press("Enter")
    expect(old_tab.locator("#toast")).to_contain_text("This page is out of date")
    assert answers_sent() == 0
    old_tab.unroute("**/live/**")
    expect(old_tab.get_by_role("heading", name=f"Hello, {second.first}!")).to_be_visible()


def test_a_reset_card_closes_the_open_screen(open_page, pair):
    page = seat_page(open_page, pair, pair.students[0])
    on_screen(page, "answer")
    reset_card(pair.students[0])
    expect(page.get_by_label("Class code")).to_be_visible()


def test_c6_play_goes_on_by_polling_and_a_filters_page_is_never_shown(open_page, pair):
    me, *others = pair.students
    page = open_page(me, path=None)
    page.route_web_socket(re.compile("/live/"), lambda socket: socket.close())
    page.goto(f"/play/{pair.pk}/")
    page.route(re.compile("/live/|/move/"), lambda route: route.fulfill(**FILTER_PAGE))
    page.locator("#word").fill("ball")
    page.keyboard.press("Enter")
    expect(page.locator("#live")).to_have_text("Reconnecting…")
    expect(page.locator("#toast")).to_contain_text("Reconnecting")
    assert "school filter" not in page.content()
    expect(page.locator("#word")).to_have_value("ball")

    page.unroute_all()
    expect(stage(page)).to_contain_text("Sent!")
    expect(page.locator("#live")).to_be_empty()
    for student, word in zip(others, ["ball", "man"], strict=True):
        pair.move(student, "answer", word=word)
    expect(stage(page)).to_contain_text("A perfect pair")
    skip_reveal()
    on_screen(page, "draw")


def test_c8_a_rude_word_reaches_the_teacher_and_no_classmate(open_page, pair):
    page = seat_page(open_page, pair, pair.students[0])
    desk = open_page(pair.teacher, f"/sessions/{pair.pk}/")
    page.locator("#word").fill("sh1t")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("Let's try a different word.")
    desk.get_by_text("1 word held back").click()
    expect(desk.locator("#held")).to_contain_text("sh1t")
    assert HeldWord.objects.count() == 1
    assert "sh1t" not in pair.screen(pair.students[1])


def test_c9_c11_the_word_is_not_in_the_page_and_the_on_page_keyboard_stores_what_was_typed(
    open_page, challenge
):
    lesson, human, card = challenge
    human.keyboard = True
    human.save()
    page = seat_page(open_page, lesson, human)
    assert not re.search(
        rf"\b{card.face(True).word}\b", stage(page).evaluate("stage => stage.outerHTML"), re.I
    )
    box = page.locator("#word")
    helpers = {"autocorrect": "off", "spellcheck": "false", "autocapitalize": "none", "translate": "no"}
    for name, value in {**helpers, "data-gramm": "false", "inputmode": "none"}.items():
        expect(box).to_have_attribute(name, value)
    for key in [*"recievx", "delete", "e"]:
        page.locator(f"[data-key='{key}']").click()
    look(page, "alien-spell-keyboard")
    press(page, "Check")
    assert Attempt.objects.get().typed == "recieve"


def test_letter_tiles_and_large_text_make_an_attempt_that_counts_and_is_labelled(open_page, challenge):
    lesson, human, card = challenge
    human.tiles = human.large_text = human.wide_spacing = True
    human.save()
    page = seat_page(open_page, lesson, human)
    for letter in card.face(True).word.lower():
        page.locator(".tiles").get_by_role("button", name=letter, exact=True).click()
    look(page, "alien-spell-tiles")
    press(page, "Check")
    assert Attempt.objects.values_list("correct", "evidence", "aid").get() == (True, "recalled", "tiles")


def test_c12_sound_waits_for_a_tap_and_the_clue_is_enough_without_a_voice(open_page, challenge):
    lesson, human, card = challenge
    hidden = card.face(True)
    page = open_page(human, path=None)
    page.add_init_script("""
        window.spoken = []; window.voices = [{lang: "en-US", localService: false}];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = (utterance) => utterance.text && spoken.push(utterance.text);
    """)
    page.goto(f"/play/{lesson.pk}/")
    expect(page.locator("#clue")).to_contain_text(hidden.meaning)
    page.get_by_role("button", name="Read this to me").click()
    # The only voice would send the text to its maker.
    expect(page.locator("#toast")).to_contain_text("no voice")
    assert page.evaluate("spoken") == []
    page.evaluate("voices.push({lang: 'en-US', localService: true})")
    page.get_by_role("button", name="Read this to me").click()
    (said,) = page.evaluate("spoken")
    visible = card.face(False)
    assert said.startswith(visible.say_as or visible.word)
    assert not re.search(rf"\b{hidden.word}\b", said, re.I)
    write(page, hidden.word)
    expect(stage(page)).to_contain_text("That's right")


def test_c18_a_pause_also_covers_a_student_who_is_on_another_page(open_page, pair):
    page = open_page(pair.students[0], "/my-words/")
    pair.control("pause")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    pair.control("resume")
    expect(page.locator("main")).to_be_visible()
    reset_card(pair.students[0])
    expect(page.get_by_label("Class code")).to_be_visible()
