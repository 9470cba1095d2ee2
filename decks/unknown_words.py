"""Words that the product has no clue for: a likely typo, or a word that needs the teacher's sentence."""

import re
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from decks.cards import Accent, Card, HomophoneSet, Word
from decks.dictionary import usual_spelling
from decks.doubts import is_known
from decks.identity import words_to_spell
from decks.matching import suggest_from_dictionary
from decks.starter import complete


@dataclass(frozen=True)
class UnknownWord:
    word: str
    # The word that was probably meant. Without one, the word stands and needs a sentence.
    correction: str = ""
    # Whether it is English as far as the product can tell. If not, its spelling is worth a look.
    is_english: bool = True


def unknown_words(card: Card, accent: Accent = "us") -> list[UnknownWord]:
    """Likely typos, the other country's spellings, and words that a student would get no clue for."""
    found = []
    for entry in words_to_spell(complete(card, accent)):
        english = is_known(entry.word)
        meant = usual_spelling(entry.word, accent) if english else _correction(entry.word)
        correction = "" if meant == entry.word else meant
        if correction or not (entry.meaning or entry.sentence):
            found.append(UnknownWord(entry.word, correction, english))
    return found


def corrected(card: Card, typo: UnknownWord) -> Card:
    """The card with the typo put right, in its sentence too."""
    if isinstance(card, HomophoneSet):
        return replace(card, words=tuple(_corrected_word(entry, typo) for entry in card.words))
    return _corrected_word(card, typo) if isinstance(card, Word) else card


def _corrected_word(entry: Word, typo: UnknownWord) -> Word:
    if entry.word != typo.word or not typo.correction:
        return entry
    sentence = re.sub(rf"\b{re.escape(typo.word)}\b", typo.correction, entry.sentence)
    return replace(entry, word=typo.correction, sentence=sentence)


@lru_cache(maxsize=2000)
def _correction(word: str) -> str:
    meant = suggest_from_dictionary(word) or ""
    if word.isupper():
        return meant.upper()
    return meant.capitalize() if word[0].isupper() else meant
