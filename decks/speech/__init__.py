"""How words are said, in US and UK speech, and which letters spell each sound."""

from decks.speech.aligning import Grapheme, Reading
from decks.speech.readings import PlainWord, count_ways, graphemes, plain_word, reading, spoken
from decks.speech.recorded import Pronunciation, pronunciations

__all__ = [
    "Grapheme",
    "PlainWord",
    "Pronunciation",
    "Reading",
    "count_ways",
    "graphemes",
    "plain_word",
    "pronunciations",
    "reading",
    "spoken",
]
