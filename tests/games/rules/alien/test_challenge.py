"""A8, A9, A14 and A15."""

import pytest

from decks.cards import Word
from games.rules.shared import TEACHER, Refused, Spelt
from tests.games.cards import ODD_SETS, odd, smallest, starter_sets, twins
from tests.games.rules.alien.tables import asked, dealt, face, link, spell

ODD = odd(2)


def with_set(*words):
    return ODD | {"homophones": [twins(*words), *ODD_SETS[1:]]}


def test_a8_the_alien_picks_for_each_who_accepts_and_is_shown_the_unlinked_cards():
    table = link(dealt(), 2, 2, 5, 0).run_to("challenge")
    assert set(table.step.waits) == {1, 2, 3}
    table.play(1, "pass")
    for seat in (2, 3):
        table.play(seat, "accept")
    assert table.step.waits[0].brief
    assert [choice.unlinked for choice in table.view(0).choices] == [False, True, False, True, True, False]
    for seat, card in ((2, 1), (3, 4)):
        assert table.view(0).speller == seat
        table.play(0, "pick", speller=seat, card=card)
    assert [table.view(seat).clue.twin for seat in (2, 3)] == [face(table, 1, False), face(table, 4, False)]
    assert set(table.step.waits) == {1, 2, 3}


@pytest.mark.parametrize(
    ("seat", "kind", "fields"),
    [
        (0, "accept", {}),
        (0, "pick", {"speller": 2}),
        (0, "pick", {"speller": 1, "card": 6}),
        (2, "pick", {"speller": 1}),
        (1, "spell", {"word": "night"}),
        (1, "done", {}),
        (1, "ready", {}),
        (None, "advance", {}),
    ],
)
def test_a_move_out_of_turn_is_refused(seat, kind, fields):
    table = dealt().run_to("challenge")
    table.play(1, "accept")
    with pytest.raises(Refused):
        table.play(seat, kind, **fields)


def test_a9_only_a_right_spelling_earns_a_swap_and_it_scores_nothing():
    table = dealt().run_to("challenge")
    before = table.state
    spell(table, 1)
    spell(table, 2, right=False)
    table.play(3, "pass")
    for seat in (2, 3):
        with pytest.raises(Refused):
            table.play(seat, "done", swap=0)
        table.play(seat, "done")
    table.play(1, "done", swap=0)
    drawn = [len(set(new) - set(old)) for old, new in zip(before.hands, table.state.hands, strict=True)]
    assert (drawn, {len(hand) for hand in table.state.hands}) == ([1, 2, 1, 1], {6})
    assert before.hands[1][0] not in table.state.hands[1]
    assert table.summary.scores == before.scores


@pytest.mark.parametrize("seats", range(2, 6))
def test_a9_the_smallest_deck_never_hands_a_swapped_card_straight_back(seats):
    table = dealt(seats, cards=smallest(seats)).run_to("challenge")
    thrown = {seat: table.state.hands[seat][0] for seat in table.state.humans}
    for seat in thrown:
        spell(table, seat)
        table.play(seat, "done", swap=0)
    table.run_to("link")
    assert all(
        len(table.view(seat).hand) == 6 and thrown[seat] not in table.view(seat).hand for seat in thrown
    )


def test_a14_the_clue_gaps_every_occurrence_and_leaves_one_right_answer():
    cards = with_set(Word("two", "Two is after one", "Two and two make four."), Word("to"), Word("too"))
    for typed, correct in (("two", True), ("to", False), ("too", False)):
        table = asked("two", cards)
        clue = table.view(1).clue
        assert (clue.meaning, clue.sentence) == ("_____ is after one", "_____ and _____ make four.")
        assert "two" not in table.view(1).say.lower()
        table.play(1, "spell", word=typed)
        assert table.view(1).correct is correct
        assert [(one.word, one.typed, one.evidence, one.other_word) for one in table.events] == [
            ("two", typed, "recalled", False)
        ]


def test_a14_with_no_clue_any_other_word_of_the_set_is_right():
    for typed in ("to", "too", "two"):
        table = asked("two", with_set("to", "too", "two"))
        clue = table.view(1).clue
        assert clue.is_blank
        table.play(1, "spell", word=typed)
        assert table.view(1).correct is (typed != clue.twin)
        assert (table.events[0].word, table.events[0].other_word) == ("two", typed not in (clue.twin, "two"))


def test_a14_there_is_one_try_and_the_teacher_sees_the_mark():
    table = asked("knight", ODD)
    table.play(1, "spell", word="nite")
    assert "".join(letters for letters, _ in table.view(1).runs) == "KNIGHT"
    [(by, challenge)] = table.view(TEACHER).challenges
    assert (by.seat, challenge.typed, challenge.correct) == (1, "nite", False)
    for kind in ("spell", "pass", "accept"):
        with pytest.raises(Refused):
            table.play(1, kind, word="knight")


def test_letter_tiles_hold_the_word_without_spelling_it():
    tiles = asked("they're", ODD).view(1).tiles
    assert set(tiles) > set("they're" + "their")
    letters = [tile for tile in tiles if len(tile) == 1]
    assert letters == [*sorted(set(letters) - {"'"}), "'"]


@pytest.mark.parametrize("stage", ["asked", "accepted", "spelling"])
@pytest.mark.parametrize("away", [True, False])
def test_a15_passing_or_being_stood_in_for_logs_no_spelling(stage, away):
    table = dealt(2).run_to("challenge")
    if stage != "asked":
        table.play(1, "accept")
    if stage == "spelling":
        table.play(0, "pick", speller=1)
    events = []
    if not away:
        table.play(1, "pass")
        events += table.events
    while table.state.phase == "challenge":
        table.computer(min(table.step.waits), standing_in=True)
        events += table.events
    assert not any(isinstance(event, Spelt) for event in events)
    assert table.state.turns[1].challenge.word == ""


def test_a15_an_empty_spelling_is_refused_and_not_marked():
    with pytest.raises(Refused, match="Type the word"):
        asked("knight", ODD).play(1, "spell", word=" \u200b")


@pytest.mark.parametrize("in_deck", ["they're", "They’re"])
@pytest.mark.parametrize(("typed", "correct"), [("They’re ", True), ("they're", True), ("theyre", False)])
def test_c10_apostrophes(in_deck, typed, correct):
    table = asked("they're", with_set(Word(in_deck, "they are"), "there"))
    table.play(1, "spell", word=typed)
    assert (table.view(1).correct, table.events[0].typed) == (correct, typed)


def test_a_due_word_that_has_been_asked_is_not_pressed_again():
    table = asked("They’re", ODD)
    table.play(1, "spell", word="there")
    assert table.state.due == {1: ("they're",)}
    assert table.run_to("link").state.due == {1: ()}


def marked(typed, word="knight", twin="night"):
    table = asked(word, {"homophones": [twins(word, twin), *starter_sets()[100:105]]})
    table.play(1, "spell", word=typed)
    return table.view(1)


def test_a_miss_gets_the_rule_on_the_childs_own_word():
    view = marked("knite")
    assert view.advice == "In knight, the long i sound is spelled igh."
    assert [letters for letters, is_marked in view.runs if is_marked] == ["igh"]


def test_a_right_answer_gets_only_a_reminder():
    assert marked("wales", "Wales", "whales").advice == "Remember the capital letter."
    assert marked("knight").advice == ""
