"""A word in runs of letters, some of them marked: where a spelling differs, or where a feature lies."""

from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from rapidfuzz.distance import Levenshtein

from decks.cards import MAX_WORD, Accent
from decks.letters import without_accents
from decks.speech import plain_word
from decks.spelling.chances import plain_letters, spots_of
from decks.spelling.diagnosis import Finding, diagnose
from decks.spelling.sameness import LONGEST_TYPED, as_compared, same_spelling
from decks.spelling.spots import ENDINGS, InWords, Span
from decks.spelling.units import units_of
from decks.translation import gettext

Runs: TypeAlias = tuple[tuple[str, bool], ...]


def differences(target: str, typed: str, accent: Accent = "us") -> Runs:
    """The right spelling in runs, each with whether it differs from what was typed: r[ai]n, ques[tion]."""
    if same_spelling(target, typed):
        return marked_runs(target, ())
    word, written = as_compared(target, typed[:LONGEST_TYPED])
    written = written[: 2 * MAX_WORD]
    plain = without_accents(word)
    findings = diagnose(plain, without_accents(written), accent).findings if len(word) <= 2 * MAX_WORD else ()
    spans = [_span_of(finding, plain, accent) for finding in findings]
    return marked_runs(target, spans or _differing_letters(word, written))


def feature_parts(word: str, feature: str, accent: Accent = "us") -> Runs:
    """The word in runs, each with whether the feature lies in it."""
    spots = [spot for spot in spots_of(plain_letters(word), accent) if spot.feature == feature]
    clear = [spot for spot in spots if spot.heading] or [spot for spot in spots if spot.is_chance]
    return marked_runs(word, [span for spot in clear for span in spot.marks])


def sort_heading(word: str, feature: str, accent: Accent = "us") -> str:
    """The word's column in a sort for this feature. Empty unless it belongs in just one."""
    spots = spots_of(plain_letters(word), accent)
    headings = {spot.heading for spot in spots if spot.feature == feature and spot.heading}
    if len(headings) != 1:
        return ""
    heading = headings.pop()
    return gettext(str(heading)) if isinstance(heading, InWords) else heading


def marked_runs(word: str, spans: Iterable[Span]) -> Runs:
    """The spans count the word's plain letters. The runs spell it as the list does."""
    shown = plain_word(word.strip())
    if not shown.letters:
        return ((shown.shown, False),) if shown.shown else ()
    offset = max(shown.letters.find(plain_letters(word)), 0)
    marked = {offset + at for start, end in spans for at in range(start, end)}
    runs = []
    for is_marked, group in groupby(range(len(shown.letters)), key=marked.__contains__):
        places = list(group)
        runs.append((shown.as_shown(places[0], places[-1] + 1), is_marked))
    return tuple(run for run in runs if run[0])


def _span_of(finding: Finding, word: str, accent: Accent) -> Span:
    slip, spot = finding
    if spot and spot.feature in ENDINGS:
        return min(spot.start, slip.start), max(spot.end, slip.end)
    if spot and spot.feature == "suffix_drop_e":
        return spot.start, spot.end
    if slip.wanted:
        return slip.start, slip.end
    # Added letters have no place of their own, so the units on either side are marked.
    beside = [unit for unit in units_of(word, accent) if unit.start <= slip.start <= unit.end]
    return beside[0].start, beside[-1].end


def _differing_letters(word: str, written: str) -> list[Span]:
    """For a word with no known units, or a slip in an accent."""
    return [
        (edit.src_pos - (edit.tag == "insert"), edit.src_pos + 1)
        for edit in Levenshtein.editops(word, written)
    ]
