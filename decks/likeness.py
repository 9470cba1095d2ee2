"""How likely it is that some letters were an attempt at a word, by their look and by their sound."""

import math

from decks.phonics import sound_distance
from decks.speech import pronunciations

_VOWELS = "aeiouy"
_CONFUSED = frozenset(
    pair
    for a, b in ("ck", "cs", "sz", "gj", "kq", "cq", "bd", "bp", "dt", "fv", "mn", "uw", "gk", "cg", "sx")
    for pair in (a + b, b + a)
)
_SWAP = 0.5
_OTHER_START = 0.4
_SOUND_SHARE = 0.5


def distance(word: str, typed: str) -> float:
    """0 for the same letters, about 0.2 for a small slip, and above 1 for an unrelated word.

    Both are lower-case letters and nothing else.
    """
    by_look = letter_distance(word, typed)
    by_sound = min((sound_distance(one, typed) for one in pronunciations(word)), default=by_look)
    cost = _SOUND_SHARE * by_sound + (1 - _SOUND_SHARE) * by_look
    if word[:1] != typed[:1] and by_sound:
        cost += _OTHER_START
    # A long word is still recognised after more slips than a short one, though not in proportion.
    return cost / math.pow(max(len(word) + len(typed), 2) / 2, 0.7)


def letter_distance(word: str, typed: str) -> float:
    """Edit distance, in which the slips that children often make cost less."""
    left_out, added = _loose_letter_costs(word, 0.8), _loose_letter_costs(typed, 1.0)
    rows = [[0.0]]
    for cost in added:
        rows[0].append(rows[0][-1] + cost)
    for i, wanted in enumerate(word):
        above = rows[-1]
        row = [above[0] + left_out[i]]
        for j, written in enumerate(typed):
            if wanted == written:
                change = 0.0
            elif (wanted in _VOWELS and written in _VOWELS) or wanted + written in _CONFUSED:
                change = 0.6
            else:
                change = 1.2
            best = min(above[j] + change, above[j + 1] + left_out[i], row[j] + added[j])
            if i and j and wanted == typed[j - 1] and written == word[i - 1]:
                best = min(best, rows[-2][j - 1] + _SWAP)
            row.append(best)
        rows.append(row)
    return rows[-1][-1]


def _loose_letter_costs(letters: str, usual: float) -> list[float]:
    costs = []
    for at, char in enumerate(letters):
        if at and (char == letters[at - 1] or (char == "e" and at == len(letters) - 1)):
            costs.append(0.3)
        elif char in _VOWELS or (at and char in "hw"):
            costs.append(0.6 * usual)
        else:
            costs.append(usual)
    return costs
