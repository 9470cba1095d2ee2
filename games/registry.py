"""The games on offer."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from games.computer.alien import choose as alien_player
from games.computer.pair import choose as pair_player
from games.rules import alien, liftoff, pair
from games.rules.dice import Dice
from games.rules.shared import Game, Move

# (view, knowledge, dice, standing in for a student) -> moves to try, best first
ComputerPlayer: TypeAlias = Callable[[Any, Any, Dice, bool], Iterable[Move]]

GAMES: dict[str, Game[Any]] = {}
COMPUTER_PLAYERS: dict[str, ComputerPlayer] = {}


def register(game: Game[Any], computer_player: ComputerPlayer | None = None) -> None:
    GAMES[game.key] = game
    if computer_player:
        COMPUTER_PLAYERS[game.key] = computer_player


register(pair.GAME, pair_player)
register(alien.GAME, alien_player)
register(liftoff.GAME)
