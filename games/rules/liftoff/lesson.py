"""What a mend teaches about a word that was missed (L3)."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from decks.cards import Accent, HomophoneSet
from decks.similar_words import main_features
from decks.speech import graphemes
from decks.spelling import FEATURES, KINDS, differences, explain, feature_parts, judge
from decks.spelling.highlights import Runs


class Lesson(NamedTuple):
    # The word's sounds, each in runs with the letters to look at marked.
    parts: tuple[Runs, ...]
    rule: str
    # Otherwise what was typed is nothing like the word, and the rule is for the word's main feature.
    is_a_try: bool


def features_first(words: Sequence[str], accent: Accent, focus: Collection[str]) -> list[str]:
    """The words' features, starting with those that their list is about."""
    return sorted(main_features(words, accent), key=lambda key: key not in focus)


# Every seat's view is made again after each crewmate's move, and this is slow.
@lru_cache(maxsize=512)
def lesson_for(word: str, card: HomophoneSet, typed: str, accent: Accent, focus: tuple[str, ...]) -> Lesson:
    twins = [twin for twin in card.spellings if twin != word]
    kind = judge(word, typed, twins, accent).kind if typed else "unclear"
    runs: Runs = ((word, False),)
    rule = ""
    if kind != "unclear":
        explanation = explain(word, typed, twins, accent)
        runs = differences(word, typed, accent)
        rule = explanation.rule if explanation else KINDS[kind].for_child
    elif features := [key for key in features_first([word], accent, focus) if twins or key != "homophone"]:
        runs, rule = feature_parts(word, features[0], accent), FEATURES[features[0]].rule
    sounds = [part.letters for part in graphemes(word, accent)]
    return Lesson(_in_sounds(runs, sounds), rule, kind != "unclear")


def _in_sounds(runs: Runs, sounds: list[str]) -> tuple[Runs, ...]:
    """The runs, cut where one sound ends and the next begins."""
    letters = [(letter, is_marked) for text, is_marked in runs for letter in text]
    if sum(map(len, sounds)) != len(letters):
        return (runs,)
    each = iter(letters)
    return tuple(tuple(next(each) for _letter in sound) for sound in sounds)
