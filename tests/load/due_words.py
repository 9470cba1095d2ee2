"""How much more often Alien Signals asks a due word than a random deal does: python -m tests.load.due_words

Whole games are played through the real rules on 60 starter sets. Each student is due on words drawn at
random from those sets, apart from the others' words, and accepts every challenge. The random deal is the
same game dealt without the due words. With 60 sets, no card comes up twice.
"""

import argparse
import random

from tests.games.cards import library, starter_sets
from tests.games.playing import Table

SETS = 60


def pick_for_me(choices, chance):
    return ""


def picks_a_suggested_card(choices, chance):
    return chance.choice([place for place, choice in enumerate(choices) if choice.suggested])


def ignores_the_suggestions(choices, chance):
    return chance.randrange(len(choices))


ALIENS = (pick_for_me, picks_a_suggested_card, ignores_the_suggestions)


def share_due(alien, due_each, adapted, games, seats=4):
    """The share of challenges that ask one of the speller's due words."""
    asked = hits = 0
    for seed in range(games):
        chance = random.Random(seed)
        sets = chance.sample(starter_sets(), SETS)
        words = [word for card in sets for word in card.spellings]
        due = {seat: chance.sample(words, due_each) for seat in range(seats)}
        cards = {"homophones": sets, "signals": library("signals")}
        table = Table("alien", seats, cards, str(seed), due=due if adapted else {})
        while _to_challenge(table, chance):
            for seat in table.state.humans:
                word = _ask(table, seat, alien, chance)
                asked += 1
                hits += word in due[seat]
    return hits / asked


def _to_challenge(table, chance):
    """Links and guesses are made at random: they only decide which cards nobody linked."""
    while (phase := table.state.phase) not in ("challenge", "over"):
        if phase == "reveal":
            table.rule("advance")
        for seat in table.step.waits if phase != "reveal" else ():
            if phase == "link":
                table.play(seat, "link", signal=0, card=chance.randrange(6))
            elif phase == "talk":
                table.play(seat, "ready")
            else:
                kind = "guess" if table.state.turns[seat].guesses is None else "name"
                table.play(seat, kind, **{f"guess{place}": 0 for place in range(4)})
    return phase == "challenge"


def _ask(table, seat, alien, chance):
    table.play(seat, "accept")
    choices = table.view(table.state.alien).choices
    table.play(table.state.alien, "pick", speller=seat, card=alien(choices, chance))
    word = choices[table.state.turns[seat].challenge.card].face.word
    table.play(seat, "spell", word=word)
    table.play(seat, "done")
    return word


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seats", type=int, default=4, choices=range(2, 6))
    parser.add_argument("--due", type=int, nargs="+", default=(1, 3, 5, 10, 20), help="due words a student")
    options = parser.parse_args()
    for due_each in options.due:
        # With a random deal, no way of picking finds more due words than another.
        chance = share_due(ignores_the_suggestions, due_each, False, options.games, options.seats)
        print(f"{due_each} due, random deal: {chance:.1%}")
        for alien in ALIENS:
            share = share_due(alien, due_each, True, options.games, options.seats)
            print(f"  {alien.__name__}: {share:.1%}", f"({share / chance:.1f} times)" if chance else "")


if __name__ == "__main__":
    main()
