"""What may fill a Perfect Pair blank (P7), and which answers are the same word (P8)."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias

from decks.cards import MAX_WORD, Cue
from decks.lexicon import is_common, is_word, singular, us_spelling
from decks.safety import is_rude
from decks.sounds import Pronunciation, pronunciations
from decks.text import normalise, without_accents

Reason: TypeAlias = Literal["empty", "one_letter", "two_words", "hides_cue", "not_letters", "too_long"]

# Room for the cue, the answer and stray spaces.
_LONGEST_TYPED = 10 * MAX_WORD
_OUTER_MARKS = " .,!?;:…_-\"'“”()"
_VOICELESS = {"Z": "S", "V": "F", "DH": "TH", "D": "T", "NG": "N"}
_SHORTEST_SURE_COMPOUND = 8


class BadFill(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def fill(cue: Cue, typed: str) -> str:
    """The word in the blank, whether typed alone or with the cue. For a pattern, it is the whole word."""
    if len(typed) > _LONGEST_TYPED:
        raise BadFill("too_long")
    text = normalise(typed).strip(_OUTER_MARKS)
    if not text:
        raise BadFill("empty")
    if cue.pattern:
        _check_is_one_word(text)
        return text
    cue = Cue(normalise(cue.word), cue.blank, tuple(normalise(answer) for answer in cue.answers))
    word = text if text in cue.answers else _without_cue(cue, text)
    if word not in cue.answers:
        _check(cue, word)
    return word


# Every answer is compared with each word on the card and on the teacher's lists.
@lru_cache(maxsize=4096)
def matching_form(word: str, plurals_match: bool = False) -> str:
    """Two answers are the same word when their matching forms are equal."""
    plain = without_accents(normalise(word)).replace("-", "")
    return us_spelling(singular(us_spelling(plain)) if plurals_match else plain)


def _check(cue: Cue, word: str) -> None:
    _check_is_one_word(word)
    if len(re.sub("['-]", "", word)) == 1:
        raise BadFill("one_letter")
    if _hides_cue(cue, word):
        raise BadFill("hides_cue")


def _check_is_one_word(word: str) -> None:
    if len(word) > MAX_WORD:
        raise BadFill("too_long")
    if not without_accents(re.sub("[ '-]", "", word)).isalpha():
        raise BadFill("not_letters")
    if " " in word or _is_hyphenated_phrase(word):
        raise BadFill("two_words")


def _is_hyphenated_phrase(word: str) -> bool:
    """True of "ball-fight", but not of "t-shirt", "yo-yo" or "make-up"."""
    parts = word.split("-")
    if len(parts) == 1 or is_word("".join(parts)):
        return False
    return len(parts) > 2 or (parts[0] != parts[1] and min(map(len, parts)) > 1)


def _without_cue(cue: Cue, text: str) -> str:
    remove = str.removeprefix if cue.blank == "after" else str.removesuffix
    rest = remove(text, cue.word)
    if rest == text:
        return _without_respelt_cue(cue, text)
    if not rest:
        return text
    apart = rest.strip(" -_")
    if apart != rest or rest in cue.answers:
        return apart
    # "cockpit" is a clean answer for ___ PIT, so long as it stays whole.
    if is_word(text) and is_rude(rest):
        return text
    return rest if _is_cue_plus(cue, rest, text) else text


def _without_respelt_cue(cue: Cue, text: str) -> str:
    """For "colour blind", when the cue is "color"."""
    parts = re.split("[ -]+", text)
    if cue.blank == "before":
        parts.reverse()
    return parts[1] if len(parts) == 2 and us_spelling(parts[0]) == us_spelling(cue.word) else text


def _is_cue_plus(cue: Cue, rest: str, whole: str) -> bool:
    """Whether `whole` was built from the cue (snowball), or merely shares its letters (sea: seal)."""
    if len(rest) == 1:
        return not is_word(whole) or (cue.blank == "after" and rest in "sy")
    if not is_word(whole) or (len(rest) > 2 and is_common(rest)):
        return True
    is_syllable = re.search("[aeiouy]", rest) is not None
    return is_syllable and not _hides_cue(cue, rest)


def _hides_cue(cue: Cue, word: str) -> bool:
    whole = cue.word + word if cue.blank == "after" else word + cue.word
    wholes, parts = pronunciations(whole), pronunciations(cue.word)
    if not (wholes and parts and is_common(whole)):
        return False
    # Long use wears down true compounds: cupboard, breakfast.
    if len(whole) >= _SHORTEST_SURE_COMPOUND and min(len(word), len(cue.word)) > 2 and is_common(word):
        return False
    step = 1 if cue.blank == "after" else -1
    return not any(_opens_with(one[::step], part[::step]) for one in wholes for part in parts)


def _opens_with(whole: Pronunciation, part: Pronunciation) -> bool:
    if len(part) > 3 and part[-1] in ("T", "D"):
        part = part[:-1]  # Often unsaid at a join: handsome.
    return len(whole) >= len(part) and all(map(_is_heard_as, whole, part))


def _is_heard_as(said: str, sound: str) -> bool:
    if said[-1].isdigit() and sound[-1].isdigit():
        # A weak vowel stands for any: the "man" of "postman".
        is_weak = said in ("AH0", "IH0", "IY0") or sound.endswith("0")
        return is_weak or said[:2] == sound[:2] or {said[:2], sound[:2]} == {"AA", "AO"}
    return _VOICELESS.get(said, said) == _VOICELESS.get(sound, sound)
