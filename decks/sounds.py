"""Which words sound alike, in American and in southern British speech."""

import re

from decks.cards import Accent
from decks.letters import normalise, without_accents
from decks.safety import is_rude
from decks.speech import Pronunciation, pronunciations, spoken
from decks.wordtable import table

__all__ = ["Pronunciation", "homophones", "pronunciations", "sound_alike", "sound_keys"]

# Differences that CMUdict records unevenly, and that listeners don't notice.
_LEVELLING = (
    (r"^HH W", "W"),
    (r"(?<=.) [IE]H0(?! NG)", " AH0"),
    (r"(AY|AW|OY)(\d) R\b(?! [AEIOU])", r"\1\2 ER0"),
    (r"IY([12]) R\b", r"IH\1 R"),
    (r"UW([12]) R\b", r"UH\1 R"),
    (r"OW([12]) R\b", r"AO\1 R"),
    (r"AH0 R\b", "ER0"),
    (r"N T S$", "N S"),
)


def sound_keys(word: str, accent: Accent | None = None) -> frozenset[str]:
    """Words that share a key sound alike. With no accent, they do so in at least one."""
    spelling = without_accents(normalise(word))
    accents: tuple[Accent, ...] = (accent,) if accent else ("us", "uk")
    return frozenset(
        f"{one} {_main_stress_only(_levelled(' '.join(sounds)))}"
        for one in accents
        for sounds in spoken(spelling, one)
    )


def sound_alike(a: str, b: str, accent: Accent | None = None) -> bool | None:
    """None when either word's sound is unknown."""
    first, second = sound_keys(a, accent), sound_keys(b, accent)
    return not first.isdisjoint(second) if first and second else None


def homophones(word: str, accent: Accent | None = None) -> tuple[str, ...]:
    """Other common, clean words with this sound, commonest first."""
    plain = without_accents(normalise(word))
    others = (table("homophones").get(plain) or "").split()
    return tuple(other for other in others if sound_alike(plain, other, accent) and not is_rude(other))


def _levelled(sound: str) -> str:
    for pattern, replacement in _LEVELLING:
        sound = re.sub(pattern, replacement, sound)
    return sound


def _main_stress_only(sound: str) -> str:
    return sound.replace("0", "").replace("2", "")
