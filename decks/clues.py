"""What a student is shown about a word that must stay hidden."""

import re
from dataclasses import dataclass

from decks.cards import Accent, HomophoneSet, Word
from decks.sounds import homophones
from decks.text import GAP, contains_word, gap, hide, normalise

# Some teachers type their sentences with the gap already in.
_TYPED_GAP = re.compile(r"_{2,}")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


@dataclass(frozen=True)
class Clues:
    meaning: str
    sentence: str

    def __bool__(self) -> bool:
        return bool(self.meaning or self.sentence)

    @property
    def prompt(self) -> str:
        return " · ".join(filter(None, (self.meaning, self.sentence)))[:700]


def words_in(*texts: str) -> set[str]:
    return {word for text in texts for word in _WORD.findall(normalise(text))}


def sentence_pieces(entry: Word) -> list[str]:
    """The sentence around each use of the word. One that lacks the word would ask for something else."""
    sentence = _TYPED_GAP.sub(lambda _gap: entry.word, entry.sentence)
    return gap(sentence, entry.word).split(GAP) if contains_word(sentence, entry.word) else []


def clues_for(entry: Word) -> Clues:
    meaning = hide(entry.meaning, entry.word)
    sentence = hidden_sentence(entry, GAP)
    return Clues(meaning if words_in(meaning) else "", sentence if words_in(sentence) else "")


def hidden_sentence(entry: Word, filler: str) -> str:
    return filler.join(hide(piece, entry.word) for piece in sentence_pieces(entry))


def lookalikes(entry: Word, card: HomophoneSet, accent: Accent) -> list[str]:
    """The twins that this word's clues cannot tell it from."""
    clues = clues_for(entry)
    twins = [twin.word for twin in twins_of(entry, card) if not clues or clues_for(twin) == clues]
    return twins if clues else [*twins, *homophones(entry.word, accent)]


def twins_of(entry: Word, card: HomophoneSet) -> list[Word]:
    return [twin for twin in card.words if normalise(twin.word) != normalise(entry.word)]
