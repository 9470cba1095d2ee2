"""Fixing a list in its preview."""

import pytest

from classroom.library import import_preview
from decks.cards import Cue, HomophoneSet, Word
from decks.models import Deck
from decks.starter import complete
from tests.classroom.library.test_importing import NEW, resend
from tests.factories import DeckFactory

WEEKS = "Autumn spellings\nWeek 1\nbadge\nhedge\nWeek 2\nthumb\ncomb\nWeek 3\nknee\nknot"


def preview(client, text, kind="words", path=NEW):
    return client.post(path, {"kind": kind, "text": text})


def tap(client, page, verb, name, **fields):
    draft = page.context["draft"]
    keys = {row.name: key for key, row in draft.rows.items()}
    keys |= {left.skipped.text: left.key for left in draft.left_out if verb == "restore"}
    return resend(client, page, action=f"{verb}:{keys[name]}", **fields)


def typed_in(page):
    form = page.context["editor"].form
    return {name: form[name].value() or "" for name in form.fields}


def saved(client, page, **fields):
    resend(client, page, action="save", **fields)
    return Deck.objects.get().cards()


def test_a_bare_list_shows_its_clues_and_stores_none(client):
    page = preview(client, "night\nknight")
    assert complete(Word("night")).meaning in page.text.partition("<i>")[2]
    assert saved(client, page) == [Word("night"), Word("knight")]


def test_only_a_clue_that_the_teacher_changed_is_stored(client):
    page = tap(client, preview(client, "night\nknight"), "edit", "night")
    assert typed_in(page)["sentence0"] == complete(Word("night")).sentence != ""
    page = tap(client, page, "edit", "knight", **typed_in(page) | {"meaning0": "the dark hours"})
    assert saved(client, page, **typed_in(page)) == [Word("night", "the dark hours"), Word("knight")]


def test_a_changed_word_does_not_keep_the_old_words_clues(client):
    page = tap(client, preview(client, "night"), "edit", "night")
    assert saved(client, page, **typed_in(page) | {"word0": "light"}) == [Word("light")]


def test_a_meaning_that_was_shown_beside_the_teachers_sentence_stays(client):
    page = tap(client, preview(client, "night"), "edit", "night")
    [card] = saved(client, page, **typed_in(page) | {"sentence0": "Good night, Room 4."})
    assert complete(card) == Word("night", complete(Word("night")).meaning, "Good night, Room 4.")


def test_a_row_with_a_fault_stays_open_and_nothing_is_saved(client):
    page = tap(client, preview(client, "night"), "edit", "night")
    page = resend(client, page, action="save", **typed_in(page) | {"word0": "", "meaning0": "kept"})
    assert ("There is no word." in page.text, typed_in(page)["meaning0"]) == (True, "kept")
    assert not Deck.objects.exists()
    assert saved(client, resend(client, page, action="cancel", **typed_in(page))) == [Word("night")]


def test_a_typo_is_corrected_in_one_tap_and_a_rare_word_asks_for_a_sentence(client):
    page = preview(client, "becuase\nontological")
    assert "Change to “because”" in page.text
    assert "no clue for “ontological”" in page.text
    assert saved(client, tap(client, page, "correct-0", "becuase")) == [Word("because"), Word("ontological")]


def test_rows_are_dropped_and_put_back_and_stay_so_when_the_list_grows(client):
    page = tap(client, tap(client, preview(client, "badge\nhedge"), "drop", "badge"), "drop", "hedge")
    assert 'value="save"' not in page.text
    page = resend(client, tap(client, page, "keep", "hedge"), text="lodge\nbadge\nhedge")
    assert saved(client, page) == [Word("lodge"), Word("hedge")]


def test_what_was_left_out_is_brought_back_at_once_or_after_editing(client):
    page = preview(client, "Challenge\nbadge\nhedge\nPlease also learn how to spell the word knowledge.")
    page = tap(client, page, "restore", "Challenge")
    page = tap(client, page, "restore", "Please also learn how to spell the word knowledge.")
    cards = saved(client, page, **typed_in(page) | {"word0": "knowledge", "sentence0": ""})
    assert [card.word for card in cards] == ["badge", "hedge", "Challenge", "knowledge"]


def test_a_cue_with_no_blank_can_be_given_one(client):
    page = tap(client, preview(client, "snow ___\nlight", "cues"), "restore", "light")
    assert saved(client, page, **typed_in(page) | {"blank": "before"})[1] == Cue("light", "before")


def test_the_other_reading_is_one_tap_away(client):
    page = preview(client, "badge\tthumb\nhedge\tcomb")
    assert 'value="switch:meanings=yes"' in page.text
    page = resend(client, page, action="switch:meanings=yes")
    assert saved(client, page) == [Word("badge", "thumb"), Word("hedge", "comb")]


def test_each_ticked_group_becomes_a_deck_once(client):
    page = resend(client, preview(client, WEEKS), group=["Week 1", "Week 3"])
    for _press in range(2):
        resend(client, page, action="save_each")
    assert {deck.title: [card.word for card in deck.cards()] for deck in Deck.objects.all()} == {
        "Autumn spellings: Week 1": ["badge", "hedge"],
        "Autumn spellings: Week 3": ["knee", "knot"],
    }


def test_one_ticked_group_names_the_deck(client):
    assert saved(client, preview(client, WEEKS), group=["Week 2"]) == [Word("thumb"), Word("comb")]
    assert Deck.objects.get().title == "Week 2"


def test_replacing_shows_each_change_and_a_bare_list_changes_nothing(client, teacher):
    saw = HomophoneSet((Word("saw", "a tool"), Word("sore", "hurting")), "near")
    path = f"/decks/{DeckFactory(owner=teacher, kind='homophones', cards=[saw]).pk}/import/"
    page = preview(client, "saw/sore\nsun/son", path=path)
    assert "Also replace" not in page.text
    assert saved(client, page, replace=True)[0] == saw

    page = preview(client, "saw (did see) / sore", path=path)
    assert "<del>a tool</del>" in page.text
    assert "<ins>did see</ins>" in page.text
    assert saved(client, page, replace=True)[0] == HomophoneSet(
        (Word("saw", "did see"), saw.words[1]), "near"
    )


@pytest.mark.parametrize("fixes", ["{", "[]", '{"kind": "words", "restored": {"a": [{"word": ""}]}}', "\x00"])
def test_fixes_that_no_page_sent_are_ignored(client, fixes):
    assert saved(client, preview(client, "badge"), fixes=fixes) == [Word("badge")]


def test_editing_a_replacement_brings_in_no_clue_from_the_dictionary(client, teacher):
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("island", "my own meaning")])
    page = tap(
        client, preview(client, "island - An island!", path=f"/decks/{deck.pk}/import/"), "edit", "island"
    )
    cards = saved(client, page, replace=True, **typed_in(page) | {"sentence0": "What an island!"})
    assert cards == [Word("island", "my own meaning", "What an island!")]


def test_a_row_with_a_fault_closes_when_its_group_is_unticked(client):
    page = tap(client, preview(client, WEEKS), "edit", "badge")
    page = resend(client, page, group=["Week 2"], **typed_in(page) | {"word0": ""})
    assert saved(client, page) == [Word("thumb"), Word("comb")]


def test_a_list_with_no_name_is_named_for_its_first_words(client):
    saved(client, preview(client, "badge, hedge, bridge, lodge"))
    assert Deck.objects.get().title == "badge, hedge, bridge…"


def test_a_long_list_opens_with_its_first_cards_and_those_to_check(client, monkeypatch):
    monkeypatch.setattr(import_preview, "ROWS_AT_FIRST", 2)
    page = preview(client, "night\nknight\nflour\nbecuase")
    assert [f"Edit {word}" in page.text for word in ("knight", "flour", "becuase")] == [True, False, True]
    assert "Edit flour" in resend(client, page, action="show_all").text
    assert len(saved(client, page)) == 4


def test_text_is_brought_back_from_a_list_that_gave_no_cards(client):
    page = preview(client, "Spelling Bee\nRed Group")
    assert "No cards were found" in page.text
    resend(client, page, action="save")
    assert not Deck.objects.exists()
    page = tap(client, page, "restore", "Spelling Bee")
    assert "No cards were found" not in page.text
    assert saved(client, page, **typed_in(page)) == [Word("Spelling Bee")]
