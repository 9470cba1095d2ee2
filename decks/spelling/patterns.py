"""The broad pattern of a mistake, which is stored with each attempt. Features are finer."""

import re

from rapidfuzz.distance import Indel

from decks.cards import MAX_WORD
from decks.known_words import is_common
from decks.sounds import pronunciations

_CONSONANT = "[b-df-hj-np-tv-xz]"
_DOUBLE = re.compile(rf"({_CONSONANT})\1")
_SILENT = re.compile(
    r"^[kg](?=n)|^p(?=[sn])|w(?=r)|^w(?=ho[lmse]|ho$)|(?<=^s)w(?=ord)|(?<=ans)w|(?<=^t)w(?=o)"
    r"|(?<=m)[bn](?=s?$|ed$|ing$)|b(?=t)|g(?=n(?:s?$|ed|ing))|(?<=[iu])gh(?=t|$|[bel])|(?<=s)t(?=en|le)"
    r"|(?<=a)l(?=[kfm]|ve)|(?<=ou)l(?=d(?!er))|(?<=^[wrg])h|^h(?=our|onest|ono|eir)|(?<=s)c(?=[ei])"
    r"|(?<=i)s(?=le|land)|(?<=[gb])u(?=[aei])|(?<=we)d(?=nes)"
)
# A letter that those patterns find is heard after all if the word has this sound: laugh, almost, who.
_HEARD_AS = {"gh": "F", "l": "L", "h": "HH"}
_VOWEL_TEAM = re.compile(
    r"[ae]igh|igh|[aeo]y|[aeo]w(?![aio])|a[iu]|e[aeiu]|(?<![tcs])ie|o[aeiou]|(?<![qg])u[ei]"
)
_FINAL_E = re.compile(rf"[aeiouy].*{_CONSONANT}(e)(?:s?|ly|ful|less|ment|ness)$")


def pattern_of(target: str, typed: str) -> str:
    """A key of PATTERNS, or "". Both are lower-case letters and nothing else."""
    if target == typed or max(len(target), len(typed)) > 2 * MAX_WORD:
        return ""
    if _DOUBLE.sub(r"\1", target) == _DOUBLE.sub(r"\1", typed):
        return "doubling"
    if _is_one_final_e(target, typed) or _is_one_final_e(typed, target):
        return "final_e"
    lost = {op.src_pos for op in Indel.editops(target, typed) if op.tag == "delete"}
    for silent in _SILENT.finditer(target):
        if (
            silent.start() in lost
            and typed.count(silent[0]) < target.count(silent[0])
            and _is_silent(silent[0], target)
        ):
            return "silent_letter"
    if any(
        team[0] not in typed and lost.intersection(range(*team.span()))
        for team in _VOWEL_TEAM.finditer(target)
    ):
        return "vowel_team"
    if any(double[1] in typed and double[0] not in typed for double in _DOUBLE.finditer(target)):
        return "doubling"
    final_e = _FINAL_E.search(target)
    if final_e and final_e.start(1) in lost and _ends_in_consonant_sound(target[: final_e.end(1)]):
        return "final_e"
    return ""


def _is_one_final_e(longer: str, shorter: str) -> bool:
    """Whether the only difference is an e at the end of the word, or of its base word: hopeing."""
    for at in range(2, len(longer)):
        if longer[at] == "e" and longer[:at] + longer[at + 1 :] == shorter and longer[at - 1] not in "aeio":
            base, ending = longer[: at + 1], longer[at + 1 :]
            has_ending = re.fullmatch("s|ing|ly|ful|less|ment|ness|able|y|ty", ending) and is_common(base)
            if (has_ending or not ending) and _ends_in_consonant_sound(base.replace("ue", "")):
                return True
    return False


def _ends_in_consonant_sound(word: str) -> bool:
    return not any(sound[-1][:2] in ("IY", "EY") for sound in pronunciations(word))


def _is_silent(letters: str, word: str) -> bool:
    sounds = pronunciations(word)
    return not sounds or any(_HEARD_AS.get(letters) not in sound for sound in sounds)
