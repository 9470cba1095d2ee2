"""Guesses what each column holds in a list of homophones, cues or signals."""

import re
from collections.abc import Callable, Sequence

from decks.cards import Kind
from decks.reading.canonical import BLANK
from decks.reading.cells import without_marker
from decks.reading.choices import ROW_HAS_LINKS, Chooser
from decks.reading.english import PART_OF_SPEECH
from decks.reading.grouping import group_by_sound, looks_like_flat_list
from decks.reading.headings import MAIN_ROLE, are_sections, role_of
from decks.reading.tables import Table
from decks.sounds import homophones

_BETWEEN_WORDS = re.compile(r"[/\\,;&+|\n]| (?:and|or|vs\.?|v\.?|[-–—=]) ", re.IGNORECASE)


def split_words(cell: str) -> list[str]:
    """The words of "to, too and two" or "night (dark) / knight", each with what is in its brackets."""
    masked = re.sub(r"\([^()]*\)", lambda bracket: "x" * len(bracket[0]), cell)
    cuts = [0, *(at for found in _BETWEEN_WORDS.finditer(masked) for at in found.span()), len(cell)]
    parts = (cell[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part.removeprefix("and ") for part in parts if part]


def is_single_words(cell: str) -> bool:
    return len(cell) < 400 and all(" " not in word.partition(" (")[0] for word in split_words(cell))


def guess_roles(kind: Kind, table: Table, chooser: Chooser) -> list[str]:
    if are_sections(kind, table.headings):
        return [MAIN_ROLE[kind]] * table.width
    roles = [""] * table.width
    if table.headings:
        roles[: len(table.headings)] = [role_of(kind, heading) for heading in table.headings]
        if "word" not in roles and "set" in roles and _mostly(table.values(roles.index("set")), _is_several):
            roles[roles.index("set")] = "word"
        return roles
    reserved = [number.strip() for key, number in table.anki_settings.items() if key.endswith(" column")]
    used = [
        index
        for index in range(table.width)
        if str(index + 1) not in reserved and not _mostly(table.values(index), _is_filler, share=0.9)
    ]
    if not used:
        return roles
    if kind == "cues":
        guessed = _cue_roles(table, used)
    elif kind == "signals":
        guessed = ["links" if _has_links(table, used, chooser) else "signal"] * len(used)
        guessed[0] = "signal"
    else:
        guessed = _word_roles(table, used)
    for index, role in zip(used, guessed, strict=True):
        roles[index] = role
    numbers = table.values(0)
    if (
        kind == "homophones"
        and not roles[0]
        and roles.count("word") == 1
        and len(set(numbers)) < len(numbers)
    ):
        roles[0] = "set" if all(map(str.isdigit, numbers)) else ""
    return roles if MAIN_ROLE[kind] in roles else [""] * table.width


def _mostly(values: Sequence[str], test: Callable[[str], object], share: float = 0.5) -> bool:
    return not values or sum(bool(test(value[:400])) for value in values) > share * len(values)


def _is_several(cell: str) -> bool:
    return len(split_words(cell)) > 1


def _is_filler(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) or PART_OF_SPEECH.fullmatch(cell) is not None


def _has_links(table: Table, used: list[int], chooser: Chooser) -> bool:
    """Whether a row is a signal and its links, rather than several signals."""
    if _is_grid(table, used):
        return False
    rows = table.rows[:50]
    others = [cell for row in rows for at in used[1:20] if (cell := row.cell(at))]
    if not others or any(row.joint.strip() not in ("", ",", ";", "|") for row in rows):
        return True
    if any(_is_several(cell[:400]) or cell.count(" ") > 1 for cell in others):
        return True
    # A link is a word that has a homophone, which most signals don't.
    return chooser.decide(ROW_HAS_LINKS, _mostly(others, homophones, share=0.6), others)


def _is_grid(table: Table, used: list[int]) -> bool:
    """Whether every cell is an entry, as in "because, friend, people" or a list numbered in two columns."""
    first = table.rows[0]
    if len(table.rows) == 1 and first.joint.strip() in (",", ";"):
        return _mostly(first.filled, lambda cell: cell.count(" ") < 2, share=0.7)
    return len(used) > 1 and _mostly(
        table.values(used[1]),
        lambda cell: without_marker(cell) != cell and is_single_words(without_marker(cell)),
        0.9,
    )


def _cue_roles(table: Table, used: list[int]) -> list[str]:
    def role(values: list[str]) -> str:
        if _mostly(values, lambda cell: cell.lower() in ("before", "after"), share=0.9):
            return "blank"
        return "cue" if _mostly(values, BLANK.search) else "answers"

    roles = [role(table.values(index)) for index in used]
    return roles if "cue" in roles else ["cue", *roles[1:]]


def _word_roles(table: Table, used: list[int]) -> list[str]:
    words = _homophone_columns(table, used)
    clues = [index for index in used if index not in words]
    roles = dict.fromkeys(words, "word")
    for turn, index in enumerate(clues):
        nearest = max((at for at in words if at < index), default=words[0])
        owner = words[turn] if len(clues) == len(words) else nearest
        taken = (
            [roles.get(at) for at in clues[:turn] if at > owner or len(words) == 1]
            if len(clues) != len(words)
            else []
        )
        order = ("sentence", "meaning") if _holds_sentences(table, index, owner) else ("meaning", "sentence")
        roles[index] = next((role for role in order if role not in taken), "")
        if roles[index] == "sentence" and _mostly(table.values(index), lambda cell: " " not in cell):
            roles[index] = ""
    return [roles[index] for index in used]


def _short_columns(table: Table, used: list[int]) -> list[int]:
    return [index for index in used if _mostly(table.values(index), is_single_words, share=0.7)]


def _homophone_columns(table: Table, used: list[int]) -> list[int]:
    short = _short_columns(table, used)
    if len(used) > 1 and short[:2] == used[:2]:
        pairs = [(row.cell(used[0]), row.cell(used[1])) for row in table.rows[:200]]
        return used[:1] if looks_like_flat_list(pairs) else short
    if short[:1] == used[:1] and len(short) > 1:
        # Past a meaning, a column of single words is the twin only if it sounds like one (and not a tag).
        return [short[0], *(at for at in short[1:] if _holds_twins(table, short[0], at))]
    return short[:1] or used[:1]


def _holds_twins(table: Table, first: int, second: int) -> bool:
    return any(len(group_by_sound([row.cell(first), row.cell(second)])) for row in table.rows[:200])


def _holds_sentences(table: Table, index: int, word_index: int) -> bool:
    """A sentence uses its word, and a meaning does not."""
    pairs = [(row.cell(word_index), row.cell(index)[:400]) for row in table.rows[:200] if row.cell(index)]
    using = sum(word.lower() in re.findall(r"[\w']+", text.lower()) or "__" in text for word, text in pairs)
    return using > len(pairs) / 2
