"""The steps that are answered by a tap. Each is kept with its question, so it never changes on a reload."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from random import sample

import msgspec

from classroom.practice.models import Question
from decks.cards import Accent, HomophoneSet
from decks.clues import clues_for
from decks.spelling.chunks import hardest_chunk, taught_chunk
from decks.spelling.highlights import Runs
from decks.spelling.sorting import SortWord

MOST_TO_SORT = 9


class Puzzle(msgspec.Struct, frozen=True, omit_defaults=True):
    choices: tuple[str, ...]
    answer: str
    # The word, with the letters that the puzzle is about marked.
    runs: Runs = ()
    # In a sort: the feature that it is by, if any.
    feature: str = ""

    @classmethod
    def of(cls, question: Question) -> "Puzzle":
        return msgspec.convert(question.puzzle, cls)


def sort_puzzles(columns: dict[str, list[SortWord]]) -> dict[str, Puzzle]:
    """By word, shuffled, with about as many from each column."""
    by_column = [
        [
            (one.word, Puzzle(tuple(columns), heading, one.runs, one.feature))
            for one in sample(words, len(words))
        ]
        for heading, words in columns.items()
    ]
    chosen = list(islice(filter(None, chain.from_iterable(zip_longest(*by_column))), MOST_TO_SORT))
    return dict(sample(chosen, len(chosen)))


def chunk_puzzle(
    word: str, accent: Accent, within: Runs, also_fits: Sequence[str], taught: str = ""
) -> Puzzle | None:
    """`taught` is the list's feature, where `within` marks it."""
    chunk = (
        taught_chunk(word, accent, within, taught, also_fits)
        if taught
        else hardest_chunk(word, accent, within, also_fits)
    )
    return chunk and Puzzle(tuple(sorted((chunk.letters, *chunk.rivals))), chunk.letters, chunk.runs)


def twin_puzzle(word: str, card: HomophoneSet, also_fits: Sequence[str]) -> Puzzle | None:
    """None unless the word has twins, and clues that rule them out."""
    choices = tuple(sorted((one for one in card.spellings if one not in also_fits), key=str.casefold))
    if len(choices) < 2 or word not in choices or not clues_for(card.entry_for(word)):
        return None
    return Puzzle(choices, word)
