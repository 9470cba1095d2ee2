"""The list that a draft starts from, and how hard a word may be to go with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median_high

from decks.cards import Accent, Card, Word
from decks.dictionary import grade_of
from decks.safety import is_rude
from decks.text import normalise

# A year's spelling words, which is far more than a game has time for.
MOST_WORDS = 600
USUAL_GRADE = 4
# Children read and say words well before they are taught to spell them.
GRADES_AHEAD = 2


@dataclass(frozen=True)
class Draft:
    from_list: list[Card]
    top_up: list[Card]


class SpellingList:
    def __init__(self, cards: Iterable[Word], accent: Accent) -> None:
        self.accent = accent
        self.entries: dict[str, Word] = {}
        for card in cards:
            if len(self.entries) < MOST_WORDS and not is_rude(card.word):
                self.entries.setdefault(normalise(card.word), card)
        grades = [grade for word in self.entries if (grade := grade_of(word))]
        self.grade = median_high(grades) if grades else USUAL_GRADE
        self.hardest_grade = self.grade + GRADES_AHEAD

    def suits(self, word: str) -> bool:
        """Whether the children who are given this list would know the word."""
        grade = grade_of(word)
        return word in self.entries or (
            grade is not None and grade <= self.hardest_grade and not is_rude(word)
        )
