"""The dictionary's clues on the deck pages, and what becomes of clues when a card's words change."""

import pytest

from decks.cards import Cue, HomophoneSet, Word
from decks.dictionary import look_up
from decks.starter import complete
from tests.factories import ClassFactory, DeckFactory

SAW = HomophoneSet((Word("saw"), Word("sore")), "uk")


@pytest.fixture
def edit(client, teacher):
    """Opens a card, changes these boxes and saves. Gives the stored card, and the reply."""

    def edit_card(kind, card, **changes):
        deck = DeckFactory(owner=teacher, kind=kind, cards=[card])
        path = f"/decks/{deck.pk}/cards/{deck.rows.get().pk}/edit/"
        page = client.post(path, client.get(path).context["form"].initial | changes)
        return deck.cards()[0], page.text

    return edit_card


@pytest.mark.parametrize("card", [SAW, complete(SAW)])
def test_new_words_keep_nothing_that_was_worked_out_for_the_old(edit, card):
    saved, page = edit("homophones", card, word0="sea", word1="see")
    assert saved == HomophoneSet((Word("sea"), Word("see")), "same")
    assert "UK only" not in page
    assert "still fits" not in page


def test_a_sound_that_the_teacher_chose_is_kept_and_pointed_out(edit):
    saved, page = edit("homophones", HomophoneSet(SAW.words, "near"), word0="sea", word1="see")
    assert saved.sound == "near"
    assert "still as you set it for “saw / sore”" in page


def test_the_teachers_own_clue_is_kept_and_pointed_out(edit):
    saved, page = edit("words", Word("lamp", "on my desk", look_up("lamp").sentence), word0="nail")
    assert saved == Word("nail", "on my desk")
    assert "What you wrote for “lamp” has been kept" in page


def test_a_cues_answers_follow_the_same_rule(edit):
    assert edit("cues", complete(Cue("snow", "after")), word="rain")[0] == Cue("rain", "after")
    assert edit("cues", Cue("snow", "after"), blank="before")[0] == Cue("snow", "before")
    saved, page = edit("cues", Cue("snow", "after", ("boots",)), word="rain")
    assert saved.answers == ("boots",)
    assert "has been kept" in page


def test_the_dictionarys_clues_are_stored_only_when_they_must_be(edit):
    lamp = look_up("lamp")
    assert edit("words", Word("lamp"))[0] == Word("lamp")
    assert edit("words", lamp)[0] == lamp
    assert edit("words", Word("lamp"), meaning0="a light")[0] == Word("lamp", "a light")
    # The dictionary adds no meaning to a teacher's sentence, which may have another sense.
    assert edit("words", Word("lamp"), sentence0="My lamp.")[0] == Word("lamp", lamp.meaning, "My lamp.")


@pytest.mark.parametrize("page", ["", "preview/", "print/?part=list"])
@pytest.mark.parametrize(("accent", "wording"), [("us", "the color"), ("uk", "the colour")])
def test_a_bare_word_shows_its_clues_in_the_classs_accent(client, teacher, page, accent, wording):
    ClassFactory(school=teacher.school, teachers=[teacher], accent=accent)
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("gray")])
    text = client.get(f"/decks/{deck.pk}/{page}").text
    assert wording in text
    assert "model-written" in text
    assert "a sentence" not in text
    assert deck.cards() == [Word("gray")]


def test_words_without_a_sentence_are_pointed_out(client, teacher):
    assert look_up("saucepans").meaning
    cards = [Word("lamp"), Word("saucepans"), Word("zorblax"), Word("quokka", "", "A quokka smiled.")]
    deck = DeckFactory(owner=teacher, kind="words", cards=cards)
    page = client.get(f"/decks/{deck.pk}/?doubts=on")
    gaps = page.context["gaps"]
    assert (gaps.needing_a_sentence, gaps.unknown) == (["saucepans"], ["zorblax"])
    assert "“saucepans” needs a sentence." in page.text
    assert "lamp" not in [shown.name for shown in page.context["cards"]]


def test_a_typo_is_put_right_in_one_tap(client, teacher):
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("recieve", "", "I recieve a gift.")])
    assert "Change to “receive”" in client.get(f"/decks/{deck.pk}/").text
    for _tap in range(2):
        client.post(f"/decks/{deck.pk}/cards/{deck.rows.get().pk}/correct/", {"word": "recieve"})
    assert deck.cards() == [Word("receive", "", "I receive a gift.")]


def test_a_spelling_list_leads_to_a_test(client, teacher, school_class):
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("lamp")])
    address = f"/classes/{school_class.pk}/assignments/new/?deck={deck.pk}&amp;task=test"
    assert address in client.get(f"/decks/{deck.pk}/").text
