"""Every registered game, at every size, with each kind of deck, under any moves."""

import random
from collections import Counter

import pytest

from games import codec
from games.computer.turn import computer_move
from games.registry import GAMES
from games.rules.shared import TEACHER
from tests.games.cards import DECKS, odd
from tests.games.playing import EVERY_TABLE, Table, random_game, random_house_rules

SEEDS = 2
MOST_MOVES = 3000


def pair_cards(state):
    return Counter((*state.pile, *state.discards))


def alien_cards(state):
    played = [turn.signal for turn in state.turns if turn.signal]
    held = [signal for hand in state.hands for signal in hand]
    # A swap is in its hand until the refill, and set aside after it.
    swapped = [swap for turn in state.turns if (swap := turn.challenge.swap) and swap not in held]
    if state.phase == "link":
        assert all(
            len(hand) + bool(turn.signal) == 6 for hand, turn in zip(state.hands, state.turns, strict=True)
        )
    return Counter((*state.earth, *state.pile, *state.discards, *held, *played, *swapped))


def liftoff_cards(state):
    for queue in state.queues:
        assert len({entry.word for entry in queue.entries}) == len(queue.entries)
    in_hand = [state.entry(number).word for number, seat in enumerate(state.seats) if seat.present]
    assert len(set(in_hand)) == len(in_hand)
    return Counter((*state.words, *state.chart))


CARDS_IN = {"pair": pair_cards, "alien": alien_cards, "liftoff": liftoff_cards}


def check_game(key, states):
    game, cards = GAMES[key], None
    for moves, state in enumerate(states):
        assert moves < MOST_MOVES
        cards = cards or CARDS_IN[key](state)
        assert CARDS_IN[key](state) == cards
        assert set(cards.values()) == {1}
        stored = codec.dump(state)
        loaded = codec.load(game, stored)
        assert (loaded, codec.dump(loaded)) == (state, stored)
        step, summary = game.step(state), game.summary(state)
        is_empty = key == "liftoff" and not state.aboard and not summary.over
        assert [bool(step.waits), step.seconds is not None, summary.over, is_empty].count(True) == 1
        hash((game.tile(state), game.strip(state), game.projector({1: state})))
        assert summary.seats <= game.max_seats
        for audience in (*range(summary.seats), TEACHER):
            hash(game.view(state, audience))
        if step.waits:
            # It raises if the computer player has no legal move.
            computer_move(game, state, max(step.waits), standing_in=moves % 2 == 0)
    assert summary.over
    assert all(slide.title for slide in game.slides(state))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(("key", "seats"), EVERY_TABLE)
def test_a_game_ends_with_its_cards_and_can_be_stored_after_every_move(key, seats, deck):
    for seed in range(SEEDS):
        check_game(key, random_game(key, seats, deck, seed))


@pytest.mark.parametrize(
    ("key", "name", "value"),
    [
        (key, rule.name, value)
        for key, game in GAMES.items()
        for rule in game.house_rules
        for value, _ in rule.choices or ((True, ""), (False, ""))
    ],
)
def test_every_choice_of_every_house_rule_can_be_played(key, name, value):
    check_game(key, random_game(key, 3, odd, f"{name} {value}", {name: value}))


@pytest.mark.parametrize("key", GAMES)
def test_the_seed_decides_the_whole_game(key):
    rules = random_house_rules(GAMES[key], random.Random(1))
    first, again, other = (
        Table(key, 4, odd(4), seed, house_rules=rules).run_to("over").state for seed in "aab"
    )
    assert first == again
    assert GAMES[key].view(first, TEACHER) != GAMES[key].view(other, TEACHER)
