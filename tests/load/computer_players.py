"""How well computer players do with the starter library: python -m tests.load.computer_players"""

import argparse
import random
from collections import Counter
from statistics import mean

from tests.games.cards import library, starter_sets
from tests.games.playing import Table


def pair_figures(seats, games):
    """Shares of answers in a pair, in a crowd and alone, and the rounds that a game takes."""
    points, rounds = Counter(), []
    for seed in range(games):
        state = Table("pair", seats, {"cues": library("cues")}, str(seed)).run_to("over").state
        points.update(gained for played in state.played for gained in played.points)
        rounds.append(state.round)
    shares = {
        name: points[gained] / points.total() for name, gained in (("pair", 3), ("crowd", 1), ("alone", 0))
    }
    return shares | {"rounds": mean(rounds)}


def pair_wins(seats, games, choose):
    """The share of games won by seat 0, who answers `choose(the card's answers, chance)`."""
    won = 0
    for seed in range(games):
        table, chance = Table("pair", seats, {"cues": library("cues")}, str(seed)), random.Random(seed)
        while table.run_to("answer").state.phase != "over":
            table.play(0, "answer", word=choose(table.state.cue.answers, chance))
            table.run_to("reveal")
        won += (0 in table.summary.winners) / len(table.summary.winners)
    return won / games


def likeliest(answers, chance):
    return answers[0]


def one_of_the_top_three(answers, chance):
    return chance.choice(answers[:3])


def any_answer(answers, chance):
    return chance.choice(answers)


def alien_table(seats, seed):
    sets = random.Random(seed).sample(starter_sets(), 60)
    return Table("alien", seats, {"homophones": sets, "signals": library("signals")}, str(seed))


def alien_figures(seats, games):
    """Shares of guesses that are right, and of humans that the alien fools."""
    seen = {"human guesses human": [], "human guesses alien": [], "alien guesses human": [], "fooled": []}
    for seed in range(games):
        table = alien_table(seats, seed)
        while (state := table.run_to("reveal").state).phase != "over":
            role = dict.fromkeys(state.humans, "human") | {state.alien: "alien"}
            for seat, turn in enumerate(state.turns):
                for owner, card in turn.guesses.items():
                    seen[f"{role[seat]} guesses {role[owner]}"].append(card == state.turns[owner].card)
                if turn.has_named:
                    seen["fooled"].append(turn.suspect != state.alien)
            table.tick()
    return {name: mean(results) for name, results in seen.items() if results}


def alien_wins(seats, games, move):
    """The share of games won by seat 0, for whom `move(table, chance)` links and guesses."""
    won = 0
    for seed in range(games):
        table, chance = alien_table(seats, seed), random.Random(seed)
        while not table.summary.over:
            if 0 in table.step.waits and table.view(0).screen in ("link", "guess"):
                move(table, chance)
            else:
                table.tick()
        winners = table.summary.winners
        won += (0 in winners) / max(len(winners), 1)
    return won / games


def at_random(table, chance):
    fields = ("card", "signal", *(f"guess{place}" for place in range(4)))
    table.play(0, table.view(0).screen, **{name: chance.randrange(6) for name in fields})


def with_care(table, chance):
    """The strongest links that the deck lists for either spelling, and no slips."""
    view, known = table.view(0), table.game.knowledge(table.state)

    def fit(signal, card):
        links, word = known.links[signal], view.faces[card].word
        own, *others = (
            1 / (3 + links.index(one)) if one in links else 0 for one in (word, *known.twins[word])
        )
        return own / 2 + max(others) if view.is_alien else own + max(others) / 2

    if view.screen == "link":
        pairs = [(signal, card) for signal in range(6) for card in range(6)]
        signal, card = max(pairs, key=lambda pair: fit(view.hand[pair[0]], pair[1]))
        table.play(0, "link", signal=signal, card=card)
    else:
        best = [max(range(6), key=lambda card: fit(signal, card)) for signal in view.signals]
        table.play(0, "guess", **{f"guess{place}": card for place, card in enumerate(best)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for seats in (3, 4, 6, 8):
        wins = {
            f"{way.__name__} wins": pair_wins(seats, games, way) for way in (one_of_the_top_three, any_answer)
        }
        show("Perfect Pair", seats, pair_figures(seats, games) | wins)
    for seats in (2, 3, 4, 5):
        wins = {f"{way.__name__} wins": alien_wins(seats, games, way) for way in (with_care, at_random)}
        show("Alien Signals", seats, alien_figures(seats, games) | wins)


def show(game, seats, figures):
    print(f"{game}, {seats} seats:", ", ".join(f"{name} {value:.2f}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
