"""The teacher's rulings, approval, new word lists, and erasing a student."""

import pytest

from games import codec
from games.rules.pair import GAME
from games.rules.shared import Refused, WordLists
from tests.games.rules.pair.tables import answering, dealt, points, seen_by, write


def settled(*words):
    table = write(dealt(len(words)), *words)
    table.rule("advance")
    return table


def test_totals_follow_a_merge_a_split_a_strike_and_an_undo():
    table = settled("shovel", "shuvel", "shuvel", "man")
    assert table.summary.scores == (0, 3, 3, 0)
    for kind, seat, scores in (
        ("merge", 1, (1, 1, 1, 0)),
        ("split", 2, (3, 3, 0, 0)),
        ("strike", 0, (0, 0, 0, 0)),
        ("restore", 0, (3, 3, 0, 0)),
        ("restore", 1, (0, 0, 0, 0)),
        ("restore", 2, (0, 3, 3, 0)),
    ):
        table.rule(kind, round=0, seat=seat, other=0)
        assert table.summary.scores == scores, (kind, seat)


def test_answers_split_off_do_not_match_each_other():
    table = settled("ball", "ball", "ball", "ball")
    for seat in (0, 1):
        table.rule("split", round=0, seat=seat)
    assert table.summary.scores == (0, 0, 3, 3)


def test_a_strike_takes_the_tag_point_and_hides_the_word():
    table = answering(tagging=True)
    for seat in range(3):
        table.play(seat, "answer", word="ball", tag=(seat + 1) % 3)
    table.rule("strike", round=0, seat=1)
    assert (points(table), seen_by(table, 0)) == ([3, 0, 4], ["ball", "", "ball"])


def test_a_ruling_after_the_end_changes_the_winner():
    table = settled("ball", "ball", "man", "men")
    table.rule("end")
    table.rule("merge", round=0, seat=3, other=2)
    table.rule("strike", round=0, seat=0)
    assert table.summary.winners == (2, 3)


@pytest.mark.parametrize(
    "fields", [{"round": 1}, {"seat": 2}, {"seat": 3}, {"other": 2}, {"other": ""}, {"round": -1}]
)
def test_a_ruling_needs_a_revealed_round_and_written_words(fields):
    with pytest.raises(Refused):
        settled("ball", "man", None).rule("merge", **{"round": 0, "seat": 0, "other": 1} | fields)


def test_answers_on_the_card_need_no_approval():
    assert write(dealt(approve=True), "ball", "balls", None).state.phase == "reveal"


def test_unlisted_answers_wait_for_the_teacher():
    table = write(dealt(5, approve=True), "ball", "fort", "fort", "goose", "goose")
    assert GAME.tile(table.state).words == ("fort", "goose")
    with pytest.raises(Refused):
        table.rule("reject", word="ball")
    table.rule("approve", word="fort")
    table.rule("reject", word="goose")
    assert (seen_by(table, 0), points(table)) == (["ball", "fort", "fort", "", ""], [0, 3, 3, 0, 0])


def test_words_that_the_teacher_never_gets_to_score_but_stay_covered():
    table = write(dealt(approve=True), "ball", "fort", "fort")
    assert table.step.seconds == 45
    table.rule("advance")
    assert (seen_by(table, 0), seen_by(table, 1)) == (["ball", "", ""], ["ball", "fort", ""])
    assert points(table) == [0, 3, 3]
    assert table.game.slides(table.state) == ()


def test_a_word_blocked_after_it_was_sent_is_asked_for_again():
    table = write(dealt(), "fort", "ball")
    table.rule("words", blocked="fort")
    assert (table.view(0).own, table.summary.waiting) == (None, (0, 2))


def test_new_lists_settle_the_words_that_wait_for_approval():
    table = write(dealt(approve=True), "fort", "goose", "ball")
    table.rule("words", blocked="fort", allowed="goose")
    assert seen_by(table, 2) == ["", "goose", "ball"]


def test_a_word_blocked_after_the_reveal_keeps_its_points_and_stays_off_the_projector():
    table = write(dealt(), "fort", "fort", "ball")
    table.rule("words", blocked="snow fort")
    assert (seen_by(table, 2), points(table)) == (["", "", "ball"], [3, 3, 0])
    assert table.game.slides(table.state) == ()


def test_forgetting_a_seat_erases_its_words_and_keeps_all_points():
    table = settled("zorblax", "ball", "man")
    table.rule("merge", round=0, seat=1, other=0)
    table.rule("split", round=0, seat=0)
    table.rule("merge", round=0, seat=2, other=1)
    write(table, "quibblewick", None, None)
    table.run_to("answer").play(0, "answer", word="Shuvel")
    table.rule("forget", seat=0)
    assert not any(word in codec.dump(table.state).lower() for word in ("zorblax", "quibblewick", "shuvel"))
    assert table.summary.scores == (0, 3, 3)


def test_an_undo_after_forgetting_keeps_the_pair():
    table = settled("ball", "ball", "man")
    table.rule("forget", seat=0)
    for seat in (0, 1):
        table.rule("restore", round=0, seat=seat)
        assert table.summary.scores == (3, 3, 0)


def test_forgetting_the_last_unapproved_word_lets_the_table_go_on():
    table = write(dealt(approve=True), "fort", "ball", "ball")
    table.rule("forget", seat=0)
    assert seen_by(table, 1) == ["", "ball", "ball"]


def test_a_second_show_or_strike_leaves_the_next_word_waiting():
    for kind in ("approve", "reject"):
        table = write(dealt(approve=True), "fort", "goose", "ball")
        table.rule(kind, round=0, word="fort")
        once = table.state
        table.rule(kind, round=0, word="fort")
        assert (table.state, GAME.tile(table.state).words) == (once, ("goose",))


@pytest.mark.parametrize(
    ("first", "second", "why"), [("approve", "reject", "shown"), ("reject", "approve", "struck")]
)
def test_a_teacher_is_told_that_a_word_has_been_settled_the_other_way(first, second, why):
    table = write(dealt(approve=True), "fort", "goose", "ball")
    table.rule(first, word="fort")
    with pytest.raises(Refused, match=f"{why} already"):
        table.rule(second, word="fort")


def test_a_late_show_reaches_its_own_round_and_not_the_next():
    table = write(dealt(approve=True), "fort", "fort", "ball")
    table.rule("advance")
    write(table, "fort", "ball", "ball")
    table.rule("approve", round=0, word="fort")
    assert GAME.tile(table.state).words == ("fort",)
    assert table.game.slides(table.state)[0].words == ("fort",)


def test_a_late_strike_takes_the_points_of_everyone_who_wrote_the_word():
    table = write(dealt(approve=True), "fort", "fort", "ball")
    table.rule("advance")
    table.rule("reject", round=0, word="fort")
    assert points(table) == [0, 0, 0]


def test_show_does_not_uncover_a_blocked_word():
    table = write(dealt(), "fort", "fort", "ball")
    table.rule("words", blocked="fort")
    with pytest.raises(Refused, match="blocked"):
        table.rule("approve", round=0, word="fort")


def test_a_word_taken_off_the_blocked_list_is_shown_again():
    table = write(dealt(), "fort", "fort", "ball")
    table.rule("words", blocked="fort")
    table.rule("words")
    assert seen_by(table, 2) == ["fort", "fort", "ball"]


def test_a_rude_word_taken_off_the_allowed_list_is_covered():
    table = write(dealt(words=WordLists(allowed=("damn",))), "damn", "damn", "ball")
    table.rule("words")
    assert seen_by(table, 2) == ["", "", "ball"]


def test_an_approved_word_stays_shown_when_the_lists_change_or_its_writer_is_erased():
    table = write(dealt(approve=True), "fort", "fort", "ball")
    table.rule("approve", word="fort")
    table.rule("words", blocked="goose")
    table.rule("forget", seat=1)
    assert seen_by(table, 2) == ["fort", "", "ball"]
