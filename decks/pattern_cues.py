"""Cues that are part of a word, as ___tion and kn___, and the words that complete them."""

from functools import cache, lru_cache
from itertools import islice

from decks import dictionary
from decks.cards import Accent, Cue
from decks.known_words import familiarity, is_word
from decks.letters import normalise, without_accents
from decks.safety import is_rude
from decks.spelling.word_sums import parts_of

MOST_ANSWERS = 12
_INFLECTIONS = ("s", "es", "ed", "ing")


def fits(cue: Cue, word: str) -> bool:
    """Whether the word has the pattern's letters in their place, and something in the blank."""
    return bool(in_blank(cue, word))


def in_blank(cue: Cue, word: str) -> str:
    """The "sta" of "station", or nothing for a word that does not fit."""
    word, size = normalise(word), len(cue.word)
    letters, rest = (word[:size], word[size:]) if cue.blank == "after" else (word[-size:], word[:-size])
    return rest if without_accents(letters) == without_accents(normalise(cue.word)) else ""


def whole_word(cue: Cue, answer: str) -> str:
    """The word that a card's answer stands for, or nothing. A teacher may list "sta" for ___tion."""
    answer = normalise(answer)
    joined = cue.word + answer if cue.blank == "after" else answer + cue.word
    if is_word(joined) and not (fits(cue, answer) and is_word(answer)):
        return joined
    return answer if fits(cue, answer) else ""


def likely_answers(cue: Cue, accent: Accent = "us", hardest_grade: int = 7) -> tuple[str, ...]:
    """The first few that a child would think of, with one form of each: knock, and not knocked."""
    words = completions(Cue(cue.word, cue.blank), accent)
    distinct = (word for word in words if not _is_form_of_another(word, words))
    easy = (word for word in distinct if _grades(accent)[word] <= hardest_grade and not is_rude(word))
    return tuple(islice(easy, MOST_ANSWERS))


@lru_cache(maxsize=256)
def completions(cue: Cue, accent: Accent = "us") -> tuple[str, ...]:
    """The words of the children's dictionary that fit, the best known first."""
    letters, grades = normalise(cue.word), _grades(accent)
    has = str.startswith if cue.blank == "after" else str.endswith
    found = (word for word in grades if has(word, letters) and word != letters)
    return tuple(sorted(found, key=lambda word: (grades[word] - familiarity(word), grades[word], word)))


def _is_form_of_another(word: str, words: tuple[str, ...]) -> bool:
    return any(
        suffix.letters in _INFLECTIONS and suffix.base in words for suffix in parts_of(word).suffixes[-1:]
    )


@cache
def _grades(accent: Accent) -> dict[str, int]:
    return {word: grade for word, grade in dictionary.words(accent) if word.isalpha() and word.islower()}
