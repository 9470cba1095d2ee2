"""A stored state for each phase of each game, and playing one to its end."""

from decks.starter import starter_cards
from games import codec, pacing
from games.computer.turn import computer_move
from games.registry import GAMES
from games.rules.shared import Move, Setup

SEATS = 3
CARDS = 45
MOST_MOVES = 2000
HOUSE_RULES = {"pair": {"approve": True, "tagging": True, "rounds": 3}, "alien": {}}


def next_move(game, state):
    if waits := game.step(state).waits:
        return computer_move(game, state, min(waits), standing_in=False)[0]
    return Move("advance")


def play_out(game, state, choose=next_move):
    """This state and each one after it."""
    for _move in range(MOST_MOVES):
        yield state
        if game.summary(state).over:
            return
        state, _events = game.apply(state, choose(game, state))
    raise RuntimeError(f"A game of {game.key} does not end")


def _as_children_play(game, state):
    """Computers never write a word that needs approving, and need not take the challenge."""
    move = next_move(game, state)
    if move.kind == "answer" and move.seat == 0:
        return Move("answer", 0, {"word": "umbrella", "tag": "1"})
    if game.key == "alien" and state.phase == "challenge" and move.seat != state.alien:
        stage = state.turns[move.seat].challenge.stage
        if stage == "asked":
            return Move("accept" if move.seat == min(state.humans) else "pass", move.seat)
        if stage == "spelling":
            return Move("spell", move.seat, {"word": "sampel"})
    return move


def public_facts(game, state):
    summary = game.summary(state)
    return {"step": game.step(state).key, "scores": list(summary.scores), "waiting": list(summary.waiting)}


def sample_states():
    """By name, such as "pair-answer". The last of each kind is kept, because it has the most in it."""
    found = {}
    for game in GAMES.values():
        cards = {kind: starter_cards(kind)[:CARDS] for kind in game.deck_kinds}
        start = game.start(Setup(SEATS, "sample", cards, HOUSE_RULES.get(game.key, {})))
        for state in play_out(game, start, _as_children_play):
            step = game.step(state)
            tasks = sorted({wait.task.split()[0] for wait in step.waits.values()} - {state.phase})
            clock = pacing.schedule(pacing.Clock(), step, dict.fromkeys(range(SEATS), pacing.Pace()), 0)
            found["-".join([game.key, state.phase, *tasks])] = {
                "game": game.key,
                "state": codec.dump(state),
                "clock": codec.dump_clock(clock),
                "facts": public_facts(game, state),
            }
    return found
