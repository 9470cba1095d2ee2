"""A table within a spelling list, and how to tell its headings from its words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from decks.reading import english
from decks.reading.choices import TOP_ROW_IS_HEADINGS, Chooser
from decks.reading.habits import Habits
from decks.reading.headings import count_headings, names_groups, role_of
from decks.reading.lines import Line, read_line
from decks.reading.marks import has_letters, split_marker, undecorated
from decks.reading.rows import Row

CLUES = ("meaning", "sentence", "say_as")
# Rows that are looked at to tell what a column holds.
SAMPLE = 60


@dataclass
class Grid:
    """Rows that share their columns. A file may have several."""

    headings: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)

    def heading(self, at: int) -> str:
        return undecorated("".join(self.headings[at : at + 1]))

    @property
    def width(self) -> int:
        return max([len(self.headings), *(len(row.cells) for row in self.rows)])

    def add_subheadings(self, cells: Sequence[str]) -> None:
        """ "Term 1" may be merged over "Week 1" and "Week 2". A row of rules under the weeks adds nothing."""
        if any(role_of("words", cell) in CLUES for cell in cells):
            self.headings = list(cells)
        elif sum(map(english.is_section, cells)) > sum(map(bool, self.headings)):
            wide, joined = "", []
            for at, own in enumerate(cells):
                wide = self.heading(at) or wide
                joined.append(f"{wide} {own}".strip())
            self.headings = joined

    def move_headings_off_numbers(self) -> None:
        """A heading that is merged over a number and its word is stored above the number."""
        self.headings = self.headings + [""] * (self.width - len(self.headings)) if self.headings else []
        rows = self.rows[:SAMPLE]
        for at in reversed(range(len(self.headings) - 1)):
            is_merged = (
                self.headings[at] and not self.headings[at + 1] and not names_groups(self.headings[at])
            )
            holds = [any(has_letters(row.cell(place)) for row in rows) for place in (at, at + 1)]
            if is_merged and holds == [False, True]:
                self.headings[at : at + 2] = "", self.headings[at]
        while self.headings and not self.headings[-1]:
            self.headings.pop()

    @property
    def names_its_columns(self) -> bool:
        return any(role_of("words", heading) in CLUES for heading in self.headings)


def is_heading_row(row: Row, below: Sequence[Row], is_first: bool, chooser: Chooser) -> bool:
    """`is_first` says that the row has no row of its table above it, but perhaps other headings."""
    cells = [undecorated(cell) for cell in row.cells[:100] if has_letters(cell) or english.is_date(cell)]
    if not is_first and not all(map(_could_head_a_column, cells)):
        return False
    if len(cells) < 2 and row.cell(0) != "#":
        return False
    lower_case = [cell for cell in cells if cell[:1].islower()]
    known = count_headings("words", row.cells)
    if known > 1 and (not lower_case or known >= len(cells) - 1):
        return True
    if split_marker(row.filled[0])[0] or row.filled[0].isdigit():
        return False
    lines = [read_line(cell, Habits(Chooser({}))) for cell in cells]
    if any(len(line.words) > 1 and not english.is_pattern(line.words[0].word) for line in lines):
        return False
    labels = sum(map(_is_column_label, lines))
    if not is_first:
        return labels == len(cells)
    if all(english.is_task(cell) or role_of("words", cell) for cell in cells) and len(cells) > 2:
        return True
    under = [cell for other in below for cell in other.cells[:100] if has_letters(cell)]
    if sum(map(english.is_pattern, cells)) >= len(cells) / 2 and under:
        return sum(map(english.is_pattern, under)) < len(under) / 2
    words = [line for line in lines if line.words and not _is_column_label(line)]
    if any(line.text[:1].islower() for line in words):
        return False
    is_plain_below = sum(split_marker(cell)[1][:1].islower() for cell in under) > 0.7 * len(under)
    if labels > len(cells) / 2 or (known and not lower_case and not any(line.prose for line in lines)):
        has_clue = lines[0].words and english.ties(cells[1]) and not known if len(cells) > 1 else False
        return not has_clue and (not words or is_plain_below or known > 0 or labels > len(cells) / 2)
    if not is_plain_below or lower_case or any(line.prose for line in lines):
        return False
    return chooser.decide(TOP_ROW_IS_HEADINGS, not all(map(english.is_name, cells)), cells)


def _could_head_a_column(cell: str) -> bool:
    """In the middle of a table, where a row is far likelier to be an entry."""
    return not cell.islower() and cell.count(" ") < 4 and (not english.ties(cell) or english.is_section(cell))


def _is_column_label(line: Line) -> bool:
    text = line.text
    if not line.words:
        return bool(line.label) or not english.is_sentence(text)
    is_heading_word = english.heading_weight(text) or english.is_day(text) or english.is_task(text)
    return bool(is_heading_word) and not text.islower()
