"""Partial credit for a spelling, as curriculum-based measurement gives it."""

from itertools import pairwise

from rapidfuzz.distance import LCSseq

from decks.spelling.sameness import LONGEST_TYPED, as_compared, same_spelling


def letter_sequences(target: str, typed: str) -> tuple[int, int]:
    """The correct letter sequences, and the number possible.

    A sequence is two neighbours, counting the space before the word and the one after it. A letter left out
    or changed breaks two. A letter added breaks one, and so does half of a double letter left out.
    """
    word, written = as_compared(target, typed[:LONGEST_TYPED])
    possible = len(word) + 1
    if same_spelling(target, typed):
        return possible, possible
    kept = LCSseq.similarity(list(pairwise(f" {word} ")), list(pairwise(f" {written} "))) if written else 0
    # "untill" holds every sequence of "until", but a misspelling never earns full credit.
    return min(kept, possible - 1), possible
