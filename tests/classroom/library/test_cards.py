"""Editing cards in place."""

import json

import pytest

from classroom.library.card_forms import FORMS
from decks import editing
from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.starter import starter_cards
from tests.classroom.library.conftest import NIGHT, PAIR, SEA
from tests.factories import DeckFactory


def card_path(deck, place, action):
    return f"/decks/{deck.pk}/cards/{deck.rows.all()[place].pk}/{action}/"


@pytest.mark.parametrize(
    ("kind", "typed", "card"),
    [
        (
            "homophones",
            {"word0": " they’re", "word3": "there"},
            HomophoneSet((Word("they're"), Word("there"))),
        ),
        ("homophones", {"word0": "saw", "word1": "sore"}, HomophoneSet((Word("saw"), Word("sore")), "uk")),
        (
            "cues",
            {"word": "snow", "blank": "after", "answers": "man, ball"},
            Cue("snow", "after", ("man", "ball")),
        ),
        ("cues", {"word": "___ light", "blank": "after"}, Cue("light", "before")),
        ("cues", {"word": "___tion", "blank": "after"}, Cue("tion", "before", pattern=True)),
        ("cues", {"word": "ice", "blank": "before-pattern"}, Cue("ice", "before", pattern=True)),
        ("signals", {"word": "castle", "links": "knight\nthrone"}, Signal("castle", ("knight", "throne"))),
        (
            "words",
            {"word0": "lead", "meaning0": "a metal", "say_as0": "ledd"},
            Word("lead", "a metal", "", "ledd"),
        ),
    ],
)
def test_a_card_sent_twice_is_added_once(client, teacher, kind, typed, card):
    deck = DeckFactory(owner=teacher, kind=kind)
    client.post(f"/decks/{deck.pk}/cards/add/", typed)
    assert "already in this deck" in client.post(f"/decks/{deck.pk}/cards/add/", typed).text
    assert deck.cards() == [card]


@pytest.mark.parametrize("kind", FORMS)
def test_saving_an_untouched_form_changes_no_starter_card(kind):
    for card in starter_cards(kind):
        form = FORMS[kind](FORMS[kind].values(card))
        assert form.is_valid()
        assert form.card == card


def test_a_doubt_warns_and_saves(client, deck):
    page = client.post(f"/decks/{deck.pk}/cards/add/", {"word0": "cat", "word1": "dog"})
    assert "These may not sound alike." in page.text
    assert deck.cards()[-1].spellings == ("cat", "dog")


@pytest.mark.parametrize("fault", [{"word0": ""}, {"word0": "x" * 41}, {"word0": "a\x00"}, {"sound": "loud"}])
def test_a_refused_card_keeps_what_was_typed(client, deck, fault):
    page = client.post(card_path(deck, 0, "edit"), {"word0": "sun", "meaning0": "our star", **fault})
    assert page.context["form"].errors
    assert 'value="our star"' in page.text
    assert deck.cards()[0] == NIGHT


def test_an_edit_keeps_the_cards_place(client, deck):
    client.post(card_path(deck, 1, "edit"), {"word0": "pair", "word1": "pear", "meaning1": "a fruit"})
    assert deck.cards() == [NIGHT, HomophoneSet((Word("pair"), Word("pear", "a fruit"))), SEA]


def test_another_decks_card_cannot_be_reached_through_ones_own(client, deck):
    theirs = DeckFactory(cards=[PAIR]).rows.get()
    for action in ("edit", "remove"):
        assert client.post(f"/decks/{deck.pk}/cards/{theirs.pk}/{action}/", {"word0": "x"}).status_code == 404


def test_undo_puts_a_card_back_in_its_place_once(client, deck):
    kept = client.post(card_path(deck, 1, "remove")).context["kept"]
    assert deck.cards() == [NIGHT, SEA]
    for _press in range(2):
        client.post(f"/decks/{deck.pk}/cards/undo/", {"kept": kept})
    assert deck.cards() == [NIGHT, PAIR, SEA]


def test_undo_works_only_in_the_cards_own_deck(client, deck, teacher):
    kept = client.post(card_path(deck, 1, "remove")).context["kept"]
    other = DeckFactory(owner=teacher)
    for token in (kept, "", "é\x00:x"):
        assert client.post(f"/decks/{other.pk}/cards/undo/", {"kept": token}).status_code == 422
    assert other.cards() == []


def test_a_full_deck_can_be_edited_but_not_added_to(client, deck, monkeypatch):
    monkeypatch.setattr(editing, "MAX_CARDS", 3)
    assert "at most 3 cards" in client.post(f"/decks/{deck.pk}/cards/add/", {"word0": "sun"}).text
    client.post(card_path(deck, 2, "edit"), {"word0": "sun", "word1": "son"})
    assert [card.spellings[0] for card in deck.cards()] == ["night", "pair", "sun"]


def test_an_offer_fills_the_form_and_saves_nothing(client, deck):
    path, typed = f"/decks/{deck.pk}/cards/offers/", {"word0": "flour", "meaning0": "for cakes"}
    page = client.post(path, typed)
    assert "Fill in flour / flower" in page.text
    boxes = {one["name"]: one["text"] for one in json.loads(page.context["offers"][0][1])}
    assert (boxes["meaning0"], boxes["word1"]) == ("for cakes", "flower")
    assert "flower" in boxes["sentence1"]
    assert deck.rows.count() == 3


@pytest.mark.parametrize(
    ("typed", "is_one"), [("comb, lamb, thumb", False), ("ice cream", True), ("1,000", True)]
)
def test_a_list_in_the_word_box_is_not_taken_for_one_word(typed, is_one):
    form = FORMS["words"]({"word0": typed})
    assert ("several words" not in str(form.errors)) == is_one
