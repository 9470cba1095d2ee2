"""Reads the text files in `entries`. The README beside them gives their layout."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from decks.cards import Accent

FOLDER = Path(__file__).parent / "entries"
ACCENTS: tuple[Accent, ...] = ("us", "uk")
_US_OR_UK = re.compile(r"\{([^/{}]*)/([^/{}]*)\}")


class Entry(NamedTuple):
    """A headword, or one of its listed forms. Any of its text may hold a choice, as `{gray/grey}`."""

    word: str
    headword: str
    # Which regular endings it takes: n for a noun's, v for a verb's, a for an adjective's.
    parts_of_speech: str
    grade: int
    meaning: str
    sentence: str


def in_accent(text: str, accent: Accent) -> str:
    return _US_OR_UK.sub(r"\1" if accent == "us" else r"\2", text) if "{" in text else text


def files() -> list[Path]:
    return sorted(FOLDER.glob("*.txt"))


def entries_in(file: Path) -> Iterator[Entry]:
    head = None
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        match [cell.strip() for cell in line.split("|")]:
            case [""]:
                continue
            case [word, about, meaning, sentence] if line[0] != " " and about[-1:].isdigit():
                head = Entry(word, word, about[:-1].strip(), int(about[-1]), meaning, sentence)
                yield head
            case [form, *clues] if line[0] == " " and head and len(clues) <= 2:
                sentence, meaning = (*clues, "", "")[:2]
                yield Entry(form, head.word, "", head.grade, meaning or head.meaning, sentence)
            case _:
                raise ValueError(f"{file.name}, line {number}, is neither a headword nor a form: {line}")
