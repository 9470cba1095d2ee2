"""The part of a word that is hardest to spell, and the other ways in which a child might write it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from decks.cards import Accent
from decks.safety import is_rude
from decks.speech import Grapheme, graphemes
from decks.spelling.highlights import Runs
from decks.spelling.sameness import same_spelling

MOST_RIVALS = 2
# Endings that sound alike. A word's ending must be one of a group to get the others as rivals.
_ENDINGS = (
    "tion sion cian", "ssion tion cian", "cious tious shus", "cial tial shul", "able ible", "ably ibly",
    "ance ence", "ancy ency", "ant ent", "ous us", "ture cher", "sure zher", "ful full", "ies ys eys",
    "ied yed", "le el al", "er or ar",
)  # fmt: skip
# The usual spellings of each sound, likeliest first.
_SPELLINGS = {
    "EY": "ai ay a", "IY": "ee ea e", "AY": "igh ie i y", "OW": "oa ow o", "UW": "oo ew ue",
    "Y UW": "u ew ue", "UH": "oo u", "AW": "ou ow", "OY": "oi oy", "AO": "aw au o", "ER": "er ir ur",
    "AE": "a e u", "EH": "e a i", "IH": "i e y", "AA": "o a u", "AH": "u a o e",
    "K": "c k ck", "CH": "ch tch", "JH": "j g dge", "S": "s c", "Z": "z s", "F": "f ph", "SH": "sh ch",
    "W": "w wh", "N": "n kn", "R": "r wr", "M": "m mb", "G": "g gh", "T": "t tt", "TH": "th f",
}  # fmt: skip
# A vowel and the r after it are learned as one.
_BEFORE_R = {"AA": "ar or er", "AO": "or ar oar", "EH": "air ear er", "IH": "ear eer ir", "IY": "ear eer ir"}
_LONG_VOWELS = ("EY", "IY", "AY", "OW", "UW", "Y UW")


class Chunk(NamedTuple):
    before: str
    letters: str
    after: str
    rivals: tuple[str, ...]

    @property
    def runs(self) -> Runs:
        return (self.before, False), (self.letters, True), (self.after, False)

    def spelled_with(self, letters: str) -> str:
        return f"{self.before}{letters}{self.after}"


def hardest_chunk(
    word: str, accent: Accent = "us", within: Runs = (), also_fits: Collection[str] = ()
) -> Chunk | None:
    """A chunk that touches the marked runs of `within` comes first. No rival spells a word of `also_fits`."""
    marks = [is_marked for letters, is_marked in within for _letter in letters]

    def rank(candidate: tuple[int, int, int, list[str]]) -> tuple[bool, int]:
        hardness, start, end, _rivals = candidate
        return any(marks[start:end]), hardness

    for _hardness, start, end, rivals in sorted(_candidates(word, accent), key=rank, reverse=True):
        chunk = Chunk(word[:start], word[start:end], word[end:], ())
        usable = [
            cased
            for rival in rivals
            if _is_wrong(chunk.spelled_with(cased := _cased_like(chunk, rival)), [word, *also_fits])
        ]
        if usable and chunk.letters != word:
            return chunk._replace(rivals=tuple(usable[:MOST_RIVALS]))
    return None


def taught_chunk(
    word: str, accent: Accent, marks: Runs, feature: str, also_fits: Collection[str] = ()
) -> Chunk | None:
    """A chunk in the marked letters. Where they have no rival spelling, the slip is to lose or double one."""
    hardest = hardest_chunk(word, accent, marks, also_fits)
    first = next((at for at, (_letters, is_marked) in enumerate(marks) if is_marked), None)
    if first is None or "".join(letters for letters, _is_marked in marks) != word:
        return hardest
    is_marked = [is_marked for letters, is_marked in marks for _letter in letters]
    start, letters = is_marked.index(True), marks[first][0]
    dropped_an_e = feature == "suffix_drop_e" and letters[1:2].lower() not in ("", "e")
    is_asked_whole = feature == "blend" or dropped_an_e
    if (
        hardest
        and not is_asked_whole
        and any(is_marked[len(hardest.before) : len(word) - len(hardest.after)])
    ):
        return hardest
    chunk = Chunk(word[:start], letters, word[start + len(letters) :], ())
    slips = [letters[:at] + letters[at + 1 :] for at in reversed(range(len(letters)))]
    if dropped_an_e:
        slips = [f"{letters[0]}e{letters[1:]}"]
    rivals = dict.fromkeys(_cased_like(chunk, slip or letters * 2) for slip in slips)
    usable = [rival for rival in rivals if _is_wrong(chunk.spelled_with(rival), [word, *also_fits])]
    return chunk._replace(rivals=tuple(usable[:MOST_RIVALS])) if usable and letters != word else hardest


def _candidates(word: str, accent: Accent) -> Iterator[tuple[int, int, int, list[str]]]:
    """How hard each part is, from 1 to 5, where it starts and ends, and its rivals."""
    parts = graphemes(word, accent)
    if "".join(part.letters for part in parts) != word:
        return
    if sum(sound[0] in "AEIOU" for part in parts for sound in part.sounds) > 1:
        for group in map(str.split, _ENDINGS):
            for ending in filter(word.lower().endswith, group):
                yield min(5, len(ending) + 1), len(word) - len(ending), len(word), group
    start = 0
    for place, part in enumerate(parts):
        end, later = start + len(part.letters), parts[place + 1 :]
        letters, sound = part.letters.lower(), " ".join(part.sounds)
        usual = _SPELLINGS.get(sound, "").split()
        if sound in _LONG_VOWELS and len(letters) == 1 and _is_consonant_and_silent_e(later):
            consonant = later[0].letters.lower()
            team = next(spelling for spelling in usual if len(spelling) > 1)
            yield 4, start, len(word), [team + consonant, letters + consonant]
        elif sound in _BEFORE_R and later and later[0].letters.lower() == "r":
            is_final_re = _is_consonant_and_silent_e(later)
            yield 3 + (len(letters) > 1), start, end + 1 + is_final_re, _BEFORE_R[sound].split()
        elif letters == "ed" and not later and sound in ("T", "D"):
            yield 4, start, end, ["t", "d"]
        elif letters == "'" and start and end < len(word):
            before, after = word[start - 1].lower(), word[end].lower()
            yield 5, start - 1, end + 1, [f"'{before}{after}", before + after]
        elif not sound and letters.isalpha() and start:
            before = parts[place - 1].letters.lower()
            yield 2 if letters == "e" else 4, start - len(before), end, [before]
        elif len(letters) == 2 and letters[0] == letters[1] and letters[0] not in "aeiou":
            yield 4, start, end, [letters[0]]
        elif usual and sound[0] in "AEIOUY":
            yield 4 if len(letters) > 1 else 1 if letters == usual[0] else 2, start, end, usual
        elif usual and letters != usual[0]:
            yield 4 if len(letters) > 1 else 2 if letters == "s" else 3, start, end, usual
        start = end


def _is_consonant_and_silent_e(parts: tuple[Grapheme, ...]) -> bool:
    return (
        len(parts) == 2 and parts[1].letters.lower() == "e" and bool(parts[0].sounds) and not parts[1].sounds
    )


def _cased_like(chunk: Chunk, rival: str) -> str:
    """A capital on one choice alone would give the answer away."""
    if chunk.spelled_with(chunk.letters).isupper():
        return rival.upper()
    return rival.capitalize() if chunk.letters[0].isupper() else rival


def _is_wrong(spelling: str, right: Collection[str]) -> bool:
    return not is_rude(spelling) and not any(same_spelling(word, spelling) for word in right)
