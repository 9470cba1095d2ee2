"""The features that a word offers as chances to be right."""

import re
from functools import lru_cache

from decks.cards import MAX_WORD, Accent
from decks.known_words import COMMON, familiarity
from decks.letters import without_accents
from decks.sounds import homophones
from decks.speech import count_ways
from decks.spelling.consonant_spots import consonant_spots
from decks.spelling.features import FEATURES
from decks.spelling.layout import Layout
from decks.spelling.part_spots import part_spots
from decks.spelling.sameness import bare_word
from decks.spelling.spots import InWords, Spot
from decks.spelling.units import units_of
from decks.spelling.vowel_spots import vowel_spots
from decks.spelling.word_sums import parts_of
from decks.translation import gettext_noop as _

_CONTRACTIONS = ("n't", "'ll", "'re", "'ve", "'d", "'m")
_IS_OR_US = re.compile("(?:it|he|she|that|there|here|what|who|where|how|when|let)'s")
_BELONGING = InWords(_("belonging"))


@lru_cache(maxsize=16384)
def features_of(word: str, accent: Accent = "us") -> tuple[str, ...]:
    """In teaching order."""
    offered = {spot.feature for spot in spots_of(plain_letters(word), accent) if spot.is_chance}
    return tuple(feature for feature in FEATURES if feature in offered)


def plain_letters(word: str) -> str:
    return without_accents(bare_word(word))


@lru_cache(maxsize=256)
def spots_of(word: str, accent: Accent, ways: tuple[int, ...] = ()) -> tuple[Spot, ...]:
    """For plain letters: the spots shared by these ways of saying them, or else by all the ways."""
    first, *others = (_spots_when_said(word, accent, way) for way in ways or range(count_ways(word)))
    for spots in others:
        first = tuple(
            _shared(spot, other)
            for spot in first
            for other in spots
            if (spot.feature, spot.end) == (other.feature, other.end)
        )
    return first


def _shared(one: Spot, other: Spot) -> Spot:
    """What is true of both. The e of "live" is always silent, but does not always make the i long."""
    narrower = max(one, other, key=lambda spot: spot.start)
    is_same_rule = one.case == other.case or one.start != other.start
    return narrower._replace(
        heading=one.heading if one.heading == other.heading else "",
        case=narrower.case if is_same_rule else "either_way",
        is_chance=one.is_chance and other.is_chance,
    )


def _spots_when_said(word: str, accent: Accent, way: int) -> tuple[Spot, ...]:
    units = units_of(word, accent, way) if len(word) <= 2 * MAX_WORD else ()
    if not units:
        return ()
    spots = []
    for match in re.finditer("[a-z]+", word):
        start, end = match.span()
        # What follows an apostrophe is learned with it.
        if start > 1 and word[start - 1] == "'" and end - start < 3:
            continue
        own = tuple(unit._replace(start=unit.start - start) for unit in units if start <= unit.start < end)
        parts = parts_of(match[0])
        found = part_spots(match[0], parts, own) if own else []
        layout = Layout(match[0], own, parts, found)
        found += [*vowel_spots(layout), *consonant_spots(layout)]
        spots += [spot.moved(start) for spot in found] if start else found
    spots += [_apostrophe(word, match.start()) for match in re.finditer("'", word)]
    spots += [Spot("reversal", *match.span(), match[0][0]) for match in re.finditer("b+|d+|p+|q", word)]
    if twins := familiar_twins(word, accent):
        spots.append(Spot("homophone", 0, len(word), " / ".join(sorted((word, *twins)))))
    return tuple(spots)


def familiar_twins(word: str, accent: Accent) -> list[str]:
    """The twins that a child may mix up with the word. Nobody who writes "please" is thinking of "pleas"."""
    twins = homophones(word, accent)
    return [twin for twin in twins if familiarity(twin) > COMMON or not parts_of(twin).suffixes]


def _apostrophe(word: str, at: int) -> Spot:
    ending = next((ending for ending in _CONTRACTIONS if word.endswith(ending)), "")
    if ending or _IS_OR_US.fullmatch(word):
        return Spot("apostrophe", at, at + 1, ending or "'s", "short")
    if word[at:] == "'s" or word[at - 1 :] == "s'":
        return Spot("apostrophe", at, at + 1, _BELONGING, "belonging", base=word[:at])
    return Spot("apostrophe", at, at + 1)
