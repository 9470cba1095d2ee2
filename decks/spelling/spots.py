"""A spot is a place in a word where a feature can be got right or wrong."""

from typing import NamedTuple, TypeAlias

Span: TypeAlias = tuple[int, int]

# The features that are an ending, which is learned whole.
ENDINGS = ("shun", "past_ed", "plural", "ing_ending", "suffix", "final_syllable")


class InWords(str):
    """A heading that is English, and so is translated. Other headings are letters of a word: "ai", "or"."""


class Spot(NamedTuple):
    # A key of FEATURES.
    feature: str
    start: int
    end: int
    # Its column in a word sort, or "" if it is no clear example.
    heading: str = ""
    # Which of the feature's rules applies here.
    case: str = ""
    # False where the feature can be wrongly used, but getting it right shows nothing: the one g of "tiger".
    is_chance: bool = True
    # For a prefix or suffix: the word that it is added to, and its own letters.
    base: str = ""
    affix: str = ""

    @property
    def marks(self) -> tuple[Span, ...]:
        if self.case == "split":
            return (self.start, self.start + 1), (self.end - 1, self.end)
        return ((self.start, self.end),)

    def covers(self, start: int, end: int) -> bool:
        """Whether it holds any of these letters or, if they are none, has letters on both sides of them."""
        return any(first < end and start < last for first, last in self.marks)

    def moved(self, by: int) -> "Spot":
        return self._replace(start=self.start + by, end=self.end + by)
