"""Reads homophones, cues and signals, which come as one table with titles and instructions round it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from decks.cards import Kind
from decks.reading import english, limits
from decks.reading.building import (
    Fields,
    build_cues,
    build_exported_words,
    build_signals,
    mend_unquoted_commas,
    rejoin,
)
from decks.reading.canonical import BLANK
from decks.reading.findings import PROSE, Findings, Place
from decks.reading.grouping import are_confusable, twins_in
from decks.reading.guessing import is_single_words, split_words
from decks.reading.headings import EXPORT_HEADINGS, are_sections
from decks.reading.homophones import build_sets
from decks.reading.marks import split_marker
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.reading.titles import split_titles
from decks.translation import gettext as _

_BUILDERS = {"cues": build_cues, "signals": build_signals, "words": build_exported_words}
_MOST_WORDS_IN_ROW = 20
_LAST_TWO_SETS = re.compile(r"(\S+/\S+) (?:and|&) (\S+/[^\s.]+)\.?")
# The headings that each row stands under, by the row's id.
Places = dict[int, Place]


def set_titles_aside(kind: Kind, table: Table, findings: Findings) -> Places:
    """Leaves the table with one row for each entry."""
    if kind == "homophones" and not table.headings:
        # Counted roughly first, so that far too many words are refused before any is looked up.
        words = sum(len(row.filled) + len(re.findall("[/ ]+", row.filled[0])) for row in table.rows)
        limits.check_rows(words // _MOST_WORDS_IN_ROW)
    for row in table.above_headings:
        findings.begin(row.line, row.whole_text)
    findings.leave_out_headings(kind, table.heading_line, table.headings)
    titles = set() if table.headings else set(map(id, split_titles(table.rows)[0]))
    is_export = tuple(table.headings) == EXPORT_HEADINGS[kind]
    places: Places = {}
    entries: list[Row] = []
    other_text = 0
    columns = table.headings if are_sections(kind, table.headings) else []
    for row in table.rows:
        if row.cells == table.headings and len(row.cells) > 1:
            findings.leave_out_headings(kind, row.line, row.cells)
        elif is_export:
            entries.append(row)
        elif len(row.filled) > 1 and all(map(english.is_section, row.filled)) and row.joint in ("\t", ","):
            findings.leave_out_headings(kind, row.line, row.cells)
            columns = row.cells
        elif _is_heading(kind, row, id(row) in titles):
            findings.begin(row.line, row.whole_text.rstrip(":"))
        elif not table.headings and _is_prose(kind, row):
            findings.leave_out(row.line, row.whole_text, _(PROSE))
            other_text += len(row.whole_text)
            limits.check_other_text(other_text)
        else:
            for column, entry in _entries(kind, table, row, columns, findings):
                entries.append(entry)
                places[id(entry)] = findings.place._replace(column=column)
    limits.check_rows(len(entries))
    table.rows = entries
    if are_sections(kind, table.headings):
        table.headings = []
    if kind == "homophones" and not table.headings:
        _join_split_meanings(table)
    return places


def read_rows(kind: Kind, table: Table, roles: Sequence[str], places: Places, findings: Findings) -> None:
    mend_unquoted_commas(table, roles)
    findings.leave_out_columns(table, roles)
    fields = Fields.of(kind, table, roles)
    settings = [at for at, role in enumerate(roles) if role in ("set", "sound", "blank")]
    findings.settings += [row.cell(at) for at in settings for row in table.rows]
    findings.settings += [
        blank for row in table.rows if kind == "cues" for blank in BLANK.findall(row.whole_text)
    ]
    for row, outcome in build_sets(fields, table.notes) if kind == "homophones" else _BUILDERS[kind](fields):
        findings.place = places.get(id(row), findings.place)
        if isinstance(outcome, str):
            findings.leave_out(row.line, row.whole_text, outcome)
        else:
            findings.add(row.line, outcome, row.whole_text)


def _is_heading(kind: Kind, row: Row, looks_like_title: bool) -> bool:
    first = row.filled[0]
    is_label = (
        len(row.filled) == 1
        and english.is_label(first)
        and not english.is_letter_to_home(first)
        and not english.is_sentence(first)
    )
    is_heading = looks_like_title or (is_label and not first.islower())
    return is_heading and not _holds_card(kind, row)


def _is_prose(kind: Kind, row: Row) -> bool:
    first, text = row.filled[0], row.whole_text
    if row.joint == "\t" and len(row.filled) > 1 and not all(map(english.is_task, row.filled)):
        return False
    is_form = (
        english.is_field(first.rstrip("_ ")) and not first.islower() and (":" in row.joint or "__" in text)
    )
    is_task = english.is_task(text) and " " in text
    if (is_form and kind != "cues") or is_task or english.is_letter_to_home(first):
        return not _holds_card(kind, row) or is_form
    return first.count(" ") > 2 and english.is_sentence(text) and not _holds_card(kind, row)


def _holds_card(kind: Kind, row: Row) -> bool:
    if kind == "cues":
        return BLANK.search(row.whole_text[:400]) is not None and not english.is_section(row.filled[0])
    if kind != "homophones" or row.filled[0].count(" ") > 5 or english.is_sentence(row.filled[0]):
        return False
    words = english.tokens(" ".join(row.filled[:3]))[:4]
    return any(are_confusable(*pair) for pair in combinations(words, 2))


def _entries(
    kind: Kind, table: Table, row: Row, columns: Sequence[str], findings: Findings
) -> Iterator[tuple[str, Row]]:
    """A row for each card where the cells of one row are cards of their own, with its column's heading."""
    cells = list(row.cells)
    if not table.headings and len(row.filled) > 1 and english.is_section(cells[0]):
        findings.begin(row.line, cells.pop(0))
        row = Row(row.line, cells, row.joint)
    if kind == "homophones" and len(cells) == 1 and re.fullmatch(r"\S+/\S+(?: +\S+/\S+)+", cells[0][:2000]):
        cells = cells[0].split()
    elif kind == "homophones" and (last := _LAST_TWO_SETS.fullmatch(cells[-1][:200])):
        cells[-1:] = last.groups()
    several_sets = kind == "homophones" and not table.headings and _are_sets(list(filter(None, cells)))
    if not columns and not several_sets:
        yield "", row
        return
    for at, cell in enumerate(cells):
        if cell:
            yield "".join(columns[at : at + 1]), Row(row.line, [split_marker(cell)[1]], "")


def _are_sets(cells: Sequence[str]) -> bool:
    """Whether each is a whole set, as in "sail/sale, tail/tale"."""
    if len(cells) < 2 or not any(re.search(r"[^\w' ]| and | or ", cell) for cell in cells[:2]):
        return False
    written = [split_marker(cell)[1] for cell in cells[:20]]
    sets = [[word for part in split_words(cell) for word in twins_in(part)] for cell in written]
    return (
        all(len(words) > 1 for words in sets)
        and all(map(is_single_words, written))
        and any(are_confusable(*words[:2]) for words in sets[1:])
    )


def _join_split_meanings(table: Table) -> None:
    """In "queue, a line of people, waiting" only the first comma ends a column."""
    rows = [row for row in table.rows if row.joint not in ("", "\t")]
    widths = Counter(len(row.cells) for row in rows)
    if len(rows) < 2 or sum(not is_single_words(row.cell(1)) for row in rows) <= len(rows) / 2:
        return
    regular = widths[2] == 0 or all(row.cells[-1][-1] in ".!?" for row in rows if len(row.cells) > 2)
    paired = all(len(row.cells) % 2 == 0 and all(map(is_single_words, row.cells[::2])) for row in rows)
    if not regular and not paired:
        for row in rows:
            row.cells[1:] = [rejoin(row, 1)] if len(row.cells) > 1 else []
