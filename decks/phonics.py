"""How far some letters are from spelling a word's sounds. "skool" is no distance from "school"."""

import re
from functools import lru_cache

from jellyfish import metaphone

from decks.cards import Accent
from decks.speech import Pronunciation

_C = "[b-df-hj-np-tv-xz]"
# A lone vowel letter can be long before one consonant and a vowel, at the end, and in "old" or "kind".
_OPEN = rf"(?=(?:{_C}|[cst]h|st|ng|[bcdfgpt][lr])?[aeiouy]|$)"
# It is not short before one consonant and a last e: "hope" does not spell "hop".
_SHUT = r"(?![b-df-hj-mpqtz]e$|ne$)"

# The letters that a reader could take for each sound.
_SPELLINGS = {
    "AA": f"o{_SHUT} a{_SHUT} ah aw au ea(?=r) al(?=m) ho (?<=n)ow (?<=w)u",
    "AE": f"a{_SHUT} au(?=[gn]) al(?=[fv])",
    "AH": f"u{_SHUT} o ou oo(?=d) oe(?=s) (?<=w)a ^a a$ uh",
    "AO": "o a(?=[lrw]) (?<=[wu])a au aw augh ough al(?=k) o[aou](?=r)",
    "AW": "ou ow ough hou",
    "AY": f"[iy]{_OPEN} i(?=nd|ld|gn|mb) igh ie ye eigh eye uy ui ei",
    "EH": f"e{_SHUT} ea a[iy]?(?=r) ei(?=r) a(?=ny) ai(?=[dn]) (?<=r)ie (?<=g)ue",
    "ER": "[eiuy]rr? ear (?<=w)or our ere$ ure$",
    "EY": f"a{_OPEN} ai ay ei ey eigh aigh ea ae",
    "IH": f"[iy]{_SHUT} ui e[ae]?(?=r) ie(?=r) e(?=ng)",
    "IY": f"e{_OPEN} ee ea ie ei ey y i{_OPEN} eo",
    "OW": f"o{_OPEN} o(?=l|st) oa ow oe ou ough oh",
    "OY": "oi oy",
    "UH": "oo u oul ou (?<=w)o",
    "UW": f"oow? u{_OPEN} ew ue ui ou o$ o(?=ve) oe ough eu eau",
    # Any vowel will do for one with no stress.
    "weak": "[aeiouy] ou ai ia io ie ea ei",
    "weak ER": "[aeiouy]?rr? our ure re$ ear",
    "B": "bb?", "CH": "t?ch t(?=u|io)", "D": "dd? ed$", "DH": "th", "F": "ff? ph (?<=u)gh",
    "G": "gg? gh gu gue$", "TH": "th", "V": "vv?", "W": "wh? (?<=[qgs])u", "Y": "y i", "Z": "zz? ss?",
    "HH": "h wh(?=o)", "JH": "j dj d?g(?=[eiy]) d?ge d(?=u)", "K": "c?c(?![eiy]) c?k kk ch c?q que$",
    "L": "ll?", "M": "mm? m[bn]$", "N": "nn? [kgp]n", "NG": "ng n(?=[kcgqx])", "P": "pp?", "R": "rr? wr rh",
    "S": "ss? s?c(?=[eiy]) ^ps st(?=en|le)", "SH": "s?sh ch [tcs]i ssi ss?(?=u) c(?=[ei])",
    "T": "tt? ed$ bt", "ZH": "[sz][ih]? ti(?=on) ge? j",
}  # fmt: skip
# Where a British reader differs. An r after a vowel is not said, so "sor" spells "saw".
_BRITISH_SPELLINGS = _SPELLINGS | {
    "AA": "arr?e? ah a$ a(?=[fns]|th|mp) al(?=[fmv]) au(?=[gn]) ear",
    "AO": "a(?=l) au aw augh ough al(?=k) o[aou]?r+e? o(?=r) (?<=[wu])ar?",
    "OH": f"o{_SHUT} (?<=[whu])a ou(?=gh) (?<=n)ow ho",
    "weak": _SPELLINGS["weak"] + " [aeiou]r our ure re$",
}
_BRITISH_PAIRS = {
    ("EH", "weak"): "a[iy]re? are? e[ai]r ere",
    ("IH", "weak"): "e[ae]r ere? ier",
    ("T", "Y"): "ch",
    ("D", "Y"): "j",
}
# Letters that spell two sounds at once.
_PAIRS = {
    ("K", "S"): "xc? cc", ("G", "Z"): "x", ("K", "SH"): "xi?", ("Y", "UW"): f"u{_OPEN} ew ue eau eu iew",
    ("Y", "weak"): "u", ("Y", "UH"): "u", ("Y", "weak ER"): "ure?", ("weak", "L"): "le?",
    ("W", "AH"): "o(?=n)", ("NG", "G"): "ng", ("HH", "W"): "wh?",
}  # fmt: skip
# Letters that young writers often use for a sound, although a reader would say something else.
_NEAR = {
    "B": "[dp]", "CH": "sh [chtj]", "D": "[tbj]", "DH": "[dvft]", "F": "v th", "G": "[kcj]", "JH": "g ch d",
    "K": "[cg]", "M": "n", "N": "m", "NG": "[ng]", "P": "b", "R": "w", "S": "[zc] sh", "SH": "[sc]",
    "T": "d ch", "TH": "[ft]", "V": "f", "Z": "c", "ZH": "[sc]h", "ER": "[aeiou]*r+",
    "weak ER": "[aeiou]",
}  # fmt: skip
_NEAR_VOWEL = "[aeiouy] [aeiou][aeiouyw]"
_NEAR_COST = 0.5
_UNWRITTEN = {"weak": 0.3, "N": 0.7, "M": 0.8, "R": 0.7, "L": 0.7, "Y": 0.4, "HH": 0.8, "T": 0.8, "D": 0.8}
_QUIET_LETTER = re.compile(
    rf"(?<={_C})e(?=$|s$|ly|ful|less|ment|ness)|(?<=[aiu])gh?(?=[tn])|(?<=[aou])l(?=[kmfd])"
)

Span = tuple[int, int]


def sound_distance(pronunciation: Pronunciation, letters: str, accent: Accent = "us") -> float:
    """About 1 for each sound left out, added or changed, and half that for a near miss."""
    sounds = [_sound(symbol) for symbol in pronunciation]
    table, pairs = (_BRITISH_SPELLINGS, _PAIRS | _BRITISH_PAIRS) if accent == "uk" else (_SPELLINGS, _PAIRS)
    spare = _spare_letter_costs(letters)
    # rows[i][j] is the cost of spelling the first i sounds with the first j letters.
    rows = [[0.0]]
    for cost in spare:
        rows[0].append(rows[0][-1] + cost)
    for i, sound in enumerate(sounds):
        above = rows[-1]
        missing = _UNWRITTEN.get(sound, 1.0)
        row = [cost + missing for cost in above]
        steps = [(above, table[sound], 0.0), (above, _near(sound), _NEAR_COST)]
        if i and (pair := pairs.get((sounds[i - 1], sound))):
            steps.append((rows[-2], pair, 0.0))
        for before, spellings, cost in steps:
            for start, end in _spans(spellings, letters):
                if (total := before[start] + cost) < row[end]:
                    row[end] = total
        for j, cost in enumerate(spare):
            row[j + 1] = min(row[j + 1], row[j] + cost, above[j] + 1.2)
        rows.append(row)
    return rows[-1][-1]


def sound_code(word: str) -> str:
    """A rough code from the letters alone: Metaphone, helped with the spellings that it misreads."""
    for letters, plainer in (
        ("'", ""),
        ("sch", "sk"),
        ("igh", "i"),
        ("ught", "t"),
        ("qu", "kw"),
        ("tch", "ch"),
    ):
        word = word.replace(letters, plainer)
    return metaphone(word)


def _sound(symbol: str) -> str:
    if symbol in ("AH0", "IH0", "EH0", "UH0"):
        return "weak"
    return "weak ER" if symbol == "ER0" else symbol.rstrip("012")


def _near(sound: str) -> str:
    return _NEAR.get(sound, _NEAR_VOWEL if sound[0] in "AEIOUw" else "")


@lru_cache(maxsize=16)
def _spare_letter_costs(letters: str) -> tuple[float, ...]:
    quiet = {at for match in _QUIET_LETTER.finditer(letters) for at in range(*match.span())}
    return tuple(0.0 if at in quiet else 0.6 if char in "aeiouyh" else 1.0 for at, char in enumerate(letters))


@lru_cache(maxsize=256)
def _spans(spellings: str, letters: str) -> tuple[Span, ...]:
    return tuple(match.span(1) for pattern in _compiled(spellings) for match in pattern.finditer(letters))


@lru_cache(maxsize=256)
def _compiled(spellings: str) -> tuple[re.Pattern[str], ...]:
    # Inside a look-ahead, so that overlapping matches are all found.
    return tuple(re.compile(f"(?=({spelling}))") for spelling in spellings.split())
