"""Misspells a word by rule, in the ways that children do. It knows nothing of the rude-word filter."""

import re

SLIPS = (
    (r"(.)\1", r"\1"), (r"(?<=[aeiou])([bdglmnprst])(?=[aeiouy])", r"\1\1"),
    (r"(?<=[aeiou])([lstfx])$", r"\1\1"), ("ck", "k"), ("ck", "c"), ("c(?=[aoulr])", "k"),
    ("c(?=[eiy])", "s"), ("k", "c"), ("x", "ks"), ("ph", "f"), ("tch", "ch"), ("wh", "w"),
    ("g(?=[eiy])", "j"), ("s$", "z"), ("d$", "t"), ("th", "f"), ("tion", "shun"), ("y$", "ie"), ("y$", "ee"),
    ("y$", "ey"), ("ies$", "ys"), ("le$", "el"), ("le$", "ul"), ("e$", ""), ("ed$", "d"), ("ing$", "in"),
    ("[aeiou]r", "er"), ("er", "ur"), ("er$", "a"), ("(?<=[^aeiouy])$", "e"), ("ea", "ee"), ("ee", "ea"),
    ("ai", "a"), ("oa", "o"), ("oo", "u"), ("ou", "ow"), ("igh", "i"), ("a", "e"), ("e", "i"), ("i", "e"),
    ("o", "u"), ("u", "o"), ("(?<=...)[aeio]", "u"), ("(?<=...)[aeiou]", ""), ("[nm](?=[bdgkpt])", ""),
    (r"(?<=.)(.)(.)", r"\2\1"),
)  # fmt: skip
TWO_SLIPS = 0.3


def misspelt(word, chance):
    typed = word
    while typed == word:
        for _ in range(2 if chance.random() < TWO_SLIPS else 1):
            pattern, written = chance.choice([slip for slip in SLIPS if re.search(slip[0], typed)])
            spot = chance.choice(list(re.finditer(pattern, typed)))
            typed = typed[: spot.start()] + spot.expand(written) + typed[spot.end() :]
    return typed
