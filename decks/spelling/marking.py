"""The mark, and the first kind of mistake that fits."""

from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from decks.cards import MAX_WORD, Accent
from decks.known_words import familiarity, is_common, us_spelling
from decks.letters import letters_of
from decks.likeness import distance
from decks.phonics import sound_code, sound_distance
from decks.sounds import pronunciations, sound_alike
from decks.spelling.countries import is_british_twin, is_other_country
from decks.spelling.endings import is_ending_slip
from decks.spelling.patterns import pattern_of
from decks.spelling.sameness import LONGEST_TYPED, as_compared, reminder_for, same_spelling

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
    # A key of REMINDERS, or "". Only a right spelling has one.
    reminder: str = ""


def judge(target: str, typed: str, twins: Iterable[str] = (), accent: Accent = "us") -> Verdict:
    if same_spelling(target, typed):
        return Verdict(True, "right", reminder=reminder_for(target, typed))
    if len(typed.strip()) > LONGEST_TYPED:
        return Verdict(False, "unclear")
    target, typed = as_compared(target, typed)
    kind = _kind_of_mistake(target, typed, twins, accent)
    if kind in ("apostrophe", "other_country", "unclear"):
        return Verdict(False, kind)
    return Verdict(False, kind, pattern_of(letters_of(target), letters_of(typed)))


def _kind_of_mistake(target: str, typed: str, twins: Iterable[str], accent: Accent) -> str:
    if not typed or max(len(target), len(typed)) > 2 * MAX_WORD:
        return "unclear"
    if any(same_spelling(twin, typed) for twin in twins):
        return "twin"
    if is_british_twin(target, typed, accent):
        return "twin"
    if is_other_country(target, typed):
        return "other_country"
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
