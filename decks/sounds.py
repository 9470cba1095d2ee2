"""How words sound, from CMUdict. Its speech is American; southern British speech is derived by rule."""

import re
from typing import TypeAlias

from decks.cards import Accent
from decks.known_words import us_spelling
from decks.letters import normalise, without_accents
from decks.safety import is_rude
from decks.wordtable import table

# ARPAbet symbols. A vowel ends in its stress: 1 main, 2 secondary, 0 none.
Pronunciation: TypeAlias = tuple[str, ...]
Rules: TypeAlias = tuple[tuple[re.Pattern[str], str], ...]


def _rules(*pairs: tuple[str, str]) -> Rules:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in pairs)


# Differences that CMUdict records unevenly, and that listeners don't notice.
_LEVELLING = _rules(
    (r"^HH W", "W"),
    (r"(?<=.) [IE]H0(?! NG)", " AH0"),
    (r"(AY|AW|OY)(\d) R\b(?! [AEIOU])", r"\1\2 ER0"),
    (r"IY([12]) R\b", r"IH\1 R"),
    (r"UW([12]) R\b", r"UH\1 R"),
    (r"OW([12]) R\b", r"AO\1 R"),
    (r"AH0 R\b", "ER0"),
    (r"N T S$", "N S"),
)
_NO_FINAL_R = _rules(
    (r"ER0(?= [AEIOU])", "AH0 R"),
    (r"ER0", "AH0"),
    (r"(?<!Y )UH(\d) R\b", r"AO\1 R"),
    (r"([EIU])H(\d) R\b(?! [AEIOU])", r"\1A\2"),
    (r" R\b(?! [AEIOU])", ""),
)
# Vowels that American speech has merged, told apart again by the spelling: (spelling, sound, British sound).
_BRITISH_VOWELS = tuple(
    (re.compile(spelling), re.compile(sound), replacement)
    for spelling, sound, replacement in (
        (r"a[uw]|ough|al[kl]", r"AA(\d)(?! R)", r"AO\1"),
        (r"^(?!.*(?:a[uw]|ough|al[kl]|oa)).*(?:o|wh?a|qua)", r"A[AO](\d)(?! R)", r"OH\1"),
        (r"air|ar[eiy]", r"EH1 R\b", "EA1 R"),
        (r"ar[rao]", r"EH1 R\b", "AE1 R"),
        (r"[tdn](?:ew|eu|u(?!o))", r"\b([TDN]) UW", r"\1 Y UW"),
    )
)
_BRITISH_EXCEPTIONS = {"aunt": "AA1 N T", "aren't": "AA1 N T", "route": "R UW1 T", "been": "B IY1 N"}


def pronunciations(word: str) -> tuple[Pronunciation, ...]:
    """Empty for a word that CMUdict lacks."""
    plain = without_accents(normalise(word))
    sounds = table("sounds")
    if found := sounds.get(plain) or sounds.get(us_spelling(plain)):
        return tuple(tuple(one.split()) for one in found.split(","))
    if plain.endswith(("'s", "s'")) and "'" not in plain[:-2]:
        if plain.endswith("s'"):
            return pronunciations(plain[:-1])
        return tuple(sound + _possessive(sound[-1]) for sound in pronunciations(plain[:-2]))
    return ()


def sound_keys(word: str, accent: Accent | None = None) -> frozenset[str]:
    """Words that share a key sound alike. With no accent, they do so in at least one."""
    spelling = without_accents(normalise(word))
    keys = set()
    for pronunciation in pronunciations(spelling):
        sound = _apply(_LEVELLING, " ".join(pronunciation))
        if accent != "uk":
            keys.add("us " + _main_stress_only(sound))
        if accent != "us":
            keys.add("uk " + _main_stress_only(_british(spelling, sound)))
    return frozenset(keys)


def sound_alike(a: str, b: str, accent: Accent | None = None) -> bool | None:
    """None when either word's sound is unknown."""
    first, second = sound_keys(a, accent), sound_keys(b, accent)
    return not first.isdisjoint(second) if first and second else None


def homophones(word: str, accent: Accent | None = None) -> tuple[str, ...]:
    """Other common, clean words with this sound, commonest first."""
    plain = without_accents(normalise(word))
    others = (table("homophones").get(plain) or "").split()
    return tuple(other for other in others if sound_alike(plain, other, accent) and not is_rude(other))


def _apply(rules: Rules, sound: str) -> str:
    for pattern, replacement in rules:
        sound = pattern.sub(replacement, sound)
    return sound


def _british(spelling: str, sound: str) -> str:
    if spelling in _BRITISH_EXCEPTIONS:
        return _BRITISH_EXCEPTIONS[spelling]
    for letters, vowel, replacement in _BRITISH_VOWELS:
        if letters.search(spelling):
            sound = vowel.sub(replacement, sound)
    return _apply(_NO_FINAL_R, sound)


def _main_stress_only(sound: str) -> str:
    return sound.replace("0", "").replace("2", "")


def _possessive(last: str) -> Pronunciation:
    if last in ("S", "Z", "SH", "ZH", "CH", "JH"):
        return ("IH0", "Z")
    return ("S",) if last in ("P", "T", "K", "F", "TH") else ("Z",)
