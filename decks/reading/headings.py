"""What the columns of a word list can hold, and the headings that people give them."""

import re
from collections.abc import Sequence

from decks.cards import Kind
from decks.reading.cells import heading_key
from decks.reading.titles import NUMBERED_SECTION
from decks.translation import gettext_noop

_WORD_ROLES = {
    "word": gettext_noop("Word"),
    "meaning": gettext_noop("Meaning"),
    "sentence": gettext_noop("Sentence"),
    "say_as": gettext_noop("Say it as"),
}

ROLES: dict[Kind, dict[str, str]] = {
    "homophones": {
        "": gettext_noop("Ignore"),
        "set": gettext_noop("Set"),
        **_WORD_ROLES,
        "sound": gettext_noop("Sound (US only, UK only, near)"),
    },
    "cues": {
        "": gettext_noop("Ignore"),
        "cue": gettext_noop("Cue"),
        "blank": gettext_noop("Blank (before or after)"),
        "answers": gettext_noop("Answers"),
    },
    "signals": {"": gettext_noop("Ignore"), "signal": gettext_noop("Signal"), "links": gettext_noop("Links")},
    "words": {"": gettext_noop("Ignore"), **_WORD_ROLES, "group": gettext_noop("Week or group")},
}

EXPORT_HEADINGS: dict[Kind, tuple[str, ...]] = {
    "homophones": ("Set", "Word", "Meaning", "Sentence", "Say it as", "Sound"),
    "cues": ("Cue", "Answers"),
    "signals": ("Signal", "Links"),
    "words": ("Word", "Meaning", "Sentence", "Say it as"),
}

_WORD = (
    r"(?:my|our|thisweeks|weekly)?(?:(?:spelling|vocab|vocabulary|target|key|list)?words?|spellings?)"
    r"(?:to(?:learn|spell|practi[sc]e))?|terms?|vocab(?:ulary)?|front|(?:word|spelling)list"
)
_CLUES = {
    "meaning": r"\w{0,16}(?:meanings?|definitions?)|def|clues?|hints?|back"
    r"|description|explanation|whatitmeans",
    "sentence": r"\w{0,16}sentences?|examples?|usage|(?:in)?context|dictation",
    "say_as": r"say(?:it)?(?:as)?|pronunciation|pronounced?(?:as)?",
}
_HEADINGS: dict[Kind, dict[str, str]] = {
    "homophones": {
        "set": r"(?:homophone)?(?:set|group|pair)(?:id|no|number|name)?",
        "word": rf"{_WORD}|homophones?|homophone(?:sets|pairs)|twins?|partner|soundslike|soundalike",
        **_CLUES,
        "sound": r"sound|accent",
    },
    "cues": {
        "cue": r"cues?(?:word|card)?|prompts?|words?|clues?|terms?|front|card",
        "blank": r"blank(?:position|side|goes)?|position|side",
        "answers": r"(?:likely|possible|sample|example|suggested)?answers?|responses?|back|definition",
    },
    "signals": {
        "signal": r"signals?(?:word|card)?|words?|terms?|front|card",
        "links": r"links?(?:to)?|earthwords?|associations?|suggests|related(?:words)?|back|definition",
    },
    "words": {"word": _WORD, **_CLUES},
}
# The column without which there is no card.
MAIN_ROLE: dict[Kind, str] = {"homophones": "word", "cues": "cue", "signals": "signal", "words": "word"}
_GROUPS = re.compile(r"(?:week|wk|unit|lesson|list|set|group|term|halfterm)(?:no|number|name)?")
_ABOUT_WORDS = re.compile(
    r"no|num(?:ber)?|id|level|grade|year|notes?|comments?|tags?|partofspeech|pos|word(?:class|type)|type|topic"
    r"|(?:spelling|phonics)?(?:rules?|focus|patterns?|objectives?)|(?:test)?date|syllables?|origin|category"
    r"|suffix|prefix|ending|synonyms?|antonyms?|translation|score|marks?|difficulty"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def role_of(kind: Kind, heading: str) -> str:
    return _numbered_role(kind, heading)[0]


def names_groups(heading: str) -> bool:
    """Whether the column under it says which week or list each row belongs to."""
    return _GROUPS.fullmatch(heading_key(heading)) is not None


def is_about_words(heading: str) -> bool:
    """Whether the column under it holds something that no card has room for."""
    return _ABOUT_WORDS.fullmatch(heading_key(heading)) is not None


def position_of(kind: Kind, heading: str) -> int:
    """2 for "Word 2", "Word B" or "Second word", and 0 where the heading has no number."""
    return _numbered_role(kind, heading)[1]


def _numbered_role(kind: Kind, heading: str) -> tuple[str, int]:
    key, position = heading_key(re.sub(r"(?<=\w) ?\(\D[^()]*\)\s*$", "", heading[:100])), 0
    if numbered := re.fullmatch(r"(\D*?)([0-9]{1,2})(\D*)", key):
        key, position = numbered[3] or numbered[1], int(numbered[2])
    elif lettered := re.search(r"[ _]([A-Fa-f])$", heading):
        key, position = key[:-1], ord(lettered[1].upper()) - ord("A") + 1
    elif ordinal := next(filter(key.startswith, _ORDINALS), None):
        key, position = key.removeprefix(ordinal), _ORDINALS.index(ordinal) + 1
    role = next((role for role, names in _HEADINGS[kind].items() if re.fullmatch(names, key)), "")
    # "word ___" is a cue, not a heading.
    return ("", 0) if re.search(r"__|_$|^_|\.\.|…", heading[:100]) else (role, position)


def count_headings(kind: Kind, cells: Sequence[str]) -> int:
    cells = cells[:100]
    if are_sections(kind, cells):
        return sum(map(bool, cells))
    roles = [role_of(kind, cell) for cell in cells]
    known = sum(
        bool(role or names_groups(cell) or is_about_words(cell))
        for role, cell in zip(roles, cells, strict=True)
    )
    if MAIN_ROLE[kind] in roles or (known > 1 and known >= sum(map(bool, cells)) - 1 and _capitalised(cells)):
        return known
    return 0


def are_sections(kind: Kind, cells: Sequence[str]) -> bool:
    """Whether each column is a list of its own, as under "Week 1", "Week 2"."""
    filled = [cell for cell in cells if cell]
    numbered = all(re.match(NUMBERED_SECTION, cell, re.IGNORECASE) for cell in filled)
    return kind != "homophones" and len(filled) > 1 and numbered


def _capitalised(cells: Sequence[str]) -> bool:
    return not any(cell[:1].islower() for cell in cells)
