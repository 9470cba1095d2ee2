"""What the players' screens say and offer."""

import re

import pytest

from decks.text import contains_word
from games.registry import GAMES
from tests.games.cards import starter
from tests.games.playing import Table
from tests.games.test_secrecy import html, states


@pytest.mark.parametrize(
    ("setup", "squares", "finish", "goal"),
    [
        ({}, 25, "25", ""),
        ({"house_rules": {"rounds": 10}}, 25, "25", ""),
        ({"practice": True}, 6, "", "The most points after round 2 wins."),
        ({"house_rules": {"rounds": 3, "tagging": True}}, 12, "", "The most points after round 3 wins."),
    ],
)
def test_the_track_has_a_finish_only_if_it_can_be_reached(setup, squares, finish, goal):
    track = Table("pair", 3, starter(3), **setup).view(0).track
    assert (track.squares, track.finish, track.goal) == (squares, finish, goal)


def test_the_aliens_tip_gives_no_pair_of_twins_away():
    table = Table("alien", 3, starter(3))
    tip = table.view(table.state.alien).tip
    pairs = [twins.spellings for twins in starter(3)["homophones"]] + [("night", "knight")]
    assert [words for words in pairs if sum(contains_word(tip, word) for word in words) > 1] == []


def test_every_box_has_tiles_and_all_but_the_challenge_may_be_sent_when_time_runs_out():
    found = set()
    for key in ("pair", "alien"):
        for state in states(key):
            page = html(GAMES[key], state, 0, tiles=True)
            if 'type="text"' in page:
                screen = re.search(r"screen-(\w+)", page)[1]
                found.add((screen, "Letter tiles" in page, "data-send-at-time-out" in page))
    assert found == {("answer", True, True), ("guess", True, True), ("spell", True, False)}
