"""How simulated students go wrong. The rules work on letters alone, and know nothing of the judge."""

import random
import re

_C = "[b-df-hj-np-tv-z]"
# For each feature: what to look for, and what a child who lacks the feature writes there. Model-written.
RULES: dict[str, tuple[tuple[str, str], ...]] = {
    "short_vowel": (
        (rf"^({_C}+)e(?=[bdgmnpstx]{_C}|[bdgmnpt]$)", r"\1i"),
        (rf"^({_C}+)[ia](?=[bdmpstx]{_C}|ck|[bdgmnpt]$)", r"\1e"),
        (rf"^({_C}+)u(?=[bdgmnpstx]{_C}|ck|[bdgmnpt]$)", r"\1o"),
    ),
    "digraph": (("^wh", "w"), ("ph", "f"), ("th", "f"), ("sh", "s"), ("(?<![st])ch(?!r)", "sh")),
    "blend": (("^([bcdfgpt])[lr]", r"\1"), ("^s[ptnmw]", "s"), ("(?<=[aeiou])[nm]([dtpk]s?)$", r"\1")),
    "short_vowel_marker": (
        ("ck", "k"),
        ("tch", "ch"),
        ("dge", "ge"),
        (r"^([^aeiou]+[aeiou])([lsf])\2$", r"\1\2"),
    ),
    "final_e": ((rf"({_C}[aiou][bdfklmnptz])e$", r"\1"),),
    "vowel_team": (
        ("ai([dlmnt])$", r"a\1e"),
        ("ai(?!r)", "ay"),
        ("ea(?![rd])", "ee"),
        ("ee(?!r)", "ea"),
        ("oa(?!r)", "o"),
        ("(?<!e)ight", "ite"),
        ("ay$", "ai"),
    ),
    "r_controlled": (
        (f"[iu]r(?={_C}|$)(?!r)", "er"),
        (f"er(?={_C}.)(?!r)", "ur"),
        (f"(?<={_C})ar(?={_C})(?!r)", "r"),
    ),
    "other_vowel": (
        ("oi", "oy"),
        ("oy", "oi"),
        ("ou(?=[ntd])", "ow"),
        ("aw", "au"),
        ("au", "aw"),
        ("oo(?!r)", "u"),
    ),
    "past_ed": (("([td])ed$", r"\1id"), ("([pkfhx]|ss)ed$", r"\1t"), ("(?<=..[^e])ed$", "d")),
    "soft_c_g": (("(?<![sxc])c(?=[eiy])(?!i[aeo])", "s"), ("(?<![dg])g(?=e$|en|y|ia)", "j")),
    "silent_letter": (
        ("^kn", "n"),
        ("^wr", "r"),
        ("mb$", "m"),
        ("gn$", "n"),
        ("st(?=le|en$)", "s"),
        ("sc(?=[ei])", "s"),
    ),
    "suffix_double": ((r"([bdgmnprt])\1(ing|ed|est)$", r"\1\2"),),
    "suffix_drop_e": (
        (rf"^({_C}*[aeiou][b-df-hj-np-tvz])ing$", r"\1eing"),
        (f"({_C})e(ful|less|ly|ment)$", r"\1\2"),
    ),
    "suffix_y_to_i": ((f"({_C})ies$", r"\1ys"), (f"({_C})i(ed|er|est|ly|ness)$", r"\1y\2")),
    "middle_double": ((rf"(?<=[aeiou])({_C})\1(?!ing|ed|est|es)(?=[aeiouy]|le)", r"\1"),),
    "final_syllable": (
        (f"({_C})le$", r"\1el"),
        (f"(?<=...)({_C})[ae]l$", r"\1le"),
        (f"(?<=...)({_C})[oa]r$", r"\1er"),
    ),
    "suffix": (
        ("ful$", "full"),
        ("ous$", "us"),
        ("(?<=...)able$", "ible"),
        ("ible$", "able"),
        ("ture$", "cher"),
        ("ly$", "ley"),
    ),
    "shun": (("(?:ss|[tsc])i[oa]n(s?)$", r"shun\1"),),
}
_LIKE_VOWELS = {"a": "eu", "e": "ia", "i": "ey", "o": "ua", "u": "oe"}
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


def without_feature(word: str, feature: str) -> str:
    """The word itself, if no rule of the feature applies to it."""
    for wanted, written in RULES[feature]:
        if re.search(wanted, word):
            return re.sub(wanted, written, word, count=1)
    return word


def likely_slips(word: str) -> list[str]:
    """As a child might write it: a letter lost, a wrong vowel, or two letters swapped. The start is right."""
    # Slips in a team of letters or an ending are left to the children who have that weakness.
    spared = {at for part in re.finditer("[aeiou]{2}|igh|[sct]h|ed$", word) for at in range(*part.span())}
    inside = [at for at in range(1, len(word)) if at not in spared]
    lost = [word[:at] + word[at + 1 :] for at in inside]
    vowels = [word[:at] + other + word[at + 1 :] for at in inside for other in _LIKE_VOWELS.get(word[at], "")]
    swapped = [
        word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        for at in inside
        if at + 1 in inside and (word[at] in _LIKE_VOWELS or word[at + 1] in _LIKE_VOWELS)
    ]
    return [slip for slip in dict.fromkeys((*lost, *vowels, *swapped)) if slip != word]


def with_a_slip(word: str, dice: random.Random) -> str:
    """One letter left out, doubled, swapped with the next, or typed with the key beside it."""
    at = dice.randrange(len(word))
    before, letter, after = word[:at], word[at], word[at + 1 :]
    key = _KEYBOARD.find(letter)
    beside = dice.choice(_KEYBOARD[max(key - 1, 0) : key + 2].replace(letter, "").strip() or "e")
    slips = [before + after, before + 2 * letter + after, before + after[:1] + letter + after[1:]]
    return dice.choice([slip for slip in (*slips, before + beside + after) if slip and slip != word])
