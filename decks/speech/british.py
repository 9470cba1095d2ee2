"""Southern British speech, derived from an American reading by rules that look at each grapheme's letters.

ARPAbet has no symbol for the British vowel of "lot", so it is OH here.
"""

import re
from functools import cache

from decks.speech.aligning import Grapheme, Reading
from decks.speech.recorded import Pronunciation, is_vowel

# Words that are said differently: the spelling, the American sounds, and the British ones.
_OWN_WAY = (
    ("^tomato", "EY1", "AA1"),
    ("^vases?$", "(EY|AA)1 [SZ]", "AA1 Z"),
    ("^zebra|^leisure", "IY1", "EH1"),
    ("^lever(?!age)", "EH1", "IY1"),
    ("^schedul", "S K EH1 JH (UH|UW|AH)", "SH EH1 D Y UW"),
    ("^herb", "^ER", "HH ER"),
    ("^lieutenant", "UW0", "EH0 F"),
    ("^vitamin|^privacy|^dynast", "AY1", "IH1"),
    ("^n?either", "IY1", "AY1"),
    ("^been$", "[IE]H1", "IY1"),
    ("^route", "AW1", "UW1"),
    ("^clerk|^derby", "ER1", "AA1 R"),
    ("^buoy", "UW1 IY0", "OY1"),
    ("^aren't", ".+", "AA1 R N T"),
    ("^yogh?urt|^shone$", "OW1", "OH1"),
    ("^process|^progress$", "AA1", "OW1"),
    ("^pasta|^taco|^mafia", "AA1", "AE1"),
    ("^what|^was(n't)?$|^of$|^from$", "A[AHO]([12])", r"OH\1"),
    ("^because$|^sausage|^austr|^cauli|^(c|tr)ough", "A[AHO]([12])", r"OH\1"),
    ("^garage", "ER0 AA1 ZH", "AE1 R IH0 JH"),
    ("^ballet", "AE0 L EY1", "AE1 L EY0"),
    ("^advertisement", "AE. D V ER. T AY. Z", "AH0 D V ER1 T IH0 S"),
    ("^aluminium", ".+", "AE2 L Y AH0 M IH1 N IY0 AH0 M"),
    ("^laborator", "AE1 B R AH0 T AO2", "AH0 B OH1 R AH0 T AH0"),
    ("^aeroplane", "EH1 R", "EH1 R AH0"),
    ("^moustach", "AH1 S T AE2", "AH0 S T AA1"),
    ("^squirrel|^syrup|^stirrup", "ER1", "IH1 R"),
    ("^(miss|frag|host|fert|mob|ag|fut|ster|doc|versat|volat|tact)iles?$", "AH0 L", "AY2 L"),
    (".i[sz]ations?$", "AH0 Z EY1", "AY0 Z EY1"),
    ("^patriot|^patroni", "EY([12])", r"AE\1"),
    ("...[aeo]r(y|ies)$", "(EH|AO)[02] R(?= IY)", "AH0 R"),
    ("^anti|^semi|^multi", "(?<=[TM] )AY([02])", r"IY\1"),
)
# The a of "bath" is long, although that of "maths" and "mass" is not.
_BATH = re.compile(
    r"aft|(?<=[hc])al[fv]|(?<=l)augh|(?<=dr)aught|^aunt|(?<=st)aff|(?<=gir)aff|(?<=gr)aph(?!i)"
    r"|(?<=[bp])ath(?!e[^d]|[oy])|(?<=r)ather|(?<=^c)an't|(?<=^sh)an't|(?<=ban)ana|(?<=p[ya]j)ama"
    r"|(?:(?<=[cg]l)|(?<=[bg]r)|(?<=(?<!com)p))ass(?!i[cfov]|age|enger)|(?<!al)(?<!g)as[kp](?![eh][cnra]|ir|ar)"
    r"|(?<=g)asp|(?<=r)ascal|(?<=[cflmpvn])(?<!pl)(?<!el)ast(?!ic|ro|el|if|od|a$)|(?<=pl)aster|(?<=dis)ast"
    r"|(?<=[hr])ast(?=ly|s?$|ed|ing)|(?<=circumst)anc|(?:(?<=d)|(?<=ch)|(?<=gl)|(?<=[fpt]r)|(?<=adv)|(?<=^l))anc[ei]|(?<=[rl])anch(?!i[s])"
    r"|(?:(?<=[ps]l)|(?<=gr)|(?<=ch)|(?<=adv))ant(?!ic|h)|(?:(?<=comm)|(?<=dem))and|(?<=[sx])ampl|^answer"
)
_SHORT_O_BEFORE_R = re.compile("orr|or(?:est|ange|eign|igin|it|ic|ist)|(?<=[mc])oral|(?<=[wu])arr(?!ing|ed)")
_SHORT_A_BEFORE_R = re.compile("(?<!v)ar[raoi](?!ng|an|um|ous)")
_SHORT_U_BEFORE_R = re.compile("(?<!f)(?<!p)(?<!bl)(?<!occ)urr|(?<=w)orr|oura|ouri|orough")
_THOUGHT = re.compile("al[^mav]|(?<=w)ater")
_YOD = re.compile("(?<=[tdn])(?:u|ew|eu)|(?<=th)u|(?<=[sn]s)um|(?<=pres)um")


def said_the_british_way(word: str, pronunciation: Pronunciation) -> Pronunciation:
    """Changes only the words that no rule covers. `british` does the rest."""
    for spelling, american, replacement in _own_way():
        if spelling.search(word):
            pronunciation = tuple(american.sub(replacement, " ".join(pronunciation), count=1).split())
    return pronunciation


def british(word: str, american: Reading) -> Reading:
    changed: list[Grapheme] = []
    at = 0
    for place, (letters, sounds) in enumerate(american):
        following = [sound for later in american[place + 1 : place + 4] for sound in later.sounds]
        if len(sounds) == 1 and is_vowel(sounds[0]):
            sounds = _vowel(word, at, letters, sounds[0], following)
        at += len(letters)
        before_vowel = bool(following) and is_vowel(following[0])
        if sounds and sounds[-1].startswith("ER"):
            vowel = "AH0" if sounds[-1] == "ER0" else sounds[-1]
            sounds = (*sounds[:-1], vowel, "R") if before_vowel else (*sounds[:-1], vowel)
        if sounds == ("R",) and not before_vowel and any(one.sounds for one in changed):
            # The vowel may be behind silent letters: they're.
            while not changed[-1].sounds:
                letters = changed.pop().letters + letters
            last = changed.pop()
            changed.append(Grapheme(last.letters + letters, _before_lost_r(last.sounds)))
        elif (letters, sounds) == ("e", ()) and changed and changed[-1].letters.endswith("r"):
            changed[-1] = Grapheme(changed[-1].letters + letters, changed[-1].sounds)
        else:
            changed.append(Grapheme(letters, sounds))
    return tuple(changed)


def _vowel(word: str, at: int, letters: str, sound: str, following: list[str]) -> Pronunciation:
    vowel, stress = sound[:2], sound[2:]
    before_r = following[:1] == ["R"]
    if vowel == "AE" and stress != "0" and _BATH.match(word, at):
        return ("AA" + stress,)
    if vowel in ("AA", "AO") and before_r:
        return ("OH" + stress,) if _SHORT_O_BEFORE_R.match(word, at) else (sound,)
    if vowel in ("AA", "AO"):
        return (_lot_or_thought(word, at, letters, vowel) + stress,)
    if vowel == "EH" and before_r and letters[0] == "a" and following[1:] and is_vowel(following[1]):
        return ("AE" + stress,) if _SHORT_A_BEFORE_R.match(word, at) else (sound, "AH0")
    if vowel == "ER" and stress == "1" and _SHORT_U_BEFORE_R.match(word, at) and following:
        return ("AH1", "R") if is_vowel(following[0]) else (sound,)
    if vowel in ("UW", "UH") and _YOD.match(word, at):
        return ("Y", sound)
    return (sound,)


def _lot_or_thought(word: str, at: int, letters: str, vowel: str) -> str:
    """Many Americans say these two vowels, and that of "father", alike. The spelling tells them apart."""
    if word.startswith("aunt", at):
        return "AA"
    if letters in ("au", "aw", "awe", "augh", "ough", "oa") or _THOUGHT.match(word, at):
        return "AO"
    if letters[0] == "o" or re.search("(?:wh?|qu|^y)$", word[:at]):
        return "OH"
    return vowel


def _before_lost_r(sounds: Pronunciation) -> Pronunciation:
    if not sounds or not is_vowel(sounds[-1]):
        return sounds
    *glide, last = sounds
    vowel, stress = last[:2], last[2:]
    if vowel == "OW" or (vowel in ("UH", "UW") and not glide):
        return (*glide, "AO" + stress)
    if vowel in ("AA", "AO", "AH"):
        return sounds
    return (*glide, {"IY": "IH", "UW": "UH", "EY": "EH"}.get(vowel, vowel) + stress, "AH0")


@cache
def _own_way() -> list[tuple[re.Pattern[str], re.Pattern[str], str]]:
    return [(re.compile(spelling), re.compile(american), said) for spelling, american, said in _OWN_WAY]
