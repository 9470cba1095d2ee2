"""Guesses what each column of a word list holds."""

import re
from collections.abc import Callable, Sequence

from decks.cards import Kind
from decks.reading.canonical import BLANK
from decks.reading.grouping import looks_like_flat_list
from decks.reading.headings import MAIN_ROLE, role_of
from decks.reading.rows import Row
from decks.reading.tables import Table

_BETWEEN_WORDS = re.compile(r"[/\\,;&+|\n]| (?:and|or|vs\.?|v\.?|[-–—=]) ", re.IGNORECASE)
_PART_OF_SPEECH = re.compile(r"\(?(?:n|v|adj|adv|noun|verb|adjective|adverb|pronoun|preposition)\.?\)?", re.I)


def split_words(cell: str) -> list[str]:
    """The words of "to, too and two" or "night (dark) / knight", each with what is in its brackets."""
    masked = re.sub(r"\([^()]*\)", lambda bracket: "x" * len(bracket[0]), cell)
    cuts = [0, *(at for found in _BETWEEN_WORDS.finditer(masked) for at in found.span()), len(cell)]
    parts = (cell[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part.removeprefix("and ") for part in parts if part]


def is_single_words(cell: str) -> bool:
    return len(cell) < 400 and all(" " not in word.partition(" (")[0] for word in split_words(cell))


def guess_roles(kind: Kind, table: Table) -> list[str]:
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
        guessed = ["signal" if _is_grid(table, used) else "links"] * len(used)
        guessed[0] = "signal"
    else:
        guessed = _word_roles(kind, table, used)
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
    return not any(map(str.isalpha, cell)) or _PART_OF_SPEECH.fullmatch(cell) is not None


def _is_grid(table: Table, used: list[int]) -> bool:
    """Whether the cells are all entries, as in "because, friend, people"."""
    first = table.rows[0]
    if len(table.rows) == 1:
        return first.joint.strip() in (",", ";") and _mostly(
            first.filled, lambda cell: cell.count(" ") < 2, 0.7
        )
    return False


def _cue_roles(table: Table, used: list[int]) -> list[str]:
    def role(values: list[str]) -> str:
        if _mostly(values, lambda cell: cell.lower() in ("before", "after"), share=0.9):
            return "blank"
        return "cue" if _mostly(values, BLANK.search) else "answers"

    roles = [role(table.values(index)) for index in used]
    return roles if "cue" in roles else ["cue", *roles[1:]]


def _word_roles(kind: Kind, table: Table, used: list[int]) -> list[str]:
    short = [_mostly(table.values(index), is_single_words, share=0.7) for index in used]
    flashcards = bool(table.anki_settings)
    if kind == "words":
        ragged = len({len(row.filled) for row in table.rows}) > 1 and table.rows[0].joint == ", "
        if not flashcards and (_is_grid(table, used) or (all(short) and (len(used) > 2 or ragged))):
            return ["word"] * len(used)
        short = (
            [False] * len(used) if short[0] or not any(short[:2]) else [False, True] + [False] * len(used[2:])
        )
    elif len(used) > 1 and short[1] and looks_like_flat_list([_pair(row, used) for row in table.rows[:200]]):
        short = [False] * len(used)
    elif len(used) > 2 and not short[1]:
        # After a meaning, a word starts a new pair of columns only if most rows have one.
        short = [
            flag and len(table.values(at)) > len(table.rows[:200]) / 2 or flag and at + 1 in used
            for flag, at in zip(short, used, strict=True)
        ]
    if not any(short[:2]):
        short[0] = True
    roles: list[str] = []
    free = ["meaning", "sentence"]
    for index, is_word in zip(used, short, strict=True):
        if is_word:
            free = ["meaning", "sentence"] if "word" in roles else free
            roles.append("word")
            continue
        if "sentence" in free and _holds_sentences(table, index, used[short.index(True)]):
            free.sort(reverse=True)
        roles.append(free.pop(0) if free else "")
    return roles


def _pair(row: Row, used: list[int]) -> tuple[str, str]:
    return row.cell(used[0]), row.cell(used[1])


def _holds_sentences(table: Table, index: int, word_index: int) -> bool:
    """A sentence uses its word, and a meaning does not."""
    pairs = [
        (row.cell(word_index).lower(), row.cell(index).lower()) for row in table.rows[:200] if row.cell(index)
    ]
    using = sum(word in re.findall(r"[\w']+", text[:400]) or "__" in text for word, text in pairs)
    return using > len(pairs) / 2
