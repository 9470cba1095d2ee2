"""The mark, the first kind of mistake that fits, and the features missed and known."""

from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from decks.cards import MAX_WORD, Accent
from decks.dictionary import grade_of
from decks.known_words import familiarity, is_common, us_spelling
from decks.letters import letters_of, without_accents
from decks.likeness import distance
from decks.phonics import sound_code, sound_distance
from decks.sounds import sound_alike
from decks.speech import spoken
from decks.spelling.chances import familiar_twins, features_of
from decks.spelling.countries import is_british_twin, is_other_country
from decks.spelling.diagnosis import diagnose
from decks.spelling.endings import is_ending_slip
from decks.spelling.patterns import pattern_of
from decks.spelling.sameness import LONGEST_TYPED, as_compared, reminder_for, same_spelling
from decks.spelling.slips import is_mirrored
from decks.spelling.spots import Spot
from decks.spelling.word_sums import parts_of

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
    # Keys of FEATURES: those missed, the most telling first, and those that this spelling shows to be right.
    features: tuple[str, ...] = ()
    known: tuple[str, ...] = ()


def judge(target: str, typed: str, twins: Iterable[str] = (), accent: Accent = "us") -> Verdict:
    return examine(target, typed, twins, accent)[0]


def examine(
    target: str, typed: str, twins: Iterable[str], accent: Accent
) -> tuple[Verdict, tuple[Spot, ...]]:
    """The verdict, and where in the word each missed feature lies."""
    if same_spelling(target, typed):
        return Verdict(
            True, "right", reminder=reminder_for(target, typed), known=features_of(target, accent)
        ), ()
    if len(typed.strip()) > LONGEST_TYPED:
        return Verdict(False, "unclear"), ()
    word, written = as_compared(target, typed)
    is_listed_twin = any(same_spelling(twin, typed) for twin in twins)
    kind = "twin" if is_listed_twin else _kind_of_mistake(word, written, accent)
    if kind in ("other_country", "unclear") or max(len(word), len(written)) > 2 * MAX_WORD:
        return Verdict(False, kind), ()
    _, missed, known = diagnose(without_accents(word), without_accents(written), accent)
    if is_listed_twin or (kind in ("twin", "apostrophe") and _is_familiar_twin(word, written, accent)):
        homophone = Spot("homophone", 0, len(word))
        apostrophes = tuple(spot for spot in missed if spot.feature == "apostrophe")
        missed = (*apostrophes, homophone) if kind == "apostrophe" else (homophone, *apostrophes)
    elif kind == "twin" and _is_rare_school_word(written):
        # The child may never have met the other word, so the pattern is missed as well.
        missed = (Spot("homophone", 0, len(word)), *missed)
    features = tuple(spot.feature for spot in missed)
    if kind == "sound_changed" and features == ("shun",):
        kind = "ending"
    pattern = "" if kind == "apostrophe" else pattern_of(letters_of(word), letters_of(written))
    return Verdict(False, kind, pattern, features=features, known=known), missed


def _is_familiar_twin(word: str, written: str, accent: Accent) -> bool:
    return written in familiar_twins(word, accent) or is_british_twin(word, written, accent)


def _kind_of_mistake(target: str, typed: str, accent: Accent) -> str:
    if not typed or max(len(target), len(typed)) > 2 * MAX_WORD:
        return "unclear"
    if is_british_twin(target, typed, accent):
        return "twin"
    if is_other_country(target, typed):
        return "other_country"
    wanted, written = letters_of(target), letters_of(typed)
    if not (wanted and written):
        return "unclear"
    if target.replace("'", "") == typed.replace("'", "") or (wanted == written and "'" in target):
        return "apostrophe"
    if wanted != written and _is_unlisted_twin(target, typed, accent):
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
    if _sounds_right(target, typed, accent):
        return "sounds_right"
    one_slip = len(wanted) > 2 and OSA.distance(wanted, written) == 1
    return "sound_changed" if is_attempt or one_slip or is_mirrored(wanted, written) else "unclear"


def _is_unlisted_twin(target: str, typed: str, accent: Accent) -> bool:
    """A child who writes "wether" has not mixed up two words, so the twin must be a known one."""
    return (
        us_spelling(typed) != us_spelling(target)
        and familiarity(typed) > 0
        and bool(sound_alike(target, typed, accent))
        and (is_common(typed) or _is_rare_school_word(typed))
    )


def _is_rare_school_word(word: str) -> bool:
    """Such as pare and knead, which are seldom printed but are in the children's dictionary."""
    return not is_common(word) and not parts_of(word).suffixes and grade_of(word) is not None


def _sounds_right(target: str, typed: str, accent: Accent) -> bool:
    if any(char.isdigit() for char in typed):
        return False
    wanted, written = letters_of(target), letters_of(typed)
    if us_spelling(wanted) == us_spelling(written):
        return True
    # A familiar word is read as itself: "of" does not spell "off".
    if familiarity(typed) > 3 and sound_alike(target, typed, accent) is False:
        return False
    if sounds := spoken(without_accents(target), accent) or spoken(wanted, accent):
        return any(sound_distance(sound, written, accent) == 0 for sound in sounds)
    return sound_code(wanted) == sound_code(written) and distance(wanted, written) <= _FARTHEST_BY_CODE
