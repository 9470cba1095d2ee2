"""A1, A2, shortages, and the due words."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from decks.cards import Signal
from decks.sounds import sound_alike
from games.registry import GAMES
from games.rules.alien.deal import playable_sets
from games.rules.shared import Shortage
from tests.games.cards import ODD_SETS, library, odd, starter, starter_sets, starter_signals, twins
from tests.games.playing import Table
from tests.games.rules.alien.tables import dealt, face, link
from tests.load import due_words


def test_a1_each_seat_holds_six_signals_of_its_own():
    table = dealt(5)
    hands = [table.view(seat).hand for seat in range(5)]
    assert [len(hand) for hand in hands] == [6] * 5
    assert len(set().union(*hands)) == 30


def test_a2_humans_share_one_face_and_the_alien_sees_the_other():
    table = dealt()
    assert table.view(1).faces == table.view(2).faces
    for card, human, alien in zip(table.state.table, table.view(1).faces, table.view(0).faces, strict=True):
        assert human.word != alien.word
        assert {human.word, alien.word} <= set(card.twins.spellings)


def test_a2_a_set_of_three_can_give_any_two_faces():
    cards = odd(2) | {"homophones": ODD_SETS[:6]}
    tables = (Table("alien", 2, cards, str(seed)).state.table for seed in range(60))
    faces = {(c.human_side, c.alien_side) for table in tables for c in table if c.twins == ODD_SETS[0]}
    assert len(faces) == 6


def test_a2_no_two_cards_sound_alike_and_no_signal_is_an_earth_word():
    extra = [twins("to", "too"), twins("two", "tu"), twins("right", "write"), twins("rite", "wright")]
    sets = [*extra, *ODD_SETS[:4]]
    signals = [*(Signal(word.upper()) for card in sets for word in card.spellings), *starter_signals()[:14]]
    state = dealt(2, cards={"homophones": sets, "signals": signals}).state
    assert not any(sound_alike(a.face(True).word, b.face(True).word) for a, b in combinations(state.table, 2))
    earth_words = {word.upper() for card in state.earth for word in card.twins.spellings}
    assert earth_words.isdisjoint(signal.upper() for signal in state.signals)


def test_only_true_homophones_in_the_class_accent_are_dealt():
    british = replace(twins("paw", "pour"), sound="uk")
    sets = [
        british,
        replace(twins("accept", "except"), sound="near"),
        twins("Polish", "polish"),
        twins("one"),
    ]
    assert (playable_sets(sets, "uk"), playable_sets(sets, "us")) == ([british], [])


def test_links_are_kept_whatever_their_capitals_and_apostrophes():
    signals = [Signal("Clock", ("It’s", "NIGHT", "elsewhere")), *starter_signals()[:13]]
    assert dealt(2, cards=odd(2) | {"signals": signals}).state.signals["Clock"] == ("it's", "night")


@pytest.mark.parametrize(
    ("sets", "signals", "found"),
    [
        (5, 28, [Shortage("homophones", 5, 6, True)]),
        (6, 28, [Shortage("homophones", 6, 24, False)]),
        (23, 28, [Shortage("homophones", 23, 24, False)]),
        (24, 27, [Shortage("signals", 27, 28, True)]),
        (24, 28, []),
    ],
)
def test_c15_shortages(sets, signals, found):
    cards = {"homophones": starter_sets()[:sets], "signals": starter_signals()[:signals]}
    assert GAMES["alien"].shortages(cards, 4, "us") == found


def test_c15_cards_that_cannot_be_dealt_are_not_counted():
    sets = starter_sets()[:5]
    signals = [
        *starter_signals()[:13],
        Signal(sets[0].words[0].word),
        Signal(starter_signals()[0].word.upper()),
    ]
    found = GAMES["alien"].shortages({"homophones": [*sets, sets[0]], "signals": signals}, 2, "us")
    assert [(short.have, short.blocking) for short in found] == [(5, True), (13, True)]


def test_a_due_word_lies_on_the_alien_face_in_each_round_that_its_student_is_human():
    sets = starter(4)["homophones"]
    due = {seat: [card.spellings[1].upper() for card in sets[5 * seat : 5 * seat + 5]] for seat in range(4)}
    table, met = dealt(due=due), {seat: [] for seat in due}
    while table.run_to("challenge").state.phase != "over":
        for seat in table.state.humans:
            table.play(seat, "accept")
            choices = table.view(table.state.alien).choices
            suggested = {choice.face.word.upper() for choice in choices if choice.suggested}
            assert len(suggested) == 2
            met[seat].append(next(word for word in due[seat] if word in suggested))
            table.play(seat, "pass")
        table.run_to("talk")
    assert met == {seat: words[:3] for seat, words in due.items()}


def test_due_words_that_are_not_in_the_deck_change_nothing():
    assert dealt(due={1: ["necessary"]}).state.earth == dealt().state.earth


def test_a_suggestion_of_a_linked_card_is_no_sign_of_a_due_word():
    linked_and_suggested = 0
    for seed in "abcdefghij":
        table = link(dealt(seed=seed), 0, 1, 2, 3).run_to("challenge")
        table.play(1, "accept")
        linked_and_suggested += any(one.suggested and not one.unlinked for one in table.view(0).choices)
    assert linked_and_suggested >= 5


def test_pick_for_me_takes_a_due_word_or_else_a_card_that_nobody_linked():
    word = library("homophones")[0].spellings[0]
    table = dealt(5, due={1: [word]})
    place = [face(table, place, True) for place in range(6)].index(word)
    unlinked = (place + 1) % 6
    link(table, *(card for card in range(6) if card != unlinked)).run_to("challenge")
    for seat in (1, 2):
        table.play(seat, "accept")
        table.play(0, "pick", speller=seat)
    assert [table.state.turns[seat].challenge.card for seat in (1, 2)] == [place, unlinked]


@pytest.mark.parametrize("alien", due_words.ALIENS)
def test_students_are_asked_a_due_word_three_times_as_often(alien):
    at_random = due_words.share_due(alien, due_each=5, adapted=False, games=30)
    assert due_words.share_due(alien, due_each=5, adapted=True, games=30) >= 3 * at_random > 0


def test_a_student_with_many_due_words_gets_two_a_round():
    due = [card.spellings[0] for card in starter(3)["homophones"][:4]]
    earth = dealt(3, due={1: due}).state.earth
    hidden = [{card.face(True).word for card in earth[start : start + 6]} for start in (0, 12)]
    assert hidden[0] >= {due[0], due[2]}
    assert hidden[1] >= {due[1], due[3]}
