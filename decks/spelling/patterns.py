"""Where a spelling differs from the right one, and the spelling pattern that lies there."""

import re
from itertools import groupby

from rapidfuzz.distance import Indel, Levenshtein

from decks.cards import MAX_WORD
from decks.known_words import is_common
from decks.letters import normalise
from decks.sounds import pronunciations
from decks.spelling.sameness import LONGEST_TYPED, as_compared, same_spelling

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


def differences(target: str, typed: str) -> tuple[tuple[str, bool], ...]:
    """The right spelling in runs, each with whether it differs from what was typed."""
    shown = target.strip()
    # Letter by letter, so that positions still point into the spelling as the deck has it.
    wanted = [normalise(char) or " " for char in shown]
    marked: set[int] = set()
    if not same_spelling(target, typed):
        word, written = as_compared(target, typed[:LONGEST_TYPED])
        start = max("".join(char[0] for char in wanted).find(word), 0)
        differing = _differing(wanted[start : start + len(word)], list(written[: 2 * MAX_WORD]))
        marked = {start + at for at in differing}
    runs = groupby(enumerate(shown), key=lambda pair: pair[0] in marked)
    return tuple(("".join(char for _, char in run), differs) for differs, run in runs)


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


def _differing(wanted: list[str], written: list[str]) -> set[int]:
    edits = Levenshtein.editops(wanted, written)
    changed = {at for at, (a, b) in enumerate(zip(wanted, written, strict=False)) if a != b}
    if len(wanted) == len(written) and len(changed) == len(edits):
        return changed
    marked = {edit.src_pos for edit in edits if edit.tag != "insert"}
    for edit in edits:
        if edit.tag != "insert":
            continue
        before, after = edit.src_pos - 1, edit.src_pos
        # An added letter has no place of its own, so mark the letter it doubles, or its neighbours.
        neighbours = [at for at in (before, after) if 0 <= at < len(wanted)]
        if marked.isdisjoint(neighbours):
            doubled = [at for at in neighbours if wanted[at] == written[edit.dest_pos]]
            marked.update(doubled[:1] or neighbours)
    return marked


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
