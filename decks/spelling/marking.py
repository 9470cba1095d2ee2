from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from jellyfish import metaphone
from rapidfuzz.distance import Levenshtein

from decks.text import normalise


@dataclass(frozen=True)
class Verdict:
    correct: bool
    kind: str
    pattern: str = ""


def judge(target: str, typed: str, twins: Iterable[str] = ()) -> Verdict:
    target, typed = normalise(target), normalise(typed)
    fits = {
        "right": target == typed,
        "twin": typed in map(normalise, twins),
        "apostrophe": target.replace("'", "") == typed.replace("'", ""),
        "letter_order": sorted(target) == sorted(typed),
        "sounds_right": metaphone(target) == metaphone(typed),
        "sound_changed": Levenshtein.distance(target, typed) <= 2,
    }
    return Verdict(target == typed, next((kind for kind in fits if fits[kind]), "unclear"))


def differences(target: str, typed: str) -> tuple[tuple[str, bool], ...]:
    marked = {min(op.src_pos, len(target) - 1) for op in Levenshtein.editops(target.lower(), normalise(typed))}
    runs = groupby(enumerate(target), key=lambda pair: pair[0] in marked)
    return tuple(("".join(char for _, char in run), differs) for differs, run in runs)
