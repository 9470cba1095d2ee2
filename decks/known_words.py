"""Which words are real, how common they are, and how their forms relate."""

from decks.letters import normalise, without_accents
from decks.wordtable import table

# Familiarity runs from 1 (in the dictionary, but rare) to 9 ("the").
COMMON = 3

_IRREGULAR_PLURALS = {
    "men": "man", "women": "woman", "children": "child", "people": "person", "feet": "foot",
    "teeth": "tooth", "geese": "goose", "mice": "mouse", "lice": "louse", "oxen": "ox", "cacti": "cactus",
    "fungi": "fungus", "knives": "knife", "wives": "wife", "lives": "life", "leaves": "leaf",
    "loaves": "loaf", "halves": "half", "calves": "calf", "wolves": "wolf", "elves": "elf",
    "shelves": "shelf", "selves": "self", "thieves": "thief", "scarves": "scarf", "hooves": "hoof",
    "dwarves": "dwarf", "buses": "bus", "quizzes": "quiz",
}  # fmt: skip
# Without its s, each of these is another word.
_NOT_PLURALS = frozenset({
    "news", "his", "has", "was", "its", "yes", "this", "thus", "does", "hers", "ours", "yours", "theirs",
    "bus", "gas", "plus", "lens", "mars", "alas", "series", "species", "chaos", "bias", "goods", "shorts",
    "jeans", "pants", "tights", "odds", "canvas", "atlas", "always", "physics", "politics",
})  # fmt: skip


def familiarity(word: str) -> int:
    """0 for a word that is not in the dictionary. Names count as rare words."""
    plain = without_accents(normalise(word))
    return int(table("words").get(plain) or 0)


def is_word(word: str) -> bool:
    """In US or UK spelling. Well-known names and possessives count."""
    return familiarity(normalise(word).removesuffix("'s")) > 0 or familiarity(word) > 0


def is_common(word: str) -> bool:
    return familiarity(word) >= COMMON


def us_spelling(word: str) -> str:
    return table("us-spellings").get(normalise(word)) or word


def singular(word: str) -> str:
    """The word itself, unless it is the plural of a word in the dictionary."""
    plain = normalise(word)
    if plain in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[plain]
    if plain in _NOT_PLURALS or plain.endswith(("ss", "'s")):
        return word
    stems = [plain[: -len(end)] + stem for end, stem in _plural_endings(plain)]
    best = max((stem for stem in stems if len(stem) > 1), key=familiarity, default="")
    return best if familiarity(best) else word


def _plural_endings(word: str) -> list[tuple[str, str]]:
    endings = [("s", ""), ("ies", "y")]
    if word.endswith(("ses", "xes", "zes", "ches", "shes")) or (word.endswith("oes") and len(word) > 5):
        endings.append(("es", ""))
    if len(word) > 5:
        endings += [(plural, one) for plural, one in _IRREGULAR_PLURALS.items() if plural != "lice"]
    # A short "-ies" only ever adds s: pies, ties.
    return [(end, stem) for end, stem in endings if word.endswith(end) and (end != "ies" or len(word) > 4)]
