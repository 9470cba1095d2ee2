"""P1 to P6, late seats, and the ways that a game ends."""

import pytest

from decks.cards import Cue
from games.registry import GAMES
from games.rules.authors import Author
from games.rules.shared import TEACHER, Refused, Shortage, Shown
from tests.games.cards import library
from tests.games.playing import Table
from tests.games.rules.pair.tables import SNOW, answering, dealt, points, seen_by, write


def test_p1_only_the_selector_turns_the_cue_and_then_everyone_sees_it():
    table = dealt()
    assert [table.view(seat).mine for seat in range(3)] == [True, False, False]
    with pytest.raises(Refused):
        table.play(1, "draw")
    table.play(0, "draw")
    assert {table.view(seat).cue.text for seat in range(3)} == {"snow ___"}
    assert table.summary.waiting == (0, 1, 2)


def test_p2_an_answer_can_change_until_the_last_one_is_in():
    table = write(dealt(), "man", None)
    table.play(0, "answer", word="ball")
    table.play(1, "answer", word="ball")
    table.play(2, "pass")
    assert points(table) == [3, 3, 0]
    with pytest.raises(Refused):
        table.play(2, "answer", word="ball")


def test_p3_slates_turn_from_the_seat_after_the_selector():
    table = write(write(dealt(4), *[None] * 4), "ball", "man", "day", "ball")
    assert [slate.seat for slate in table.view(0).slates] == [2, 3, 0, 1]
    assert [table.view(seat).partner for seat in range(4)] == [Author(3), None, None, Author(0)]


def test_p4_the_track_moves_at_the_reveal_and_the_public_totals_after_it():
    table = write(dealt(6), "ball", "ball", "man", "man", "man", "day")
    assert [(pawn.before, pawn.after) for pawn in table.view(5).track.pawns][1:3] == [(0, 3), (0, 1)]
    assert table.summary.scores == (0,) * 6
    table.rule("advance")
    assert table.summary.scores == (3, 3, 1, 1, 1, 0)
    assert Shown(5, ("snow", "ball", "ball", "man", "man", "man", "day")) in table.events


def test_p5_the_selector_moves_round_and_the_discards_come_back():
    table, cues, selectors = dealt(cues=library("cues")[:4]), [], []
    for _ in range(12):
        write(table, None, None, None)
        cues.append(table.state.cue)
        selectors.append(table.summary.leader)
    assert selectors == [0, 1, 2] * 4
    assert all(len(set(cues[start : start + 4])) == 4 for start in (0, 4, 8))
    assert cues[3] != cues[4]


def test_p6_the_game_ends_after_the_round_that_reaches_25_and_ties_share_the_win():
    table = dealt()
    for _ in range(8):
        write(table, "ball", "ball", "man")
    write(table, "ball", "ball", "ball")
    assert not table.summary.over
    assert table.summary.winners == ()
    table.rule("advance")
    assert (table.summary.scores, table.summary.winners) == ((25, 25, 1), (0, 1))
    assert (table.view(0), table.step.waits, table.step.seconds) == (None, {}, None)


def test_p6_the_highest_total_wins_when_two_pass_the_target():
    table = dealt(target=10)
    for words in [("ball", "ball", None)] * 2 + [("ball", None, "ball"), ("ball",) * 3]:
        write(table, *words)
    table.rule("advance")
    assert (table.summary.scores, table.summary.winners) == ((10, 7, 4), (0,))


def test_c2_a_late_seat_plays_from_the_next_round():
    table = answering()
    table.rule("add_seat")
    assert (table.view(3), table.summary.seats, table.summary.waiting) == (None, 4, (0, 1, 2))
    with pytest.raises(Refused):
        table.play(3, "answer", word="ball")
    write(write(table, "ball", "ball", None), None, None, "man", "man").rule("advance")
    assert table.summary.scores == (3, 3, 3, 3)


def test_c2_a_seat_added_before_the_draw_plays_at_once():
    table = dealt()
    table.rule("add_seat")
    assert table.run_to("answer").summary.waiting == (0, 1, 2, 3)


def test_no_seat_is_added_to_a_full_table_or_one_with_no_round_to_come():
    won = dealt(target=10)
    for _ in range(4):
        write(won, "ball", "ball", None)
    for table in (answering(8), answering(rounds=1), won):
        assert not table.summary.can_add_seat
        with pytest.raises(Refused):
            table.rule("add_seat")


def test_the_last_round_is_played_out_and_can_be_called_off():
    table = answering()
    table.rule("last_round")
    table.rule("more_rounds")
    write(table, "ball", "ball", None).rule("advance")
    table.rule("last_round")
    write(table, "ball", None, "ball").rule("advance")
    assert (table.summary.over, table.summary.scores) == (True, (6, 3, 3))


def test_ending_now_keeps_the_rounds_revealed_and_drops_the_open_one():
    table = write(write(dealt(), "ball", "ball", None), "man", "man")
    table.rule("end")
    assert table.summary.scores == (3, 3, 0)
    assert table.view(TEACHER).so_far == ()
    for kind in ("end", "advance", "add_seat", "more_rounds"):
        with pytest.raises(Refused):
            table.rule(kind)


def test_nobody_wins_a_game_with_no_points():
    table = dealt()
    table.rule("end")
    assert table.summary.winners == ()


@pytest.mark.parametrize(
    ("seat", "kind"),
    [(0, "draw"), (0, "take"), (0, "keep"), (0, "end"), (-1, "pass"), (3, "pass"), (None, "advance")],
)
def test_an_illegal_move_is_refused(seat, kind):
    with pytest.raises(Refused, match="can't do that"):
        answering().play(seat, kind)


def test_a_practice_game_is_two_rounds_and_the_learner_draws_first():
    table = Table("pair", 4, {"cues": [SNOW]}, practice=True)
    assert table.summary.leader == 0
    assert table.run_to("over").summary.round == 2


@pytest.mark.parametrize(
    ("count", "found"),
    [(0, [Shortage("cues", 0, 1, True)]), (14, [Shortage("cues", 14, 15, False)]), (15, [])],
)
def test_c15_few_cues_are_a_warning_and_none_stop_the_game(count, found):
    assert GAMES["pair"].shortages({"cues": library("cues")[:count]}, 6, "us") == found


def test_the_word_talk_shows_only_words_that_matched():
    table = write(dealt(4, [Cue("snow", "after")]), "ball", "ball", "shuvel", None)
    assert seen_by(table, 0)[2] == "shuvel"
    write(table, "man", None, None, None)
    assert [(slide.title, slide.words) for slide in table.game.slides(table.state)] == [
        ("snow ___", ("ball",))
    ]
