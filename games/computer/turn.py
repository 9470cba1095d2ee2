"""Having a computer player make one move."""

from typing import Any

from msgspec.structs import replace

from games.registry import COMPUTER_PLAYERS
from games.rules.dice import Dice
from games.rules.shared import Events, Game, Move, Refused


def computer_move(
    game: Game[Any], state: Any, seat: int, standing_in: bool
) -> tuple[Move, tuple[Any, Events]]:
    """The first of its choices that the rules allow, and what came of it."""
    dice = Dice(state.seed, "computer", game.step(state).key, seat)
    for choice in COMPUTER_PLAYERS[game.key](
        game.view(state, seat), game.knowledge(state), dice, standing_in
    ):
        move = replace(choice, seat=seat, stand_in=standing_in)
        try:
            return move, game.apply(state, move)
        except Refused:
            continue
    raise RuntimeError(f"The computer player of {game.key} has no legal move")
