"""Cues that are part of a word, as ___tion and kn___, and the words that complete them."""

from collections.abc import Iterable, Sequence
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
# A lesson on one of these is about adding it to a word: quickly, but not butterfly.
SUFFIXES = ("ed", "ing", "ies", "ves", "est", "ly", "ful", "less", "ness", "ish", "ist")
_AFFIXES = {"before": SUFFIXES, "after": ("un", "re", "dis", "mis", "pre")}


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


def likely_answers(
    cue: Cue, accent: Accent = "us", hardest_grade: int = 7, like: Sequence[str] = ()
) -> tuple[str, ...]:
    """The first few that a child would think of, with one form of each: knock, and not knocked.

    ___ing is an ending, as in "playing", unless the answers are to be `like` words in which it is not: king.
    """
    words = completions(Cue(cue.word, cue.blank), accent)
    chosen: Iterable[str] = words
    if normalise(cue.word) in _AFFIXES[cue.blank]:
        is_affix = not like or any(_has_affix(cue, word) for word in like)
        # Print is full of "listing" and "housing", which children seldom say.
        by_use = sorted(words, key=dictionary.times_used, reverse=True)
        chosen = (word for word in by_use if _has_affix(cue, word) == is_affix)
    distinct = (word for word in chosen if not _is_form_of_another(word, words))
    easy = (word for word in distinct if _grades(accent)[word] <= hardest_grade and not is_rude(word))
    return tuple(islice(easy, MOST_ANSWERS))


@lru_cache(maxsize=256)
def completions(cue: Cue, accent: Accent = "us") -> tuple[str, ...]:
    """The words of the children's dictionary that fit, the best known first."""
    letters, grades = normalise(cue.word), _grades(accent)
    has = str.startswith if cue.blank == "after" else str.endswith
    found = (word for word in grades if has(word, letters) and word != letters)
    return tuple(sorted(found, key=lambda word: (grades[word] - familiarity(word), grades[word], word)))


def _has_affix(cue: Cue, word: str) -> bool:
    letters, parts = normalise(cue.word), parts_of(word)
    if cue.blank == "after":
        return parts.prefixes[:1] == (letters,)
    added = {"ies": ("es", "y_to_i"), "ves": ("es", "f_to_v")}.get(letters)
    return any(last.letters == letters or (last.letters, last.join) == added for last in parts.suffixes[-1:])


def _is_form_of_another(word: str, words: tuple[str, ...]) -> bool:
    return any(
        suffix.letters in _INFLECTIONS and suffix.base in words for suffix in parts_of(word).suffixes[-1:]
    )


@cache
def _grades(accent: Accent) -> dict[str, int]:
    return {word: grade for word, grade in dictionary.words(accent) if word.isalpha() and word.islower()}
