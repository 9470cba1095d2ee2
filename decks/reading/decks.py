"""Reads a deck: each sheet's cards, the groups that they fall into, and all that was left out."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from decks.cards import Card, Kind
from decks.reading import limits
from decks.reading.accounting import text_of, unaccounted
from decks.reading.card_tables import read_rows, set_titles_aside
from decks.reading.cells import excerpt
from decks.reading.choices import ROW_HAS_LINKS, SECOND_IS_MEANING, Chooser
from decks.reading.encodings import ENCODING, LegacyText
from decks.reading.findings import COLUMN_HEADINGS, HEADING, Findings, Found, Place, groups_of, title_of
from decks.reading.flashcards import undo_export
from decks.reading.guessing import guess_roles
from decks.reading.headings import EXPORT_HEADINGS, MAIN_ROLE, ROLES, count_headings
from decks.reading.results import Column, Reading, Unreadable
from decks.reading.rows import Row
from decks.reading.splitting import split_cells
from decks.reading.tables import ONLY_HEADINGS, Layout, Table, read_tables
from decks.reading.typed import split_word_list
from decks.reading.word_lists import lay_out, read_words
from decks.translation import gettext as _
from decks.translation import gettext_noop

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


def read_cards(
    kind: Kind,
    source: bytes | str,
    columns: Sequence[str] | None = None,
    answers: Mapping[str, str] | None = None,
) -> Reading[Card]:
    """Reads a file's bytes or pasted text.

    `columns` replaces the guess, with a key of ROLES for each column. `answers` switches a reading: it maps
    the `key` of a Choice to its `other`.
    """
    reader = _Reader(kind, columns or (), Chooser(answers or {}))
    encoding = (answers or {}).get(ENCODING, "")
    tables = _tables(kind, source, split_cells if kind == "words" else split_word_list, encoding)
    if kind == "words" and len(reader.picked) > tables[0].width:
        # Roles for "queue - a line of people" say that its dash parts two columns.
        tables = _tables(kind, source, split_word_list, encoding)
    for table in tables:
        reader.read(table)
    return reader.finish(tables[0].legacy)


def _tables(
    kind: Kind, source: bytes | str, split_typed: Callable[[str], list[Row]], encoding: str
) -> list[Table]:
    layout = Layout(partial(count_headings, kind), split_typed, kind == "words")
    tables = read_tables(source, layout, encoding=encoding)
    for table in tables:
        if kind == "words" and tuple(table.rows[0].cells) == EXPORT_HEADINGS[kind]:
            table.headings = table.rows.pop(0).cells
        else:
            undo_export(kind, table)
    return tables


class _Reader:
    def __init__(self, kind: Kind, picked: Sequence[str], chooser: Chooser) -> None:
        self.kind, self.picked, self.chooser = kind, list(picked), chooser
        self.reading: Reading[Card] = Reading()
        self.found: list[Found] = []
        self._titles: list[str] = []
        self._guessed: list[str] | None = None
        self._has_only_headings = False

    def read(self, table: Table) -> None:
        if len(table.rows) > 1 and not table.headings:
            limits.check_judged_table(table.width, table.cell_count)
        findings = Findings(Place(sheet=excerpt(table.name)))
        for row, reason in table.left_out:
            findings.leave_out(row.line, row.whole_text, reason)
        if self.kind == "words" and tuple(table.headings) != EXPORT_HEADINGS[self.kind]:
            self._read_word_list(table, findings)
        else:
            self._read_table(table, findings)
        findings.skipped += unaccounted(table.source, findings)
        self.reading.skipped += sorted(findings.skipped, key=lambda row: row.line)
        self._leave_out_unread_sheets(table)
        self.reading.notes += table.notes
        self._titles += findings.titles
        self.found += findings.in_order()
        limits.check_rows(len(self.found))

    def finish(self, legacy: LegacyText | None) -> Reading[Card]:
        reading = self.reading
        reading.items = list(dict.fromkeys(one.card for one in self.found))
        reading.groups = groups_of(self.found)
        reading.choices = self.chooser.choices
        if legacy:
            shown = [*map(text_of, reading.items), *(row.text for row in reading.skipped)]
            reading.choices[:0] = legacy.choices(shown)
        if not self.found:
            raise Unreadable(self._why_empty(), reading.columns, reading)
        reading.title = title_of(self._titles, reading.groups)
        return reading

    def _read_table(self, table: Table, findings: Findings) -> None:
        places = set_titles_aside(self.kind, table, findings)
        self._has_only_headings = bool(table.headings) and not table.rows
        if table.rows:
            guessed = guess_roles(self.kind, table, self.chooser)
            roles = self._roles(table, guessed)
            if roles != guessed:
                self.chooser.withdraw(ROW_HAS_LINKS)
            read_rows(self.kind, table, roles, places, findings)

    def _read_word_list(self, table: Table, findings: Findings) -> None:
        layout = lay_out(table, self.chooser)
        self._has_only_headings = bool(layout.heading_rows) and not layout.rows
        main = layout.main_grid
        if main.rows:
            guessed = main.roles
            roles = self._roles(Table(main.rows, main.headings), guessed, must_hold_cards=False)
            if roles != guessed:
                self.chooser.withdraw(SECOND_IS_MEANING)
            for grid in layout.grids:
                grid.roles = roles if grid.roles == guessed else grid.roles
        elif self.picked:
            self._roles(Table(table.rows[:1], main.headings), ["word"])
        read_words(layout, findings)

    def _roles(self, table: Table, guessed: list[str], must_hold_cards: bool = True) -> list[str]:
        """The teacher's choice is made on the first sheet, and holds for every sheet that looks like it."""
        if self._guessed is not None:
            return self.picked if self.picked and guessed == self._guessed else guessed
        self._guessed = guessed
        fault = table.check_roles(self.picked, ROLES[self.kind]) if self.picked else None
        roles = self.picked if self.picked and not fault else guessed
        if table.width > 1 or table.headings:
            self.reading.columns = [
                Column(table.label(at), tuple(map(excerpt, table.values(at)[:3])), role)
                for at, role in enumerate(roles)
            ]
        if fault:
            raise Unreadable(fault, self.reading.columns)
        if (role := MAIN_ROLE[self.kind]) not in roles and (must_hold_cards or roles != guessed):
            # The heading stays English, because the reader knows no others.
            heading = ROLES[self.kind][role]
            raise Unreadable(_(_NO_COLUMN[role]) % {"heading": heading}, self.reading.columns)
        return roles

    def _leave_out_unread_sheets(self, table: Table) -> None:
        findings = Findings()
        for sheet in table.unread_sheets:
            rows = sheet.rows + sheet.hidden_rows
            reason = _("The sheet “%(sheet)s” was not read.") % {"sheet": excerpt(sheet.name)}
            findings.leave_out(rows[0].line, ", ".join(row.whole_text for row in rows), reason)
        self.reading.skipped += findings.skipped

    def _why_empty(self) -> str:
        if self._has_only_headings:
            return _(ONLY_HEADINGS)
        skipped = self.reading.skipped
        first = next((row for row in skipped if row.reason not in (_(HEADING), _(COLUMN_HEADINGS))), None)
        if first is None:
            return _("No cards were found. Put one entry on each line.")
        return _("No cards were found. Line %(line)s (“%(text)s”): %(reason)s") % {
            "line": first.line,
            "text": excerpt(first.text),
            "reason": first.reason,
        }
