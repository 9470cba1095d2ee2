"""Reads a spelling list, which may be a table, a page of a letter, or some of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from decks.cards import Word
from decks.reading import english, limits
from decks.reading.building import Fields, mend_unquoted_commas
from decks.reading.cells import excerpt, one_line, unguard
from decks.reading.choices import Chooser
from decks.reading.clues_below import join_clues_below
from decks.reading.column_roles import guess_roles
from decks.reading.findings import PROSE, Findings
from decks.reading.flashcards import is_from_anki, reserved_columns
from decks.reading.grids import CLUES, Grid, is_heading_row
from decks.reading.habits import Habits, habits_of
from decks.reading.headings import role_of
from decks.reading.lines import Line, Placed, read_line
from decks.reading.marks import has_letters, number_of, split_marker, undecorated
from decks.reading.misfits import mark_headings
from decks.reading.rows import Row
from decks.reading.spellings import is_phonetic, spellings, without_part_of_speech
from decks.reading.splitting import lines_of
from decks.reading.tables import Table
from decks.translation import gettext as _

# Lines that are looked at to tell how a list is laid out.
_SAMPLE = 300
# A line to write on, or "/10" for a mark.
_SCORE_BOX = re.compile(r"[_ .…-]*(?:/ ?\d+)?")


@dataclass
class WordList:
    """The rows of a file, each with the table that it belongs to, if any."""

    habits: Habits
    rows: list[tuple[Row, Grid | None]] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    heading_rows: list[Row] = field(default_factory=list)

    @property
    def main_grid(self) -> Grid:
        return max(self.grids, key=lambda grid: len(grid.rows), default=Grid())


def lay_out(table: Table, chooser: Chooser) -> WordList:
    rows = [line for row in table.rows for line in lines_of(row)]
    lone = [row.cells[0][:400] for row in rows[:_SAMPLE] if _is_lone(row)]
    limits.check_rows(len(rows), spare=1)
    layout = WordList(habits_of(lone, chooser))
    grid = Grid(table.headings) if table.headings else None
    layout.grids += [grid] if grid else []
    for at, row in enumerate(rows):
        if _is_lone(row) and not (grid and _expects_more_than_words(grid)):
            if grid and not _stays_in(grid, row, rows[at - 1]):
                grid = None
            layout.rows.append((row, grid))
            continue
        is_first = grid is None or not grid.rows or (_follows_gap(row, rows[at - 1]) and not grid.headings)
        is_first = is_first and not (grid and grid.names_its_columns)
        is_repeated = grid is not None and row.cells == grid.headings
        if is_repeated or (
            not is_from_anki(table) and is_heading_row(row, rows[at + 1 : at + 9], is_first, chooser)
        ):
            layout.heading_rows.append(row)
            # Headings are repeated on each page, and a row of rules may stand under a row of weeks.
            is_second_row = grid and not grid.rows and any(map(english.is_section, grid.headings))
            if grid and is_second_row and not is_repeated:
                grid.add_subheadings(row.cells)
            elif not is_repeated:
                grid = Grid(row.cells)
                layout.grids.append(grid)
            continue
        if grid is None:
            grid = Grid()
            layout.grids.append(grid)
        grid.rows.append(row)
        layout.rows.append((row, grid))
    for grid in layout.grids:
        grid.move_headings_off_numbers()
        grid.roles = guess_roles(grid, layout.habits, reserved_columns(table), is_from_anki(table))
    return layout


def _is_lone(row: Row) -> bool:
    """Whether all that the row says is in its first cell."""
    return (
        len(row.cells) == 1
        or not any(row.cells[1:])
        or (
            has_letters(row.cells[0])
            and not any(map(has_letters, row.cells[1:]))
            and not any(map(english.is_date, row.cells[1:]))
        )
    )


def _follows_gap(row: Row, above: Row) -> bool:
    return row.line > above.line + 1


def _expects_more_than_words(grid: Grid) -> bool:
    """Under "Meaning, Word", text that is alone in the first column is a meaning that has no word."""
    return role_of("words", grid.heading(0)) in CLUES


def _stays_in(grid: Grid, row: Row, above: Row) -> bool:
    if grid.names_its_columns:
        return True
    is_entry = bool(spellings(split_marker(row.cells[0])[1])) and not english.is_section(row.cells[0])
    return not grid.rows or (is_entry and not _follows_gap(row, above))


def read_words(layout: WordList, findings: Findings) -> None:
    placed: list[Placed] = []
    last_line = words = other_text = 0
    fields = {id(grid): Fields.of("words", Table([], grid.headings), grid.roles) for grid in layout.grids}
    for table in layout.grids:
        mend_unquoted_commas(Table(table.rows, table.headings), table.roles)
        findings.leave_out_columns(Table(table.rows, table.headings), table.roles)
    for row, grid in layout.rows:
        if grid is None or (_is_lone(row) and not _expects_more_than_words(grid)):
            cells = [_lone(row, grid, layout.habits)]
        else:
            cells = list(_cells(row, grid, fields[id(grid)], layout.habits, findings))
        for one in cells[:1]:
            one.after_gap = 0 < last_line < row.line - 1
        placed += cells
        words += sum(len(one.line.words) for one in cells)
        other_text += sum(len(one.line.text) for one in cells if not one.line.words)
        limits.check_rows(words, spare=limits.MAX_TOP_ROWS)
        limits.check_other_text(other_text)
        last_line = row.line
    for row in layout.heading_rows:
        findings.leave_out_headings("words", row.line, row.cells)
    placed = join_clues_below(placed)
    mark_headings(placed, layout.habits.chooser)
    for one in placed:
        _record(one, findings)


def _lone(row: Row, grid: Grid | None, habits: Habits) -> Placed:
    line = read_line(unguard(row.cells[0]), habits)
    is_trusted = grid is not None and grid.names_its_columns and not line.text.istitle()
    group = _column_name(grid, 0) if grid else ""
    return Placed(row, line, group, in_table=is_trusted, number=number_of(line.marker))


def _cells(row: Row, grid: Grid, fields: Fields, habits: Habits, findings: Findings) -> Iterator[Placed]:
    roles = grid.roles
    starts = fields.places["word"]
    for at in filter(row.cell, fields.places["group"]):
        name = f"{grid.heading(at)} {row.cell(at)}".strip() if len(row.cell(at)) < 3 else row.cell(at)
        yield Placed(row, Line(row.cell(at), label=name), in_table=True)
    clues = map(_usable, fields.clues(row) if starts else [])
    seen: list[str] = []
    for at, clue in zip(starts, clues, strict=True):
        cell = unguard(row.cell(at))
        if clue and not has_letters(cell):
            findings.leave_out(row.line, " ".join([cell, *clue.values()]), _("There is no word."))
        elif cell not in seen and not _is_spelled_out(row, at):
            # A sheet for tracing has the same word in each column.
            seen.append(cell)
            beside = row.cell(at - 1) if at and not has_letters(row.cell(at - 1)) else ""
            for line in [_with_clues(cell, clue)] if clue else _lines_in(cell, habits):
                number = number_of(line.marker or beside)
                line.marker = line.marker or beside
                is_lone = len(starts) == 1 and not grid.headings and roles.count("") == len(roles) - 1
                yield Placed(row, line, _column_name(grid, at), not is_lone, number=number)


def _is_spelled_out(row: Row, at: int) -> bool:
    """Beside "don't", "do not" only says what it stands for."""
    beside = row.cells[max(at - 1, 0) : at + 2]
    return any(
        "'" in cell and english.is_contraction_of(cell, split_marker(row.cell(at))[1]) for cell in beside
    )


def _lines_in(cell: str, habits: Habits) -> list[Line]:
    return [read_line(text.strip(), habits) for text in cell.split("\n") if text.strip()]


def _usable(clues: dict[str, str]) -> dict[str, str]:
    return {
        role: text
        for role, text in clues.items()
        if text and not _SCORE_BOX.fullmatch(text) and not (role == "say_as" and is_phonetic(text))
    }


def _with_clues(cell: str, clues: dict[str, str]) -> Line:
    marker, text = split_marker(one_line(cell))
    first, *rest = spellings(text) or [Word(undecorated(text))]
    if "meaning" in clues:
        clues = clues | {"meaning": without_part_of_speech(clues["meaning"])}
    meaning, _break, last_line = clues.get("meaning", "").rpartition("\n")
    if meaning and "sentence" not in clues and english.is_example(last_line, first.word):
        clues = clues | {"meaning": meaning, "sentence": last_line}
    words = [replace(first, **clues)]
    sentence = clues.get("sentence", "")
    words += [
        replace(word, sentence=sentence) if english.uses(sentence, word.word) else word for word in rest
    ]
    return Line(" ".join([text, *clues.values()]), marker, words=words, is_entry=True)


def _column_name(grid: Grid, at: int) -> str:
    heading = grid.heading(at)
    is_plain = english.is_task(heading) or (english.is_field(heading.partition(":")[0]) and ":" in heading)
    spans_columns = grid.roles[at + 1 : at + 2] == ["word"] and not grid.heading(at + 1)
    numbered_word = role_of("words", heading) == "word" and (heading[-1:].isdigit() or spans_columns)
    return "" if is_plain or numbered_word or grid.names_its_columns else excerpt(heading, 60)


def _record(one: Placed, findings: Findings) -> None:
    line, at = one.line, one.row.line
    if line.label and not (line.marker and not line.words and not english.is_section(line.label)):
        if line.label not in findings.place:
            findings.begin(at, line.label)
        else:
            findings.settings.append(line.label)
    elif line.label or line.prose:
        findings.leave_out(at, line.text, _(PROSE))
    elif not line.words and line.text.isdigit() and not one.in_table:
        findings.leave_out(at, line.text, _("This is a number, not a word."))
    for word in line.words:
        findings.add(at, word, line.text if len(line.words) == 1 else word.word, one.group, one.number)
