"""Computer players follow the games' aims, beat chance, and can be beaten."""

from collections import Counter

import pytest
from msgspec.structs import replace

from decks.cards import Cue, Signal, Word
from games.computer.turn import computer_move
from games.registry import COMPUTER_PLAYERS, GAMES
from tests.games.cards import library, twins
from tests.games.playing import Table
from tests.games.rules.alien.tables import dealt
from tests.games.rules.pair.tables import answering
from tests.load import computer_players as measure

BARE_SETS = [twins(*pair.split()) for pair in ("sea see", "sun son", "tail tale", "bee be", "blue blew")]


def choices(table, seat, tries=100):
    """The seat's move at the same table, under many seeds."""
    states = (replace(table.state, seed=str(seed)) for seed in range(tries))
    return [computer_move(table.game, state, seat, standing_in=False)[0].fields for state in states]


def holding(seat, *signals, night="night"):
    """The humans see "night", the alien in seat 0 sees "knight", and the seat holds these signals."""
    blanks = [Signal(f"blank{letter}") for letter in "abcdefghijklmn"]
    cards = {"homophones": [twins(night, "knight"), *BARE_SETS], "signals": [*signals, *blanks]}
    table = dealt(2, cards=cards, due={1: ["knight"]})
    hand = tuple(signal.word for signal in (*signals, *blanks)[:6])
    table.state = replace(table.state, hands=(hand, hand))
    place = [card.face(True).word for card in table.state.table].index("knight")
    moves = choices(table, seat)
    return Counter(hand[int(move["signal"])] for move in moves if move["card"] == str(place))


def test_the_alien_mostly_links_to_the_twin_that_the_humans_see():
    links = holding(0, Signal("moon", ("night",)), Signal("castle", ("knight",)))
    assert links["moon"] > 50 > links["castle"] > 10


def test_a_human_prefers_a_link_that_the_alien_can_follow():
    links = holding(1, Signal("moon", ("night",)), Signal("dark", ("night", "knight")))
    assert links["dark"] > 70


def test_on_a_card_with_no_links_it_reads_the_meaning():
    assert holding(1, Signal("Moon"), night=Word("night", "The time of the moon."))["Moon"] > 90


def test_it_writes_the_obvious_word_at_a_small_table_and_spreads_out_at_a_large_one():
    card = next(cue for cue in library("cues") if len(cue.answers) >= 8)
    small, large = (Counter(move["word"] for move in choices(answering(n, [card]), 0)) for n in (3, 8))
    assert small.most_common(1)[0][0] == card.answers[0]
    assert small[card.answers[0]] > 1.5 * large[card.answers[0]]
    assert set(large) <= set(map(str.lower, card.answers))


def test_it_keeps_to_the_house_rules_and_passes_when_no_answer_does():
    cues = [Cue("snow", "after", ("man", "ball", "flake"))]
    assert {move["word"] for move in choices(answering(3, cues, shortest=5), 0, 10)} == {"flake"}
    assert answering(3, [Cue("snow", "after", ("man",))], shortest=4).computer(0).kind == "pass"


def test_it_finds_answers_for_a_cue_that_lists_none():
    words = {move["word"] for move in choices(answering(3, [Cue("snow", "after")]), 0)}
    assert words & {"ball", "man", "flake"}


def test_a_stand_in_keeps_the_students_own_spelling_and_tags_nobody():
    table = answering(tagging=True)
    table.play(0, "answer", word="shuvel")
    for seat in (0, 1):
        table.computer(seat, standing_in=True)
    assert (table.view(0).own.word, table.summary.tags) == ("shuvel", ())


@pytest.mark.parametrize("key", COMPUTER_PLAYERS)
def test_it_cannot_see_what_others_have_played(key):
    cards = {kind: library(kind) for kind in GAMES[key].deck_kinds}
    table = Table(key, 4, cards).run_to("answer" if key == "pair" else "link")
    alone = choices(table, 3, 5)
    for seat in range(3):
        table.computer(seat)
    assert choices(table, 3, 5) == alone


@pytest.mark.parametrize("seats", [3, 8])
def test_in_perfect_pair_they_pair_often_and_a_sensible_player_wins_a_fair_share(seats):
    assert 0.25 < measure.pair_figures(seats, games=6)["pair"] < 0.6
    assert measure.pair_wins(seats, 25, measure.one_of_the_top_three) > 0.5 / seats


def test_in_alien_signals_they_beat_chance_and_still_slip():
    figures = measure.alien_figures(seats=4, games=30)
    assert 0.3 < figures.pop("fooled") < 0.6  # By chance, two humans in three.
    assert all(0.5 < right < 0.8 for right in figures.values())  # By chance, one guess in six.


def test_in_alien_signals_care_beats_them_and_random_taps_do_not():
    assert (
        measure.alien_wins(4, 30, measure.with_care)
        > 1 / 4
        > 3 * measure.alien_wins(4, 30, measure.at_random)
    )
