"""Turns the rows of a table whose columns have their roles into cues, signals and words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from decks.cards import Card, Cue, Kind, Signal, Word
from decks.reading.canonical import BLANK
from decks.reading.cells import one_line, unguard, without_bullet
from decks.reading.headings import ROLES, position_of
from decks.reading.pattern_notation import read_pattern
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _
from decks.translation import gettext_noop

# A card, or the reason why the row gave none.
Outcome = tuple[Row, Card | str]

NO_BLANK = gettext_noop("There is no blank. Put ___ before or after the word, as in “snow ___”.")
_BRACKETS = re.compile(r"([^()]+?) ?\((.+)\)", re.DOTALL)
_SIDES: dict[str, Literal["before", "after"]] = {
    **dict.fromkeys(("before", "left", "start", "first", "front"), "before"),
    **dict.fromkeys(("after", "right", "end", "last", "back"), "after"),
}


@dataclass
class Fields:
    """A table whose columns have their roles."""

    table: Table
    places: dict[str, list[int]]

    @classmethod
    def of(cls, kind: Kind, table: Table, roles: Sequence[str]) -> "Fields":
        order = sorted(
            range(len(roles)), key=lambda at: table.headings and position_of(kind, table.heading(at))
        )
        return cls(table, {role: [at for at in order if roles[at] == role] for role in ROLES[kind]})

    @property
    def typed(self) -> bool:
        return not self.table.headings

    def texts(self, row: Row, role: str) -> list[str]:
        return [unguard(row.cell(at)) for at in self.places[role]]

    def entries(self, row: Row, role: str) -> list[str]:
        entries = [unguard(without_bullet(row.cell(at))) for at in self.places[role]]
        return [entry.strip('“”"') for entry in entries] if self.typed else entries

    def clues(self, row: Row) -> list[dict[str, str]]:
        """For each column of words, what the columns of clues that belong to it say."""
        starts = self.places["word"]
        clues: list[dict[str, str]] = [{} for _ in starts]
        for role in ("meaning", "sentence", "say_as"):
            places = self.places[role]
            for turn, at in enumerate(places):
                if len(places) != len(starts):
                    turn = starts.index(max((start for start in starts if start < at), default=starts[0]))
                clues[turn][role] = f"{clues[turn].get(role, '')} {unguard(row.cell(at))}".strip()
        return clues

    def words(self, row: Row) -> list[Word]:
        entries = zip(self.entries(row, "word"), self.clues(row), strict=True)
        return [Word(word, **clues) for word, clues in entries if word or any(clues.values())]


def with_bracketed_meaning(word: Word) -> Word:
    found = _BRACKETS.fullmatch(word.word[:1000])
    if not found or len(found[2]) < 2:
        return word
    return Word(found[1], word.meaning or found[2], word.sentence, word.say_as)


def build_exported_words(fields: Fields) -> Iterator[Outcome]:
    """An export says everything outright, so nothing in it is guessed at."""
    for row in fields.table.rows:
        yield from ((row, word) for word in fields.words(row) or [Word("")])


def build_signals(fields: Fields) -> Iterator[Outcome]:
    for row in fields.table.rows:
        links = fields.texts(row, "links")
        for word in [entry for entry in fields.entries(row, "signal") if entry] or [""]:
            if fields.typed and (found := _BRACKETS.fullmatch(word[:4000])):
                yield row, Signal(found[1], (found[2], *links))
            else:
                yield row, Signal(word, tuple(links))


def build_cues(fields: Fields) -> Iterator[Outcome]:
    rows = fields.table.rows
    # A word processor capitalises every line, and that doesn't make "Snow" a name.
    capitalised = fields.typed and len(rows) > 1 and not any(row.filled[0][0].islower() for row in rows)
    for row in rows:
        cues = [entry for entry in fields.entries(row, "cue") if entry]
        answers = fields.texts(row, "answers")
        if fields.typed:
            cues += [answer for answer in answers if "_" in answer]
            answers = [answer for answer in answers if "_" not in answer]
        side = "".join(fields.texts(row, "blank")).lower()
        for text in cues or [""]:
            yield row, _cue(text.lower() if capitalised else text, side, answers, fields.typed)


def _cue(text: str, side: str, answers: list[str], typed: bool) -> Cue | str:
    text = re.sub(r"^\*\*(.+)\*\*$", r"\1", one_line(text[:4000]))
    if typed and not read_pattern(text) and (found := _BRACKETS.fullmatch(text)) and BLANK.search(found[1]):
        text, answers = found[1], [found[2], *answers]
    if pattern := read_pattern(text.strip(" .:")):
        return Cue(pattern.word, pattern.blank, tuple(answers), pattern=True)
    parts = [part.strip() for part in BLANK.split(text)]
    if len(parts) == 1:
        stated = next((_SIDES[word] for word in side.split() if word in _SIDES), None)
        return Cue(text, stated, tuple(answers)) if stated else _(NO_BLANK)
    if len(parts) > 2:
        return _("There is more than one blank. Put each cue on a line of its own.")
    before, after = parts
    if before and after.strip(".:"):
        if not (typed and any(answers)):
            return _("The blank is in the middle. Put it before or after the word.")
        answers = [after, *answers]
    return Cue(before, "after", tuple(answers)) if before else Cue(after, "before", tuple(answers))


def mend_unquoted_commas(table: Table, roles: Sequence[str]) -> None:
    """Cells beyond the last heading are the rest of the last column, typed without quotes round it."""
    last = len(table.headings) - 1
    if last > 0 and roles[last] in ("meaning", "sentence", "answers", "links") and not any(roles[last + 1 :]):
        for row in table.rows:
            if len(row.cells) > last + 1 and (row.joint != "\t" or roles[last] in ("answers", "links")):
                row.cells[last:] = [rejoin(row, last)]


def rejoin(row: Row, start: int) -> str:
    joint = {"\t": "; ", ",": ", ", ";": "; "}.get(row.joint, row.joint)
    return joint.join(filter(None, row.cells[start:]))
