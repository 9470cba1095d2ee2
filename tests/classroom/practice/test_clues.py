import html
import re

import pytest

from classroom.practice.choosing import Pick
from classroom.practice.clues import browser_script, server_script, stand_in
from decks.cards import HomophoneSet, Word
from decks.clues import clues_for
from decks.starter import starter_cards
from decks.text import contains_word
from decks.tiles import tiles_for
from tests.classroom.practice.helpers import FLOUR, KNIGHT, RECEIVE, THEYRE, drill_of, send, tap_next


def pair(first, second, sound="same"):
    return HomophoneSet(tuple(one if isinstance(one, Word) else Word(one) for one in (first, second)), sound)


def alone(word):
    return HomophoneSet((Word(word),))


@pytest.mark.parametrize(
    ("card", "accent", "spoken"),
    [
        (KNIGHT, "us", "night"),
        (pair("saw", "sore", "uk"), "uk", "sore"),
        (pair("saw", "sore", "uk"), "us", ""),
        (pair("saw", "sore"), "us", ""),
        (pair("accept", "except", "near"), "us", ""),
        (pair("accept", "except"), "us", ""),
        (pair("pen", "pan"), "us", ""),
        (pair("time", "thyme"), "us", "thyme"),
        (pair("led", Word("lead", say_as="ledd")), "us", "ledd"),
        (pair(Word("desert", say_as="dezzurt"), "dessert", "near"), "us", "dezzurt"),
        (alone("wrap"), "us", "rap"),
        (alone("read"), "us", ""),
        (alone("guarantee"), "us", ""),
        (HomophoneSet((Word("to"), Word("too"), Word("two"))), "us", "two"),
    ],
)
def test_only_a_true_homophone_stands_in(card, accent, spoken):
    assert stand_in(card.words[0], card, accent) == spoken


def test_clues_hide_every_form_of_the_word():
    clues = clues_for(Word("knight", "one of the knights", "Knight, a knight's knighthood!"))
    assert (clues.meaning, clues.sentence) == ("one of the _____", "_____, a _____'s _____!")


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [("The ___ rode off.", "The _____ rode off."), ("Two knights rode off.", ""), ("Knight.", "")],
)
def test_a_sentence_is_shown_only_if_the_word_itself_fills_its_gap(sentence, shown):
    assert clues_for(Word("knight", sentence=sentence)).sentence == shown


def test_the_voices_put_the_sound_in_its_sentence():
    script = browser_script(KNIGHT.words[0], KNIGHT, "us", may_reveal=True)
    assert script == "Spell the word night. The night rode a gray horse. night."
    lead = Word("lead", sentence="Lead is heavy.", say_as="ledd")
    assert server_script(lead) == "Spell the word ledd. ledd is heavy. The word is ledd."


@pytest.mark.parametrize("accent", ["us", "uk"])
def test_no_starter_word_with_a_true_twin_is_in_its_own_clues_or_speech(accent):
    cards = [card for card in starter_cards("homophones") if card.sounds_alike_in(accent)]
    assert len(cards) > 200
    for card in cards:
        for entry in card.words:
            clues = clues_for(entry)
            assert "_____" in clues.sentence, entry
            sent = f"{clues.prompt} {browser_script(entry, card, accent, may_reveal=True)}"
            assert not contains_word(sent, entry.word), entry


@pytest.mark.parametrize("card", [KNIGHT, FLOUR, THEYRE])
def test_the_hidden_word_is_nowhere_in_the_page_even_when_asked_again(student, device, card):
    drill = drill_of(student, card)
    first = device.get(drill.get_absolute_url())
    send(device, drill, None)
    for response in (first, tap_next(device, drill)):
        assert card.words[0].meaning in response.text
        assert not contains_word(html.unescape(response.text) + str(response.headers), card.spellings[0])


def test_which_twin_is_hidden_changes_nothing_but_what_is_spoken(student, device):
    student.tiles = True
    student.save()
    card = pair(Word("knight", "a clue", "See the knight."), Word("night", "a clue", "See the night."))
    pages = [
        device.get(drill_of(student, Pick(word, card)).get_absolute_url()).text for word in card.spellings
    ]
    first, second = (re.sub(r'data-dictation="[^"]*"|\w{64}|\d+', "", page) for page in pages)
    assert first == second


def test_a_word_with_no_twin_reaches_the_browser_only_to_be_spoken(student, device):
    page = device.get(drill_of(student, RECEIVE).get_absolute_url()).text
    assert 'data-dictation="Spell the word receive. Did you receive my letter?' in page
    assert "receive" not in re.sub('data-dictation="[^"]*"', "", page)


def test_a_later_word_is_not_sent_ahead(student, device):
    drill = drill_of(student, KNIGHT, FLOUR)
    later = drill.questions.last()
    assert not contains_word(device.get(drill.get_absolute_url()).text, later.word)


def test_a_lone_words_tiles_hold_the_letters_of_its_twin_in_the_dictionary(student, device):
    student.tiles = True
    student.save()
    page = device.get(drill_of(student, alone("cymbal")).get_absolute_url()).text
    assert set("cymbal" + "symbol") < set(re.findall('data-key="(.)"', page))


@pytest.mark.parametrize("spellings", [["I", "eye"], ["They’re", "their"], ["a lot", "allot"], ["café"]])
def test_tiles_spell_every_twin_and_tell_nothing(spellings):
    tiles = tiles_for(spellings, "secret")
    letters = set("".join(spellings).lower().replace("’", "'"))
    assert letters < set(tiles)
    assert len(tiles) == len(set(tiles)) >= max(10, len(letters) + 3)
    assert tiles == tiles_for(spellings[::-1], "secret")
    letters = [tile for tile in tiles if len(tile) == 1 and tile.isalpha()]
    assert letters == sorted(letters)
