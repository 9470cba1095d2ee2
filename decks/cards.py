"""The four kinds of card, as plain values that files, the editor and the games all share."""

from typing import Literal, TypeAlias

from msgspec import Struct

from decks.text import normalise
from decks.translation import gettext as _

Kind: TypeAlias = Literal["homophones", "cues", "signals", "words"]
Accent: TypeAlias = Literal["us", "uk"]
# Where a set's words sound the same: everywhere, in one accent only, or nowhere (accept/except).
Sound: TypeAlias = Literal["same", "us", "uk", "near"]

MAX_WORD = 40
MAX_CLUE = 300
MAX_WORDS_IN_SET = 6
MAX_ASSOCIATIONS = 80


class Word(Struct, frozen=True):
    word: str
    meaning: str = ""
    sentence: str = ""
    # A respelling for voices, where the spelling has two sounds: "ledd" for the metal lead.
    say_as: str = ""


class HomophoneSet(Struct, frozen=True):
    words: tuple[Word, ...]
    sound: Sound = "same"

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(entry.word for entry in self.words)

    def entry_for(self, word: str) -> Word:
        """The word with its own meaning and sentence, or bare if the set lacks it."""
        return next((entry for entry in self.words if normalise(entry.word) == normalise(word)), Word(word))

    def sounds_alike_in(self, accent: Accent) -> bool:
        return len(self.words) > 1 and self.sound in ("same", accent)


class Cue(Struct, frozen=True, omit_defaults=True):
    word: str
    blank: Literal["before", "after"]
    # Likeliest first.
    answers: tuple[str, ...] = ()
    # `word` is only part of a word, as in ___tion, and each answer is a whole word that has it.
    pattern: bool = False

    @property
    def text(self) -> str:
        space = "" if self.pattern else " "
        return f"___{space}{self.word}" if self.blank == "before" else f"{self.word}{space}___"

    @property
    def before_blank(self) -> str:
        return self.text.partition("___")[0]

    @property
    def after_blank(self) -> str:
        return self.text.rpartition("___")[2]

    @property
    def task_said(self) -> str:
        """A pattern is spelled out, because a voice would make a mess of "kn"."""
        if not self.pattern:
            return _("Fill the blank. %(cue)s") % {"cue": self.text}
        letters = {"letters": ", ".join(self.word.upper())}
        if self.blank == "after":
            return _("Write a word that starts with %(letters)s.") % letters
        return _("Write a word that ends with %(letters)s.") % letters

    @classmethod
    def from_text(cls, text: str) -> "Cue":
        """The reverse of `text`."""
        letters = text.strip("_")
        return cls(letters.strip(), "before" if text[0] == "_" else "after", (), letters == letters.strip())


class Signal(Struct, frozen=True):
    word: str
    # The Earth words that it suggests, strongest first.
    links: tuple[str, ...] = ()


Card: TypeAlias = HomophoneSet | Cue | Signal | Word

CARD_TYPES: dict[Kind, type[Card]] = {
    "homophones": HomophoneSet,
    "cues": Cue,
    "signals": Signal,
    "words": Word,
}
