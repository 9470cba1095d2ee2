"""How computer players do with decks drafted from spelling lists: python -m tests.load.drafted_decks"""

import argparse
import os
import random
from collections import Counter
from statistics import mean
from unittest import mock

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from decks import dictionary  # noqa: E402
from decks.cards import Word  # noqa: E402
from decks.drafting import SpellingList, draft_cues, draft_homophones  # noqa: E402
from decks.starter import complete, starter_sets_with  # noqa: E402
from decks.text import normalise  # noqa: E402
from games.rules.alien import deal  # noqa: E402
from tests.games.cards import library  # noqa: E402
from tests.games.playing import Table  # noqa: E402
from tests.load.computer_players import show  # noqa: E402


def weekly_lists(count):
    """Twenty words of one grade, by chance. A real list, built round a pattern, has more in common."""
    for seed in range(count):
        words = [word for word, grade in dictionary.words() if grade == 2 + seed % 5]
        yield SpellingList(map(Word, random.Random(seed).sample(words, 20)), "us")


def pair_figures(decks, seats):
    points, passes = Counter(), []
    for seed, cues in enumerate(decks):
        state = Table("pair", seats, {"cues": cues}, str(seed)).run_to("over").state
        points.update(gained for played in state.played for gained in played.points)
        passes += [not answer.word for played in state.played for answer in played.answers]
    shares = {name: points[gained] / points.total() for name, gained in (("pair", 3), ("crowd", 1))}
    return shares | {"passed": mean(passes)}


def sets_beyond_the_library():
    """The hardest case: twins that only the dictionary knows, for which no starter signal was written."""
    found = {}
    for word, _grade in dictionary.words():
        if not starter_sets_with(word):
            for card in draft_homophones(SpellingList([Word(word)], "us"), 0).from_list:
                found[frozenset(card.spellings)] = complete(card)
    return list(found.values())


def alien_figures(sets, games):
    """Shares of humans' links that have a reason, and of guesses at them that are right."""
    reasoned, guessed = [], []
    for seed in range(games):
        cards = {"homophones": random.Random(seed).sample(sets, 30), "signals": library("signals")}
        table = Table("alien", 4, cards, str(seed))
        while (state := table.run_to("reveal").state).phase != "over":
            for seat in state.humans:
                turn = state.turns[seat]
                words = map(normalise, state.table[turn.card].twins.spellings)
                reasoned.append(not set(words).isdisjoint(state.signals[turn.signal]))
                guessed += [
                    state.turns[other].guesses[seat] == turn.card for other in state.humans if other != seat
                ]
            table.tick()
    return {"link has a reason": mean(reasoned), "human guesses human": mean(guessed)}


def only_the_decks_links(signals, earth_words):
    words = {normalise(entry.word) for entry in earth_words}
    return {one.word: tuple(link for link in map(normalise, one.links) if link in words) for one in signals}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    lists = list(weekly_lists(games))
    cues = [draft_cues(source).from_list for source in lists]
    own = [len(draft_homophones(source, 30).from_list) for source in lists]
    print(f"Cues from a list: mean {mean(map(len, cues)):.1f}, fewest {min(map(len, cues))}")
    print(f"Sets from a list: mean {mean(own):.1f}, none from {own.count(0)} of {games} lists")
    for seats in (3, 6, 8):
        patterns = [[cue for cue in deck if cue.pattern] for deck in cues]
        show("Pattern cues", seats, pair_figures(patterns, seats))
        show("Starter cues", seats, pair_figures([library("cues")] * games, seats))
    sets = sets_beyond_the_library()
    show(f"{len(sets)} sets beyond the library", 4, alien_figures(sets, games))
    with mock.patch.object(deal, "links_by_signal", only_the_decks_links):
        show("The same, without links from clues", 4, alien_figures(sets, games))
    show("Starter sets", 4, alien_figures(list(library("homophones")), games))


if __name__ == "__main__":
    main()
