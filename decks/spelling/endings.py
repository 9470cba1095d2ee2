"""Mistakes in an ending, or in the way it joins its base word."""

import re
from collections.abc import Iterator

from decks.known_words import is_common, is_word, singular

# Each ending, with the ways that it gets written.
_ENDINGS = {
    "ing": "i?e?n?g?e?|[ei]e?n|ign|[ei]nn?g+",
    "ed": "[eiu]?(?:dd?|t)e?|eded|ted|e",
    "es": "[eiu]?[sz]+e?|e",
    "s": "[eiu]?[sz]+e?",
    "est": "[eiu]?s+t?e?",
    "er": "[aeiou]?re?|a",
    "ly": "[ae]?l*(?:y|ey|ie|ee?|i)",
    "ful": "f[ou]*l+e?",
    "less": "l[ei]s+",
    "ness": "n?[ei]s+",
    "ment": "m[aeiu]n?t",
}
_OTHER_ENDING = "(?:e?s|e?d|ing)?"
# These only look like a base word and an ending.
_WHOLE_WORDS = frozenset({
    "morning", "evening", "ceiling", "pudding", "herring", "earring", "during", "seed", "feed", "weed",
    "wicked", "early", "only", "belly", "jelly", "holly", "silly", "bully", "apply", "forest", "interest",
    "letter", "dinner", "summer", "butter", "better", "matter", "ladder", "hammer", "pepper", "supper",
    "manner", "corner", "mother", "number", "flower", "shower", "tower", "power", "offer", "bitter", "litter",
    "rubber", "copper", "banner", "shoulder", "master", "paper", "center", "meter", "liver", "river", "water",
    "brother", "finger", "tender", "temper", "wander", "scatter", "slipper", "drawer", "moment", "comment",
    "need", "ever", "batter", "cover", "sweater", "poster", "wilderness", "business", "witness", "wedding",
})  # fmt: skip


def is_ending_slip(target: str, typed: str) -> bool:
    """Whether the base word is right, apart from the join: runing, hopeing, babys, jumpt."""
    written = typed.replace("'", "")
    for base, ending in _splits(target):
        for stem in _stems(base):
            rest = written.removeprefix(stem)
            if rest == written:
                continue
            if rest and re.fullmatch(_ENDINGS[ending], rest):
                return True
            if (rest or stem == base) and re.fullmatch(_OTHER_ENDING, rest):
                return True
    # An ending that the word doesn't have: "jumps" for "jump".
    return is_word(typed) and any(
        base == target for base, ending in _splits(typed) if ending in ("s", "es", "ed", "ing")
    )


def _splits(word: str) -> Iterator[tuple[str, str]]:
    """Each way to read the word as a common base word and an ending."""
    if word in _WHOLE_WORDS:
        return
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        if ending in ("s", "es"):
            bases = {singular(word)} - {word} | ({stem} if word in ("goes", "does") else set())
        else:
            bases = {
                base for base in _bases(stem, ending) if len(base) > 2 or word in ("going", "doing", "being")
            }
        yield from ((base, ending) for base in sorted(bases) if is_common(base))


def _bases(stem: str, ending: str) -> Iterator[str]:
    yield stem
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if ending[0] in "ei" or (ending == "ly" and stem.endswith("u")):
        yield stem + "e"
        if stem[-1] == stem[-2]:
            yield stem[:-1]
    if ending == "ing" and stem.endswith("y"):
        yield stem[:-1] + "ie"


def _stems(base: str) -> set[str]:
    """The base word with each change that a join can make, whether or not this join should."""
    stems = {base, base + base[-1]}
    if base.endswith("e"):
        stems |= {base[:-1], base[:-1] + base[-2]}
    if base.endswith("y"):
        stems |= {base[:-1] + "i", base[:-1] + "ie"}
    if base.endswith(("f", "fe")):
        stems.add(base[: base.rindex("f")] + "v")
    return stems
