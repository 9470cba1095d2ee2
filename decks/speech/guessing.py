"""A reasoned pronunciation for a word that CMUdict lacks: from its parts, or else from its letters."""

import re
from functools import cache

from decks.known_words import is_common
from decks.speech.recorded import Pronunciation, ed_after, is_vowel, pronunciations, s_after

_PREFIXES = {
    "un": "AH0 N", "re": "R IY0", "dis": "D IH0 S", "mis": "M IH0 S", "pre": "P R IY0", "non": "N AA2 N",
    "in": "IH0 N", "im": "IH0 M", "de": "D IY0", "sub": "S AH2 B", "anti": "AE2 N T IY0",
}  # fmt: skip
_SUFFIXES = {
    "s": "", "es": "", "'s": "", "ed": "", "ing": "IH0 NG", "er": "ER0", "est": "AH0 S T", "ly": "L IY0",
    "ful": "F AH0 L", "less": "L AH0 S", "ness": "N AH0 S", "ment": "M AH0 N T", "able": "AH0 B AH0 L",
    "ish": "IH0 SH", "ous": "AH0 S", "ist": "IH0 S T", "y": "IY0", "'ll": "AH0 L", "'ve": "AH0 V", "'d": "D",
    "n't": "AH0 N T",
}  # fmt: skip
_MOST_AFFIXES = 3

_C = "[b-df-hj-np-tv-xz]"
_LONG = rf"(?={_C}(?:e[sd]?|ing|le)$|tion)"
# The first rule that fits is used. Each is the letters, then their sounds. Stress is added afterwards.
_LETTER_RULES = rf"""
tion SH AH0 N; (?<=[aeiou])sion ZH AH0 N; s?sion SH AH0 N; cian SH AH0 N; [ct]ious SH AH0 S; [ct]ial SH AH0 L;
ture(?=s?$) CH ER0; (?<=...)ous$ AH0 S; (?<={_C})le(?=s?$) AH0 L; eigh EY; igh AY; [ao]ugh(?=t) AO; ough OW;
air EH R; are$ EH R; e[ae]r IH R; ar(?![aeiouyr]) AA R; or(?![r]) AO R; [eiuy]r(?![aeiouyr]) ER;
a[iy] EY; e[ea] IY; ey$ IY0; e[iy] EY; ie IY; o[ae] OW; oo(?=k) UH; oo UW; ow$ OW; o[uw] AW; o[iy] OY;
a[uw] AO; e[uw] UW; u[ei] UW; a(?=ll$) AO; a{_LONG} EY; e{_LONG} IY; [iy]{_LONG} AY; o{_LONG} OW; u{_LONG} UW;
^y(?=[aeiou]) Y; (?<=..)a$ AH0; o$ OW; u$ UW; [iy]$ IY; i(?=[aou]) IY0; a AE; e EH; [iy] IH; o AA; u AH;
tch CH; sch S K; ch(?=[rl]) K; ch CH; sh SH; th TH; ph F; wh W; ck K; dg JH; ng(?![eiy])|ng(?=ing) NG;
n(?=[kq]) NG; ^[kg]n N; ^wr R; ^ps S; mb$ M; gh G; qu K W; cc(?=[eiy]) K S; s?c(?=[eiy]) S; g(?=[ey]) JH;
cc?|kk?|q K; ^x Z; x K S; j JH; h(?=[aeiouy]) HH; h; '; bb? B; dd? D; ff? F; gg? G; ll? L; mm? M; nn? N;
pp? P; rr? R; ss? S; tt? T; vv? V; w W; zz? Z
"""


def guess(word: str) -> Pronunciation:
    """Empty unless the word is lower-case letters and apostrophes, with a vowel."""
    if not re.fullmatch("[a-z']+", word) or not re.search("[aeiouy]", word):
        return ()
    return _from_parts(word, _MOST_AFFIXES) or _from_letters(word)


def _from_parts(word: str, affixes_left: int) -> Pronunciation:
    if len(word) < 3:
        return ()
    if recorded := pronunciations(word):
        return recorded[0]
    if not affixes_left:
        return ()
    for suffix in _SUFFIXES:
        for base in _bases(word.removesuffix(suffix), suffix) if word.endswith(suffix) else ():
            if sounds := _from_parts(base, affixes_left - 1):
                return _with_suffix(sounds, suffix)
    for prefix, said in _PREFIXES.items():
        if word.startswith(prefix) and (sounds := _from_parts(word[len(prefix) :], affixes_left - 1)):
            return (*said.split(), *sounds)
    for cut in range(len(word) - 3, 2, -1):
        first, second = word[:cut], word[cut:]
        if is_common(first) and is_common(second) and pronunciations(first) and pronunciations(second):
            return pronunciations(first)[0] + tuple(s.replace("1", "2") for s in pronunciations(second)[0])
    return ()


def _bases(stem: str, suffix: str) -> list[str]:
    if stem.endswith("i"):
        return [stem[:-1] + "y", stem]
    if suffix == "es":
        return [stem] if stem.endswith(("s", "x", "z", "ch", "sh", "o")) else []
    if suffix[0] not in "aeiouy":
        return [stem]
    if re.search(rf"({_C})\1$", stem):
        return [stem, stem[:-1]]
    return [stem + "e", stem] if re.search(rf"{_C}[aeiouy]{_C}$", stem) else [stem, stem + "e"]


def _with_suffix(base: Pronunciation, suffix: str) -> Pronunciation:
    if suffix in ("s", "es", "'s"):
        return base + s_after(base[-1])
    if suffix == "ed":
        return base + ed_after(base[-1])
    added = tuple(_SUFFIXES[suffix].split())
    return base + (added[1:] if added[0] == base[-1] else added)


def _from_letters(word: str) -> Pronunciation:
    # The ending is left in place for the rules to see, since it makes the vowel before it long.
    ending = re.search(rf"[aeiouy].*(?:{_C}(ed)|[b-df-hj-rtvw]e?(s)|(?<!{_C}(?=l)){_C}(e))$", word)
    stop = ending.start(ending.lastindex or 0) if ending else len(word)
    if word[stop:] == "s" and re.search(rf"[aeiouy]{_C}es$", word) and word[-3] not in "cg":
        stop -= 1
    sounds: list[str] = []
    at = 0
    while at < stop:
        match, said = next((match, said) for rule, said in _rules() if (match := rule.match(word, at)))
        sounds += said
        at = match.end()
    if at < len(word) and word[-1] != "e":
        sounds += (ed_after if word[-1] == "d" else s_after)(sounds[-1])
    return _stressed(sounds)


def _stressed(sounds: list[str]) -> Pronunciation:
    """Stress falls on the first syllable, or in a long word on the third from the end."""
    vowels = [at for at, sound in enumerate(sounds) if is_vowel(sound)]
    for at in vowels:
        if not sounds[at].endswith("0"):
            sounds[at] += "1" if at == vowels[max(len(vowels) - 3, 0)] else "0"
    return tuple(sounds)


@cache
def _rules() -> list[tuple[re.Pattern[str], list[str]]]:
    return [(re.compile(rule), sounds) for rule, *sounds in map(str.split, _LETTER_RULES.split(";"))]
