"""How much a child spells in Lift-off, and how often a tank fills: python -m tests.load.liftoff_crews

Scripted crews play whole games through the real rules, against a simulated clock. Each game has one of 20
lists of 15 dictionary words of a grade. A time is drawn afresh for every action, within about a third of
the child's usual one. A spelling is unaided if the word was not on that child's screen in the ten minutes
before, which is the attempt log's rule.
"""

import argparse
import random
from collections import Counter
from functools import cache
from statistics import mean
from typing import NamedTuple

from decks import dictionary
from decks.text import normalise
from games.rules.liftoff import GAME
from games.rules.shared import Learner, Move, Setup, Shown, Spelt

TEN_MINUTES = 600
LISTS = 20
LIST_LENGTH = 15
SECONDS_TO_TAP = 3


class Child(NamedTuple):
    seconds_a_word: float
    right_at_once: float
    # Looking at the word takes a third of this, and writing it again the rest.
    seconds_to_mend: float
    mends_at_once: float = 0.9

    @property
    def usual_pace(self):
        return self.seconds_a_word + (1 - self.right_at_once) * self.seconds_to_mend


TYPICAL = Child(20, 0.8, 10)
AT_20_SECONDS = {
    "95%": Child(20, 0.95, 10),
    "80%": TYPICAL,
    "60%": Child(20, 0.6, 10),
    "30%": Child(20, 0.3, 10),
}
VERY_WEAK = Child(40, 0.2, 25, mends_at_once=0.6)


@cache
def a_list(number):
    grade = 2 + number % 5
    words = sorted(word for word, own in dictionary.words() if own == grade and word.isalpha() and word[3:])
    return [dictionary.look_up(word) for word in random.Random(number).sample(words, LIST_LENGTH)]


def misspelt(word, chance):
    at = chance.randrange(1, len(word))
    return word[:at] + chance.choice([letter for letter in "aeiou" if letter != word[at]]) + word[at + 1 :]


def next_action(child, view, chance):
    """(seconds that it takes, kind, fields), or None where there is only waiting to do."""

    def written(word, rightly):
        return {"word": word if chance.random() < rightly else misspelt(word, chance)}

    match view.screen:
        case "spell":
            return child.seconds_a_word, "spell", written(view.spoken.word, child.right_at_once)
        case "mend" if not view.must_copy:
            return child.seconds_to_mend / 3, "cover", {}
        case "mend":
            return child.seconds_to_mend * 2 / 3, "mend", written(view.spoken.word, 0.9)
        case "cover":
            return child.seconds_to_mend * 2 / 3, "mend", written(view.spoken.word, child.mends_at_once)
        case "sort":
            return SECONDS_TO_TAP, "sort", {"crate": str(chance.randrange(len(view.crates)))}
        case "vote" if not view.has_voted:
            return SECONDS_TO_TAP, "vote", {"planet": "0"}
    return None


def fly(crew, seed, learners=None):
    """The final state, and each seat's unaided spellings in the first ten minutes."""
    chance = random.Random(seed)
    state = GAME.start(Setup(len(crew), str(seed), {"words": a_list(seed % LISTS)}, learners=learners or {}))
    now, part, ends = 0.0, None, 0.0
    planned, seen_at, unaided = {}, {}, Counter()
    while state.phase != "over":
        step = GAME.step(state)
        if (step.key, step.part) != part:
            part, ends = (step.key, step.part), now + step.seconds
        for seat, child in enumerate(crew):
            if seat not in planned and (action := next_action(child, view := GAME.view(state, seat), chance)):
                seconds, kind, fields = action
                move = Move(kind, seat, {**fields, "turn": str(view.turn)})
                planned[seat] = (now + seconds * chance.lognormvariate(-0.045, 0.3), move)
        now, move = min([*planned.values(), (ends, Move("advance"))], key=lambda plan: plan[0])
        state, events = GAME.apply(state, move)
        planned.pop(move.seat, None)
        if state.phase == "launch":
            planned.clear()
        for event in events:
            if isinstance(event, Shown):
                seen_at |= {(event.seat, word): now for word in event.words}
            elif isinstance(event, Spelt) and event.evidence == "recalled" and not event.other_word:
                is_aided = now - seen_at.get((move.seat, normalise(event.word)), -TEN_MINUTES) < TEN_MINUTES
                unaided[move.seat] += now <= TEN_MINUTES and not is_aided
    return state, [unaided[seat] for seat in range(len(crew))]


def unaided_spellings(child, games):
    """For this child, in a crew of four."""
    return [fly([child, TYPICAL, TYPICAL, TYPICAL], seed)[1][0] for seed in range(games)]


def tanks_filled(crew, games, pace_is_known):
    paces = {seat: Learner(seconds_a_word=child.usual_pace) for seat, child in enumerate(crew)}
    flights = (fly(crew, seed, paces if pace_is_known else None)[0] for seed in range(games))
    return mean(visit.share >= 1 for state in flights for visit in state.visits)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    print("Right at once: mean unaided spellings in ten minutes, fewest, share with 20 or more")
    for label, child in AT_20_SECONDS.items():
        counts = unaided_spellings(child, games)
        print(f"  {label}: {mean(counts):.1f}, {min(counts)}, {mean(count >= 20 for count in counts):.0%}")
    print("Tanks filled: without a very weak speller, with one")
    for size in (1, 2, 4, 6):
        for known in (False, True):
            crews = ([TYPICAL] * size, [VERY_WEAK, *[TYPICAL] * (size - 1)])
            shares = ", ".join(f"{tanks_filled(crew, games, known):.0%}" for crew in crews)
            print(f"  Crew of {size}, {'pace known' if known else 'first game'}: {shares}")


if __name__ == "__main__":
    main()
