"""The mark, and the first kind of mistake that fits."""

from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from decks.cards import MAX_WORD
from decks.lexicon import familiarity, is_common, us_spelling
from decks.likeness import distance
from decks.phonics import sound_code, sound_distance
from decks.sounds import pronunciations, sound_alike
from decks.spelling.endings import is_ending_slip
from decks.spelling.patterns import pattern_of
from decks.text import letters_of, normalise

# Beyond this, what was typed is no recognisable attempt at the word.
_FARTHEST_ATTEMPT = 0.65
# Sound codes ignore vowels, so for a word with no known pronunciation the letters must be close too.
_FARTHEST_BY_CODE = 0.4


@dataclass(frozen=True)
class Verdict:
    correct: bool
    # A key of KINDS.
    kind: str
    # A key of PATTERNS, or "".
    pattern: str = ""


def judge(target: str, typed: str, twins: Iterable[str] = ()) -> Verdict:
    if len(typed.strip()) > 10 * MAX_WORD:
        return Verdict(False, "unclear")
    target, typed = normalise(target), normalise(typed)
    if typed and typed == target:
        return Verdict(True, "right")
    kind = _kind_of_mistake(target, typed, twins)
    if kind in ("apostrophe", "unclear"):
        return Verdict(False, kind)
    return Verdict(False, kind, pattern_of(letters_of(target), letters_of(typed)))


def _kind_of_mistake(target: str, typed: str, twins: Iterable[str]) -> str:
    if not typed or max(len(target), len(typed)) > 2 * MAX_WORD:
        return "unclear"
    if typed in map(normalise, twins):
        return "twin"
    wanted, written = letters_of(target), letters_of(typed)
    if not (wanted and written):
        return "unclear"
    if target.replace("'", "") == typed.replace("'", "") or (wanted == written and "'" in target):
        return "apostrophe"
    if wanted != written and _is_unlisted_twin(target, typed):
        return "twin"
    if is_ending_slip(target, typed):
        return "ending"
    is_attempt = distance(wanted, written) <= _FARTHEST_ATTEMPT
    if (
        wanted != written
        and sorted(wanted) == sorted(written)
        and (is_attempt or OSA.distance(wanted, written) < 3)
    ):
        return "letter_order"
    if _sounds_right(target, typed):
        return "sounds_right"
    one_slip = len(wanted) > 2 and OSA.distance(wanted, written) == 1
    return "sound_changed" if is_attempt or one_slip else "unclear"


def _is_unlisted_twin(target: str, typed: str) -> bool:
    """A child who writes "wether" has not mixed up two words, so the twin must be a common one."""
    return is_common(typed) and us_spelling(typed) != us_spelling(target) and bool(sound_alike(target, typed))


def _sounds_right(target: str, typed: str) -> bool:
    if any(char.isdigit() for char in typed):
        return False
    wanted, written = letters_of(target), letters_of(typed)
    if us_spelling(wanted) == us_spelling(written):
        return True
    # A familiar word is read as itself: "of" does not spell "off".
    if familiarity(typed) > 3 and sound_alike(target, typed) is False:
        return False
    if sounds := pronunciations(target) or pronunciations(wanted):
        return any(sound_distance(sound, written) == 0 for sound in sounds)
    return sound_code(wanted) == sound_code(written) and distance(wanted, written) <= _FARTHEST_BY_CODE
