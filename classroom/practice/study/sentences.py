"""Dictation of a whole sentence. Only the word being studied is marked."""

import re
from difflib import SequenceMatcher

from rapidfuzz.distance import Levenshtein

from decks.cards import Word
from decks.clues import sentence_pieces
from decks.spelling import same_spelling
from decks.spelling.highlights import Runs
from decks.spelling.sameness import bare_word

# A child has to hold it in mind while they write.
FEWEST_WORDS, MOST_WORDS = 3, 10
LONGEST_TYPED = 200
# Less alike than this, a written word is taken to stand for another word of the sentence.
LEAST_LIKENESS = 0.3

_WORD = re.compile(r"[^\s,.;:!?\"“”()—–]+")


def sentence_of(entry: Word) -> str:
    """Empty unless it is short enough to dictate, and has the word just once."""
    pieces = sentence_pieces(entry)
    sentence = entry.word.join(pieces)
    words = words_of(sentence)
    if FEWEST_WORDS <= len(words) <= MOST_WORDS and sum(same_spelling(entry.word, one) for one in words) == 1:
        return sentence[0].upper() + sentence[1:]
    return ""


def words_of(sentence: str) -> list[str]:
    return _WORD.findall(sentence)


def is_only_begun(sentence: str, typed: str) -> bool:
    return 2 * len(words_of(typed)) < len(words_of(sentence))


def spelling_in(typed: str, sentence: str, word: str) -> str:
    """What was written where the word belongs. Empty if it was left out."""
    wanted, written = words_of(sentence), words_of(typed)
    place = next(at for at, one in enumerate(wanted) if same_spelling(word, one))
    how, start, end, written_start, written_end = next(
        block for block in _lined_up(wanted, written).get_opcodes() if block[1] <= place < block[2]
    )
    if how == "equal":
        return written[written_start + place - start]

    def likeness(one: str, other: str) -> float:
        return Levenshtein.normalized_similarity(bare_word(one), bare_word(other))

    nearby = written[written_start:written_end]
    if end - start == len(nearby) == 1:
        return nearby[0]
    nearest_to_it = [
        one
        for one in nearby
        if likeness(one, word) >= max(LEAST_LIKENESS, *(likeness(one, other) for other in wanted[start:end]))
    ]
    return max(nearest_to_it, key=lambda one: likeness(one, word), default="")


def compared(sentence: str, typed: str) -> Runs:
    """The sentence, with the words marked that were not written as it has them."""
    blocks = _lined_up(words_of(sentence), words_of(typed)).get_matching_blocks()
    right = {block.a + offset for block in blocks for offset in range(block.size)}
    runs, done = [], 0
    for place, word in enumerate(_WORD.finditer(sentence)):
        if place not in right:
            runs += [(sentence[done : word.start()], False), (word[0], True)]
            done = word.end()
    return (*runs, (sentence[done:], False))


def _lined_up(wanted: list[str], written: list[str]) -> "SequenceMatcher[str]":
    return SequenceMatcher(None, list(map(bare_word, wanted)), list(map(bare_word, written)))
