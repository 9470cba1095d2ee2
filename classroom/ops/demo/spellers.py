"""Simulated spellers, who each have a favorite kind of mistake and get better with every try."""

import math
import random
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from decks.cards import HomophoneSet, Word
from decks.spelling import Verdict, judge
from decks.starter import complete, starter_sets_with

# The words that each week brings in, with how hard each is and its model-written misspellings.
WEEKS: list[dict[str, tuple[float, str]]] = [
    {
        "their": (0.6, "thier thair"),
        "they're": (1.2, "theyre theyr'e thair"),
        "piece": (0.5, "peice peece pice"),
        "write": (-0.5, "rite wirte writ"),
        "hear": (-0.9, "heer haer"),
        "beginning": (1.3, "begining beginnig bgn"),
        "threw": (0.0, "throo thrwe frew"),
        "whole": (-0.2, "hoal whloe whol"),
    },
    {
        "you're": (0.7, "youre your'e yor"),
        "break": (0.0, "braik braek brek"),
        "weather": (0.4, "wether waether wever"),
        "potatoes": (0.8, "potatos potaytoes ptos"),
    },
    {
        "whose": (1.0, "hooz whoes hows"),
        "allowed": (0.5, "alowed allowd allod"),
        "knew": (-0.6, "nue knwe"),
        "scissors": (1.6, "sissors sizzers szs"),
    },
    {
        "it's": (0.3, "its' itz"),
        "guessed": (0.9, "gessed guesst geussed gsd"),
        "weight": (0.4, "wieght wate waight"),
    },
    {"passed": (0.6, "pased passt pass"), "heard": (0.0, "hurd haerd hed")},
]
WORDS = {word: about for week in WEEKS for word, about in week.items()}
HABITS = ("twin", "twin", "sounds_right", "letter_order", "apostrophe", "ending", "sound_changed")


@cache
def card_for(word: str) -> HomophoneSet:
    return next(iter(starter_sets_with(word)), None) or HomophoneSet((complete(Word(word)),))


@cache
def twins_of(word: str) -> list[str]:
    return [twin for twin in card_for(word).spellings if twin != word]


@cache
def verdict_on(word: str, typed: str) -> Verdict:
    return judge(word, typed, twins_of(word))


@dataclass
class Speller:
    dice: random.Random
    skill: float
    habit: str
    tries: Counter[str] = field(default_factory=Counter)

    def spell(self, word: str, advantage: float = 0) -> str:
        hardness, misspellings = WORDS[word]
        readiness = self.skill + advantage - hardness + 0.42 * self.tries[word]
        self.tries[word] += 1
        if self.dice.random() < 1 / (1 + math.exp(-readiness)):
            return word
        mistakes = [*twins_of(word), *misspellings.split()]
        kinds = [verdict_on(word, mistake).kind for mistake in mistakes]
        weights = [8 if kind == self.habit else {"twin": 3, "unclear": 0.4}.get(kind, 1) for kind in kinds]
        return self.dice.choices(mistakes, weights)[0]
