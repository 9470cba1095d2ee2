"""Undo, and what Look in says of each answer."""

import random

import pytest
from msgspec.structs import replace

from games import codec
from games.rules.pair.state import scored
from games.rules.shared import TEACHER
from tests.games.rules.pair.tables import answering, dealt, points, seen_by, write

WORDS = ("ball", "ball", "balls", "man", "man", "color", "colour", "fort", None)


def rows(table):
    return table.view(TEACHER).newest_first[0].rows


def marks(table):
    return [", ".join(f"{mark.label} {mark.words}".strip() for mark in row.marks) for row in rows(table)]


def random_round(chance):
    seats = chance.randint(3, 8)
    table = answering(seats, tagging=True, plurals=chance.random() < 0.3, approve=chance.random() < 0.3)
    for seat in range(seats):
        word = "ball" if seat == 0 else chance.choice(WORDS)
        tag = (seat + chance.randrange(1, seats)) % seats
        table.play(seat, "answer" if word else "pass", word=word, tag=tag)
    table.run_to("reveal").rule("words", blocked=chance.choice(("", "man")))
    return table


def random_ruling(table, chance):
    written = [row.seat for row in rows(table) if row.word]
    fields = {"round": 0, "seat": chance.choice(written), "other": chance.choice(written)}
    if hidden := [row.word for row in rows(table) if row.can_show and chance.random() < 0.2]:
        return "approve", {"round": 0, "word": hidden[0]}
    return chance.choice(("merge", "merge", "split", "strike")), fields


def what_shows(table):
    return points(table), [seen_by(table, seat) for seat in range(table.state.seats)], rows(table)


@pytest.mark.parametrize("undone_at", [0, 1, 5])
def test_a_merge_is_undone_whole_from_any_of_its_rows(undone_at):
    table = write(dealt(6), "ball", "ball", "man", "man", "man", "balls")
    table.rule("merge", round=0, seat=0, other=5)
    assert points(table) == [1] * 6
    table.rule("restore", round=0, seat=undone_at)
    assert points(table) == [3, 3, 1, 1, 1, 0]


@pytest.mark.parametrize("seed", range(100))
def test_any_rulings_undone_in_any_order_restore_every_total(seed):
    chance = random.Random(seed)
    table = random_round(chance)
    before = what_shows(table)
    for _ in range(chance.randint(1, 10)):
        kind, fields = random_ruling(table, chance)
        table.rule(kind, **fields)
        table.state = codec.load(table.game, codec.dump(table.state))
    while undoable := [row for row in rows(table) if row.undo]:
        row = chance.choice(undoable)
        table.rule("restore", round=0, seat=row.seat, ruling=row.undo.ruling)
    assert what_shows(table) == before


@pytest.mark.parametrize("seed", range(50))
def test_each_undo_goes_back_one_step_and_no_move_counts_twice(seed):
    chance = random.Random(seed)
    table = random_round(chance)
    steps = []
    for _ in range(8):
        before, (kind, fields) = what_shows(table), random_ruling(table, chance)
        table.rule(kind, **fields)
        once = table.state
        table.rule(kind, **fields)
        assert table.state == once
        steps += [before] if what_shows(table) != before else []
    for before in reversed(steps):
        row = max((row for row in rows(table) if row.undo), key=lambda row: row.undo.ruling)
        for _ in range(2):
            table.rule("restore", round=0, seat=row.seat, ruling=row.undo.ruling)
            assert what_shows(table) == before


@pytest.mark.parametrize("seed", range(50))
def test_rulings_stored_without_a_log_keep_their_points_and_can_be_undone(seed):
    chance = random.Random(seed)
    table = write(dealt(6), *chance.choices(WORDS[:-1], k=6))
    [played], as_written = table.state.played, points(table)
    groups = [*(answer.group for answer in played.answers), " 0", " 1"]
    answers = tuple(
        replace(answer, group=chance.choice(groups), struck=chance.random() < 0.3)
        if chance.random() < 0.5
        else answer
        for answer in played.answers
    )
    table.state = replace(table.state, played=(scored(played.cue, played.selector, answers),))
    stored = points(table)
    table.rule("words", blocked="goose")
    assert points(table) == stored
    while row := next((row for row in rows(table) if row.undo), None):
        table.rule("restore", round=0, seat=row.seat)
    assert points(table) == as_written


def test_undoing_a_strike_does_not_uncover_a_blocked_word():
    table = write(dealt(), "fort", "fort", "ball")
    table.rule("words", blocked="fort")
    table.rule("strike", round=0, seat=0)
    table.rule("restore", round=0, seat=0)
    assert (seen_by(table, 2), points(table)) == (["", "", "ball"], [3, 3, 0])


def test_undoing_a_strike_does_not_approve_the_word():
    table = write(dealt(approve=True), "fort", "ball", "ball")
    table.rule("reject", word="fort")
    table.rule("restore", round=0, seat=0)
    assert (seen_by(table, 1)[0], marks(table)[0], rows(table)[0].can_show) == (
        "",
        "Hidden: not approved",
        True,
    )


def test_undoing_a_strike_keeps_an_earlier_merge():
    table = write(dealt(), "ball", "balls", "man")
    table.rule("merge", round=0, seat=1, other=0)
    table.rule("strike", round=0, seat=1)
    table.rule("restore", round=0, seat=1)
    assert points(table) == [3, 3, 0]


def test_look_in_says_what_became_of_each_answer():
    table = write(dealt(8), "ball", "balls", "man", "man", "day", "fort", None, "shovel")
    table.rule("merge", round=0, seat=1, other=0)
    table.rule("split", round=0, seat=2)
    table.rule("strike", round=0, seat=4)
    table.rule("words", blocked="fort")
    table.rule("forget", seat=7)
    assert marks(table) == [
        "Merged with balls", "Merged with ball", "Split off", "", "Struck",
        "Hidden: blocked word", "Passed", "Erased",
    ]  # fmt: skip
    undos = [row.undo and row.undo.label for row in rows(table)]
    assert undos == ["Undo merge", "Undo merge", "Undo split", None, "Undo strike", None, None, None]
