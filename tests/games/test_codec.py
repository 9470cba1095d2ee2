import json

import pytest

from games import codec
from games.pacing import Clock, SeatClock
from games.registry import GAMES
from tests.games.cards import smallest
from tests.games.playing import Table


@pytest.fixture(params=GAMES)
def table(request):
    return Table(request.param, 3, smallest(3)).run_to("reveal")


def test_upgrades_run_in_order_from_the_stored_version(table, monkeypatch):
    def mark(label):
        return lambda key, state: state | {"seed": f"{state['seed']} {key}-{label}"}

    first = codec.VERSION
    oldest = codec.dump(table.state)
    monkeypatch.setattr(codec, "VERSION", first + 1)
    older = codec.dump(table.state)
    monkeypatch.setattr(codec, "VERSION", first + 2)
    monkeypatch.setattr(codec, "UPGRADES", {first: mark("a"), first + 1: mark("b")})
    key = table.game.key
    seeds = [codec.load(table.game, text).seed for text in (oldest, older, codec.dump(table.state))]
    assert seeds == [f"seed {key}-a {key}-b", f"seed {key}-b", "seed"]
    assert table.game.summary(codec.load(table.game, oldest)) == table.summary


def test_every_earlier_version_has_an_upgrade():
    assert set(codec.UPGRADES) == set(range(1, codec.VERSION))


def test_a_state_from_a_newer_release_is_refused_by_name(table):
    stored = json.loads(codec.dump(table.state)) | {"version": codec.VERSION + 1}
    with pytest.raises(codec.UnreadableState, match="newer release"):
        codec.load(table.game, json.dumps(stored))


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:-20],
        lambda text: "[]",
        lambda text: text.replace('"phase":"', '"phase":"lunch'),
        lambda text: text.replace('"seed":', '"weed":'),
        lambda text: json.dumps(json.loads(text) | {"version": 0}),
        lambda text: json.dumps({"version": 1, "state": None}),
    ],
)
def test_a_damaged_state_is_refused(table, damage):
    with pytest.raises(codec.UnreadableState, match="damaged"):
        codec.load(table.game, damage(codec.dump(table.state)))


def test_an_upgrade_that_meets_a_damaged_state_refuses_it(table, monkeypatch):
    stored = json.dumps({"version": 1, "state": []})
    monkeypatch.setattr(codec, "UPGRADES", {codec.VERSION: lambda key, state: state | {"new": 1}})
    monkeypatch.setattr(codec, "VERSION", codec.VERSION + 1)
    with pytest.raises(codec.UnreadableState, match="damaged"):
        codec.load(table.game, stored)


def test_one_game_is_not_read_as_another(table):
    for other in GAMES.keys() - {table.game.key}:
        with pytest.raises(codec.UnreadableState):
            codec.load(GAMES[other], codec.dump(table.state))


def test_a_clock_is_stored_and_a_damaged_one_starts_again():
    clock = Clock("1-answer", 5.5, {2: SeatClock("answer", 1.0, 2.0, 62.0, shown=True)}, patient=True)
    assert codec.load_clock(codec.dump_clock(clock)) == clock
    assert codec.load_clock("{") == Clock()
