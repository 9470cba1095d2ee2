"""How often a hand of Alien Signals holds a link to a face that its seat can see.

Run it with `python -m tests.load.hands`. Computer players play whole seeded games with the starter decks.
"""

import argparse
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, get_args

from decks.cards import Accent, HomophoneSet, Kind, Signal
from decks.reading import read_cards
from decks.text import normalise
from games.computer.turn import computer_move
from games.registry import GAMES
from games.rules.alien.deal import playable_sets, playable_signals
from games.rules.alien.screens import Linking
from games.rules.alien.state import EARTH_CARDS, HAND
from games.rules.dice import Dice
from games.rules.shared import Cards, Move, Setup

SEEDS = Path(__file__).parents[2] / "seeds"
GAME = GAMES["alien"]
TABLE_SIZES = range(GAME.min_seats, GAME.max_seats + 1)
TARGET = 0.9
STRONG_LINKS = 10


class Hand(NamedTuple):
    signals: Sequence[str]
    faces: Sequence[str]
    round: int = 1


class Shares(NamedTuple):
    hands: int
    real: float
    # Of the real deal's figures for each table size and round.
    worst_round: float
    # The real deal again, counting only each signal's strongest links.
    strong: float
    random: float


def starter_decks(kind: Kind) -> dict[str, list[Any]]:
    """In the library's order, so the first is the default."""
    names = tomllib.loads((SEEDS / kind / "decks.toml").read_text(encoding="utf-8"))
    return {name: read_cards(kind, (SEEDS / kind / f"{name}.csv").read_bytes()).items for name in names}


def played_hands(setup: Setup) -> Iterator[Hand]:
    """What each seat is shown when it comes to link, in each round of one game."""
    state = GAME.start(setup)
    while not GAME.summary(state).over:
        waits = GAME.step(state).waits
        if not waits:
            state, _events = GAME.apply(state, Move("advance"))
            continue
        seat = min(waits)
        if isinstance(view := GAME.view(state, seat), Linking):
            yield Hand(view.hand, [face.word for face in view.faces], state.round)
        _move, (state, _events) = computer_move(GAME, state, seat, standing_in=False)


def random_hands(
    sets: Sequence[HomophoneSet], signals: Sequence[Signal], seed: str, count: int
) -> Iterator[Hand]:
    """As from the printed cards: any six sets, either way up, and any six signals."""
    for number in range(count):
        dice = Dice(seed, "random", number)
        table = _draw(sets, EARTH_CARDS, Dice(dice.prefix, "earth"))
        hand = _draw(playable_signals(signals, table), HAND, Dice(dice.prefix, "signals"))
        faces = [dice.pick(twins.spellings, place) for place, twins in enumerate(table)]
        yield Hand([signal.word for signal in hand], faces)


def _draw(cards: Sequence[Any], count: int, dice: Dice) -> list[Any]:
    pile = list(cards)
    return [pile.pop(dice.pick(range(len(pile)), turn)) for turn in range(count)]


def measure(
    sets: Sequence[HomophoneSet], signals: Sequence[Signal], accent: Accent, games: int, seed: str = "hands"
) -> Shares:
    """Over `games` games at each table size, and as many random hands as they held."""
    links = {signal.word: [normalise(link) for link in signal.links] for signal in signals}

    def share(hands: Iterable[Hand], strongest: int | None = None) -> float:
        return fmean(
            any(
                normalise(face) in links[signal][:strongest] for signal in hand.signals for face in hand.faces
            )
            for hand in hands
        )

    cards: Cards = {"homophones": sets, "signals": signals}
    rounds: defaultdict[tuple[int, int], list[Hand]] = defaultdict(list)
    for seats, game in product(TABLE_SIZES, range(games)):
        for hand in played_hands(Setup(seats, f"{seed} {seats} {game}", cards, accent=accent)):
            rounds[seats, hand.round].append(hand)
    real = [hand for hands in rounds.values() for hand in hands]
    return Shares(
        hands=len(real),
        real=share(real),
        worst_round=min(map(share, rounds.values())),
        strong=share(real, STRONG_LINKS),
        random=share(random_hands(playable_sets(sets, accent), signals, seed, len(real))),
    )


def main() -> int:
    signal_decks = starter_decks("signals")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="games for each deck, accent and table size")
    parser.add_argument("--signals", choices=signal_decks, default=next(iter(signal_decks)))
    parser.add_argument("--seed", default="hands")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")

    signals = signal_decks[options.signals]
    headings = ("Hands", "Real deal", "Worst round", "Strong links", "Random deal")
    print("Deck".ljust(24), *(heading.rjust(12) for heading in headings))
    falls_short = False
    for (name, sets), accent in product(starter_decks("homophones").items(), get_args(Accent)):
        shares = measure(sets, signals, accent, options.games, options.seed)
        figures = (f"{share:12.1%}" for share in shares[1:])
        print(f"{name:21} {accent.upper()} {shares.hands:12}", *figures, flush=True)
        falls_short |= shares.real < TARGET
    return int(falls_short)


if __name__ == "__main__":
    sys.exit(main())
