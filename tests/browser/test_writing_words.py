"""Typing, tapping and sending a word in a game loses nothing that was entered."""

import pytest
from playwright.sync_api import expect

from classroom.progress.models import Attempt
from decks.cards import Cue
from tests.browser.checks import check_page
from tests.browser.playing import look, on_screen, press, seat_page, stage, write
from tests.clients import client_for
from tests.lessons import Lesson

pytestmark = pytest.mark.usefixtures("unhurried")
SNOW = {"cues": [Cue("snow", "after", ("ball", "man", "shovel"))]}


def answering(school_class, cards=SNOW, **rules):
    lesson = Lesson(school_class, "pair", 3, cards=cards, house_rules=rules)
    lesson.play_until("answer")
    return lesson


def guessing(school_class, **settings):
    """Under Write it, with the student who has these settings, and the words that they see."""
    lesson = Lesson(school_class, "alien", 4, house_rules={"write_it": True})
    lesson.play_until("guess")
    state = lesson.table().state
    student = lesson.at_seat(state.alien)
    type(student).objects.filter(pk=student.pk).update(**settings)
    return lesson, student, [card.face(True).word.lower() for card in state.table]


def written(lesson):
    state = lesson.table().state
    return list(state.turns[state.alien].written.values())


def tap(page, keys):
    for key in keys:
        page.locator(f'.keys [data-key="{key}"]').click()


def test_enter_goes_to_the_next_empty_guess_and_a_reload_keeps_them_all(open_page, site, school_class):
    lesson, student, _words = guessing(school_class)
    page = seat_page(open_page, lesson, student)
    page.locator("#guess1").fill("two")
    page.keyboard.press("Enter")
    expect(page.locator("#guess2")).to_be_focused()
    page.keyboard.type("three")
    page.reload()
    page.locator("#guess2").press("Enter")
    expect(page.locator("#guess0")).to_be_focused()
    page.keyboard.type("one")
    page.keyboard.press("Enter")
    on_screen(page, "sent")
    assert written(lesson) == ["one", "two", "three"]


def test_send_stays_put_under_the_on_page_keyboard(open_page, site, school_class):
    lesson, student, _words = guessing(school_class, keyboard=True)
    page = seat_page(open_page, lesson, student)
    tap(page, "ab")
    page.locator("#guess2").click()
    tap(page, "c")
    look(page, "alien-write-it-keyboard")
    page.get_by_role("button", name="Send my guesses").hover()
    page.mouse.down()
    page.mouse.up()
    on_screen(page, "sent")
    assert written(lesson) == ["ab", "c"]


def test_a_guess_built_from_tiles_is_logged_as_a_copy(open_page, site, school_class):
    lesson, student, words = guessing(school_class, tiles=True)
    page = seat_page(open_page, lesson, student)
    tap(page, words[0])
    press(page, "Send my guesses")
    assert Attempt.objects.values_list("typed", "evidence").get() == (words[0], "copied")


def test_an_answer_is_built_from_chunks_and_changing_it_keeps_the_tag(open_page, site, school_class):
    lesson = answering(school_class, tagging=True)
    me, _second, third = lesson.students
    me.tiles = True
    me.save()
    page = seat_page(open_page, lesson, me)
    tap(page, ["sh", *"ovel"])
    page.get_by_role("radio", name=third.name).check()
    check_page(page, "pair-answer-tiles")
    press(page, "Send")
    expect(page.locator(".cue")).to_have_text("snow shovel")
    page.get_by_text("Change my word").click()
    expect(page.locator("#word")).to_be_focused()
    write(page, "ball")
    answer = lesson.table().state.answers[0]
    assert (answer.word, answer.tag) == ("ball", 2)


def test_a_word_from_the_bank_is_played_and_is_no_spelling(open_page, site, school_class):
    lesson = answering(school_class, word_bank=True)
    page = seat_page(open_page, lesson, lesson.students[0])
    page.get_by_role("group", name="Word bank").get_by_role("button", name="shovel").click()
    look(page, "pair-word-bank")
    press(page, "Send")
    expect(page.locator(".cue")).to_have_text("snow shovel")
    assert not Attempt.objects.exists()


def test_a_reload_keeps_a_word_for_its_writer_and_its_round_alone(open_page, site, school_class):
    lesson = answering(school_class)
    first, second, _third = lesson.students
    page = seat_page(open_page, lesson, first)
    page.keyboard.type("shov")
    page.reload()
    expect(page.locator("#word")).to_have_value("shov")

    # The next child is at the same table and step, in the same tab.
    cookie = client_for(second).cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": site}])
    page.reload()
    expect(page.locator(".whose")).to_contain_text(second.name)
    expect(page.locator("#word")).to_have_value("")
    assert "shov" not in page.evaluate("JSON.stringify(sessionStorage)")

    page.locator("#word").fill("ma")
    lesson.play_until("2-answer")
    page.reload()
    expect(page.locator("#word")).to_have_value("")


def test_a_message_leaves_the_instruction_in_view_on_a_phone(open_page, site, school_class):
    lesson = answering(school_class, {"cues": [Cue("tion", "before", ("station",), pattern=True)]})
    me = lesson.students[0]
    me.large_text = me.wide_spacing = True
    me.save()
    page = seat_page(open_page, lesson, me, size={"width": 320, "height": 640})
    page.locator("#word").fill("cat")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("ends with the letters on the card")
    page.evaluate("scrollTo(0, 0)")
    toast = page.locator("#toast").bounding_box()
    assert toast["y"] + toast["height"] <= page.locator("#instruction").bounding_box()["y"]

    write(page, "stashun")
    expect(stage(page).get_by_role("button", name="No, I'll try again")).to_be_visible()
    expect(stage(page)).not_to_contain_text("Change my word")


def test_the_word_talk_shows_one_card_at_a_time_and_keeps_its_place(open_page, site, school_class):
    lesson = Lesson(school_class, "alien", 2)
    lesson.play_until("talk")
    second = lesson.table().state.table[1]
    page = seat_page(open_page, lesson, lesson.students[0])
    showing = page.locator(".open-card:visible")
    stage(page).get_by_role("button", name="Next").click()
    stage(page).get_by_role("button", name="Ready").click()
    expect(page.locator(".badge.ready")).to_be_visible()
    expect(showing.locator("b")).to_have_text([second.face(False).word, second.face(True).word])
    assert second.face(True).sentence in showing.locator("[data-hear]").get_attribute("data-hear")
    expect(page.locator(".card-number")).to_have_text("2 / 6")
