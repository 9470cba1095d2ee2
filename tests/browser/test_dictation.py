"""Chromium has no voices in a test, so these give it some that behave as other browsers' do."""

import json

import pytest
from playwright.sync_api import expect

from classroom.progress.models import Attempt
from decks.cards import HomophoneSet, Word
from tests.browser.checks import check_page
from tests.browser.test_practice import button, go_on, spell
from tests.classroom.practice.helpers import FLOUR, RECEIVE, current, drill_of

# Like iOS, it is silent until it has been asked to speak during a tap.
VOICES = """
    window.said = [];
    window.voices = %s;
    let isUnlocked = false;
    Object.defineProperty(navigator, "userActivation", { value: undefined });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice, rate }) => {
        isUnlocked ||= ["click", "keydown"].includes(window.event?.type);
        if (isUnlocked && text) said.push({ text, rate, voice: voice.name });
    };
"""


def voice(name, lang="en-US", **more):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": True, "default": True, **more}


def open_drill(open_page, drill, voices):
    page = open_page(drill.student, None)
    page.add_init_script(VOICES % json.dumps(voices))
    page.goto(drill.get_absolute_url())
    return page


def heard(page, count):
    page.wait_for_function("count => said.length >= count", arg=count)
    return page.evaluate("said")


def test_after_the_first_tap_each_word_is_said_by_itself_and_can_be_slowed(open_page, student):
    drill = drill_of(student, RECEIVE, FLOUR)
    page = open_drill(open_page, drill, [voice("Samantha")])
    assert page.evaluate("said") == []
    word = current(drill).word
    spell(page, word)
    go_on(page, word)
    (first,) = heard(page, 1)
    assert first["text"] in (
        "Spell the word receive. Did you receive my letter? receive.",
        "Spell the word flower. Sift the flower. flower.",
    )
    button(page, "Slower").click()
    _first, slow = heard(page, 2)
    assert (slow["text"], slow["rate"] < first["rate"]) == (first["text"], True)
    expect(page.get_by_label("Your spelling")).to_be_focused()


def test_a_voice_that_loads_after_the_tap_is_waited_for(open_page, student):
    page = open_drill(open_page, drill_of(student, RECEIVE), [])
    button(page, "Listen").click()
    page.evaluate("voice => voices.push(voice)", voice("Samantha"))
    assert len(heard(page, 1)) == 1
    expect(page.get_by_text("no voice")).to_be_hidden()


@pytest.mark.parametrize(("accent", "chosen"), [("us", "Samantha"), ("uk", "Daniel")])
def test_a_plain_local_voice_of_the_country_is_chosen_though_all_claim_to_be_default(
    open_page, student, accent, chosen
):
    student.school_class.accent = accent
    student.school_class.save()
    voices = [
        voice("Albert"),
        voice("Mauvaises nouvelles", voiceURI="com.apple.speech.synthesis.voice.BadNews"),
        voice("Eddy (English (UK))", "en-GB"),
        voice("Google US English Natural", localService=False),
        voice("Karen", "en-AU"),
        voice("Samantha"),
        voice("Daniel", "en-GB"),
    ]
    page = open_drill(open_page, drill_of(student, RECEIVE), voices)
    button(page, "Listen").click()
    assert heard(page, 1)[0]["voice"] == chosen


def test_with_no_voice_and_no_clue_the_screen_says_so_and_nothing_is_counted(open_page, student):
    page = open_drill(open_page, drill_of(student, HomophoneSet((Word("zorb"),))), [voice("Zarvox")])
    expect(page.get_by_text("This device has no voice, and this word has no clues.")).to_be_visible()
    check_page(page, "practice-no-voice")
    button(page, "I can’t hear it").click()
    expect(page.get_by_text("Tell your teacher")).to_be_visible()
    assert (Attempt.objects.count(), student.unanswered.count()) == (0, 1)


def test_a_child_on_a_muted_device_gets_a_way_out_by_asking_again(open_page, student):
    page = open_drill(open_page, drill_of(student, RECEIVE), [voice("Samantha")])
    button(page, "Listen").click()
    expect(button(page, "I can’t hear it")).to_be_hidden()
    button(page, "Slower").click()
    expect(button(page, "I can’t hear it")).to_be_visible()
