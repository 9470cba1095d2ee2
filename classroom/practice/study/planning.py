"""Laying a list out as rounds of steps. A step that a word cannot support is left out."""

import random
from collections.abc import Collection, Iterator, Sequence
from math import ceil

import msgspec

from classroom.practice.choosing import Pick
from classroom.practice.models import Question
from classroom.practice.study.puzzles import Puzzle, chunk_puzzle, sort_puzzles, twin_puzzle
from classroom.practice.study.sentences import sentence_of
from classroom.practice.study.steps import Stage, Step
from classroom.practice.study.teaching import Teaching
from decks.cards import Accent
from decks.clues import lookalikes
from decks.spelling.focus import NO_FOCUS, Focus
from decks.spelling.highlights import Runs, differences
from decks.spelling.sorting import focus_of, sort_list

# A round takes about five minutes.
WORDS_IN_A_ROUND = 6


def plan(
    picks: Sequence[Pick], known: Collection[str], accent: Accent, stated: Focus = NO_FOCUS
) -> list[Question]:
    """Unsaved steps. A word whose key is in `known` starts with no help, and is only asked."""
    by_word = {pick.word: pick for pick in picks}
    columns = sort_list(list(by_word), accent, stated)
    focus = focus_of(list(by_word), accent, stated)
    marks = {word: runs for word in by_word if (runs := focus.marks(word, accent))}
    teaching = Teaching(focus.feature, focus.rule_to_show, marks)
    patterns = {one.word: one.runs for column in columns.values() for one in column if one.feature} | marks
    steps = []
    for number, words in enumerate(_rounds(picks, known), 1):
        in_round = list(_round_of(words, known, patterns, teaching, accent))
        if number == 1:
            in_round[0].puzzle = msgspec.to_builtins(teaching)
            in_round += [
                _step(by_word[word], Stage.SORT, Step.SORT, accent, puzzle)
                for word, puzzle in sort_puzzles(columns).items()
            ]
        for step in in_round:
            step.round_number = number
        steps += in_round
    return steps


def _rounds(picks: Sequence[Pick], known: Collection[str]) -> list[list[Pick]]:
    """Of about equal length, with twins together. A known word takes a third as long as a new one."""

    def length(words: Sequence[Pick]) -> float:
        return sum(1 / 3 if pick.key in known else 1 for pick in words)

    sets: dict[frozenset[str], list[Pick]] = {}
    for pick in picks:
        sets.setdefault(frozenset(pick.card.spellings), []).append(pick)
    rounds: list[list[Pick]] = [[] for _ in range(ceil(length(picks) / WORDS_IN_A_ROUND))]
    for twins in sets.values():
        min(rounds, key=length).extend(twins)
    return [words for words in rounds if words]


def _round_of(
    words: list[Pick], known: Collection[str], patterns: dict[str, Runs], teaching: Teaching, accent: Accent
) -> Iterator[Question]:
    new = [pick for pick in words if pick.key not in known]
    yield _step(words[0], Stage.START, Step.START, accent)
    chunks = {
        pick: chunk_puzzle(
            pick.word,
            accent,
            _to_watch(pick, words, patterns, accent),
            _also_fits(pick, accent),
            teaching.feature if pick.word in teaching.marks else "",
        )
        for pick in new
    }
    for pick in new:
        yield _step(pick, Stage.LEARN, Step.LOOK, accent, chunks[pick])
        yield _step(pick, Stage.LEARN, Step.COVER, accent)
    for pick in random.sample(new, len(new)):
        twins, chunk = twin_puzzle(pick.word, pick.card, _also_fits(pick, accent)), chunks[pick]
        if twins and (_twin_among(words, pick) or not chunk or pick.word not in patterns):
            yield _step(pick, Stage.CHOOSE, Step.TWIN, accent, twins)
        elif chunk:
            yield _step(pick, Stage.CHOOSE, Step.CHUNK, accent, chunk)
    for pick in random.sample(words, len(words)):
        yield _step(pick, Stage.SPELL, Step.SPELL, accent)
    sentences = {
        pick: sentence for pick in words if (sentence := sentence_of(pick.card.entry_for(pick.word)))
    }
    if sentences:
        yield _step(
            min(sentences, key=lambda pick: len(sentences[pick])), Stage.SENTENCE, Step.SENTENCE, accent
        )


def _twin_among(words: list[Pick], pick: Pick) -> str:
    return next((other.word for other in words if other != pick and other.word in pick.card.spellings), "")


def _to_watch(pick: Pick, words: list[Pick], patterns: dict[str, Runs], accent: Accent) -> Runs:
    """The letters that the list is about: those that set the word apart from its twin, or its pattern."""
    twin = _twin_among(words, pick)
    return differences(pick.word, twin, accent) if twin else patterns.get(pick.word, ())


def _also_fits(pick: Pick, accent: Accent) -> list[str]:
    return [*lookalikes(pick.card.entry_for(pick.word), pick.card, accent), *pick.also_fits]


def _step(
    pick: Pick, stage: Question.Stage, step: Question.Step, accent: Accent, puzzle: Puzzle | None = None
) -> Question:
    return Question(
        word=pick.word,
        card_data=msgspec.to_builtins(pick.card),
        also_fits=[] if step == Step.COVER else _also_fits(pick, accent),
        deck_id=pick.deck_id,
        stage=stage,
        step=step,
        puzzle=msgspec.to_builtins(puzzle),
    )
