"""Reads a deck: finds the table, gives its columns their roles, and makes a card of each row."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from decks.cards import Card, Kind
from decks.reading import limits
from decks.reading.building import Fields, Outcome, build_cues, build_signals, build_words
from decks.reading.canonical import problem, tidy
from decks.reading.cells import excerpt, has_flashcard_markup, without_markup
from decks.reading.guessing import guess_roles, is_single_words
from decks.reading.headings import MAIN_ROLE, ROLES, count_headings
from decks.reading.homophones import build_sets
from decks.reading.results import Column, Reading, Skipped, Unreadable
from decks.reading.rows import Row
from decks.reading.tables import Layout, Table, read_table
from decks.reading.titles import TITLE, split_titles
from decks.reading.typed import split_word_list
from decks.translation import gettext as _
from decks.translation import gettext_noop

_BUILDERS = {"cues": build_cues, "signals": build_signals, "words": build_words}
_NO_COLUMN = {
    "word": gettext_noop(
        "No column of words was found. Choose the column, or give it the heading “%(heading)s”."
    ),
    "cue": gettext_noop(
        "No column of cues was found. Choose the column, or give it the heading “%(heading)s”."
    ),
    "signal": gettext_noop(
        "No column of signals was found. Choose the column, or give it the heading “%(heading)s”."
    ),
}


def read_cards(kind: Kind, source: bytes | str, columns: Sequence[str] | None = None) -> Reading[Card]:
    """Reads a file's bytes or pasted text. `columns` replaces the guess, with a key of ROLES per column."""
    table = read_table(source, Layout(partial(count_headings, kind), split_word_list))
    reading: Reading[Card] = Reading(notes=table.notes)
    titles = table.above_headings + _prepare(kind, table)
    reading.skipped = [Skipped(row.line, row.text, _(TITLE)) for row in titles]
    reading.skipped += [Skipped(row.line, row.text, reason) for row, reason in table.left_out]

    roles = guess_roles(kind, table)
    fault = table.check_roles(columns, ROLES[kind]) if columns else None
    if columns and not fault:
        roles = list(columns)
    if table.width > 1 or table.headings:
        reading.columns = [
            Column(table.label(at), tuple(map(excerpt, table.values(at)[:3])), role)
            for at, role in enumerate(roles)
        ]
    if fault:
        raise Unreadable(fault, reading.columns)
    if MAIN_ROLE[kind] not in roles:
        role = MAIN_ROLE[kind]
        # The heading stays English, because the reader knows no others.
        raise Unreadable(_(_NO_COLUMN[role]) % {"heading": ROLES[kind][role]}, reading.columns)

    _mend_unquoted_commas(table, roles)
    fields = Fields.of(kind, table, roles)
    _collect(build_sets(fields, reading.notes) if kind == "homophones" else _BUILDERS[kind](fields), reading)
    if not reading.items:
        first = next((row for row in reading.skipped if row.reason != _(TITLE)), None)
        if first is None:
            raise Unreadable(_("No cards were found. Put one entry on each line."), reading.columns)
        raise Unreadable(
            _("No cards were found. Line %(line)s (“%(text)s”): %(reason)s")
            % {"line": first.line, "text": first.text, "reason": first.reason},
            reading.columns,
        )
    return reading


def _prepare(kind: Kind, table: Table) -> list[Row]:
    """Leaves the table with one row for each entry, and gives back the titles that were among them."""
    html = table.anki_settings.get("html", "").strip().lower()
    flashcards = not table.headings and table.rows[0].joint == "\t" and not table.from_workbook
    if table.anki_settings or (
        flashcards and any(has_flashcard_markup(row.text) for row in table.rows[:200])
    ):
        for row in table.rows if html != "false" else []:
            row.cells = [without_markup(cell) for cell in row.cells]
        table.rows = [row for row in table.rows if row.filled]
    if kind in ("words", "homophones"):
        _join_wrapped_lines(table)
    if table.headings:
        repeats = [row for row in table.rows if row.cells == table.headings and len(row.cells) > 1]
        table.rows = [row for row in table.rows if row not in repeats[:100]]
        return repeats[:100]
    titles, table.rows = split_titles(table.rows)
    if not table.rows:
        raise Unreadable(_("There is a title but no list. Put one entry on each line."))
    if kind in ("words", "homophones"):
        _join_split_meanings(table)
    return titles


def _join_wrapped_lines(table: Table) -> None:
    """Quizlet exports a line break in a meaning as it is, so the rest lands on a line with no tab."""
    tabbed = [row for row in table.rows if row.joint == "\t"]
    if len(tabbed) <= len(table.rows) / 2 or all(is_single_words(row.cell(1)) for row in tabbed[:200]):
        return
    titles = {id(row) for row in split_titles(table.rows)[0] if len(row.filled[0].split()) < 4}
    rows: list[Row] = []
    for row in table.rows:
        if row.joint or not rows or rows[-1].joint != "\t" or id(row) in titles:
            rows.append(row)
            continue
        above = rows[-1]
        above.cells += [""] * (2 - len(above.cells))
        above.cells[-1] += f" {row.cells[0]}"
        table.notes.append(
            _("Line %(line)s has no tab, so it continues the meaning of “%(word)s”.")
            % {"line": row.line, "word": excerpt(above.filled[0])}
        )
    table.rows = rows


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
            row.cells[1:] = [_rejoin(row, 1)] if len(row.cells) > 1 else []


def _mend_unquoted_commas(table: Table, roles: Sequence[str]) -> None:
    """Cells beyond the last heading are the rest of the last column, typed without quotes round it."""
    last = len(table.headings) - 1
    if last > 0 and roles[last] in ("meaning", "sentence", "answers", "links") and not any(roles[last + 1 :]):
        for row in table.rows:
            if len(row.cells) > last + 1 and (row.joint != "\t" or roles[last] in ("answers", "links")):
                row.cells[last:] = [_rejoin(row, last)]


def _rejoin(row: Row, start: int) -> str:
    joint = {"\t": "; ", ",": ", ", ";": "; "}.get(row.joint, row.joint)
    return joint.join(filter(None, row.cells[start:]))


def _collect(outcomes: Iterable[Outcome], reading: Reading[Card]) -> None:
    lines: dict[Card, int] = {}
    for count, (row, outcome) in enumerate(outcomes, 1):
        limits.check_rows(count)
        if not isinstance(outcome, str):
            card = tidy(outcome)
            outcome = problem(card) or (
                _("This repeats line %(line)s.") % {"line": lines[card]} if card in lines else ""
            )
            if not outcome:
                lines[card] = row.line
                continue
        reading.skipped.append(Skipped(row.line, row.text, outcome))
    reading.items = sorted(lines, key=lines.__getitem__)
    reading.skipped.sort(key=lambda skipped: skipped.line)
