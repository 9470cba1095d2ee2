"""Undoes what Anki and Quizlet do to a list when they export it."""

import re

from decks.cards import Kind
from decks.reading import english
from decks.reading.cells import excerpt, has_flashcard_markup, without_markup
from decks.reading.guessing import is_single_words
from decks.reading.headings import count_headings
from decks.reading.rows import Row
from decks.reading.tables import Table
from decks.translation import gettext as _

_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")


def is_from_anki(table: Table) -> bool:
    return bool(table.anki_settings)


def reserved_columns(table: Table) -> list[int]:
    """Where Anki says that it has put its own ids, decks and tags."""
    numbers = [number.strip() for key, number in table.anki_settings.items() if key.endswith(" column")]
    return [int(number) - 1 for number in numbers if number.isdecimal() and len(number) < 5]


def undo_export(kind: Kind, table: Table) -> None:
    """Leaves a row for each card, as plain text."""
    has_headings = bool(table.headings) or count_headings(kind, table.rows[0].cells) > 1
    has_clozes = any(_CLOZE.search(cell) for row in table.rows[:200] for cell in row.cells[:20])
    may_have_markup = not has_headings and table.rows[0].joint == "\t" and not table.from_workbook
    has_markup = may_have_markup and any(has_flashcard_markup(row.whole_text) for row in table.rows[:200])
    if has_clozes and kind == "words":
        table.rows = [card for row in table.rows for card in _cloze_cards(row, reserved_columns(table))]
        table.anki_settings.setdefault("html", "true")
    if has_clozes or has_markup or is_from_anki(table):
        is_html = table.anki_settings.get("html", "").strip().lower() != "false"
        for row in table.rows if is_html else []:
            row.cells = [without_markup(cell) for cell in row.cells]
        table.rows = [row for row in table.rows if row.filled]
        source = [(line, re.sub(r"\{\{c\d+::|\}\}", "", text)) for line, text in table.source]
        table.source = [(line, without_markup(text)) for line, text in source] if is_html else source
    if kind in ("words", "homophones") and not has_headings and not table.from_workbook:
        _join_wrapped_lines(table)


def _cloze_cards(row: Row, reserved: list[int]) -> list[Row]:
    """Each hidden word of "Blow the {{c1::whistle}}." is a word to spell, and the text is its sentence."""
    at = next((at for at, cell in enumerate(row.cells) if _CLOZE.search(cell)), None)
    if at is None:
        return [row]
    sentence = _CLOZE.sub(r"\1", row.cells[at])
    # The sentence goes after every other field, where it is in no column that Anki has reserved.
    rest = row.cells[at + 1 :] + [""] * (max([at + 1, *reserved]) + 1 - len(row.cells))
    words = _CLOZE.findall(row.cells[at])[:20]
    return [Row(row.line, [*row.cells[:at], word, *rest, sentence]) for word in words]


def _join_wrapped_lines(table: Table) -> None:
    """Quizlet exports a line break in a meaning as it is, so the rest lands on a line with no tab."""
    tabbed = [row for row in table.rows if row.joint == "\t"]
    defined = [row for row in tabbed[:200] if len(row.cells) == 2 and not is_single_words(row.cell(1))]
    if len(tabbed) <= len(table.rows) / 2 or len(defined) < len(tabbed[:200]) / 3:
        return
    rows: list[Row] = []
    for row in table.rows:
        above = rows[-1] if rows else None
        if (
            above is None
            or row.joint == "\t"
            or above.joint != "\t"
            or not _continues(above, row, tabbed[-1])
        ):
            rows.append(row)
            continue
        above.cells += [""] * (2 - len(above.cells))
        above.cells[-1] += f" {row.joint.join(row.cells)}"
        table.notes.append(
            _("Line %(line)s has no tab, so it continues the meaning of “%(word)s”.")
            % {"line": row.line, "word": excerpt(above.filled[0])}
        )
    table.rows = rows


def _continues(above: Row, row: Row, last: Row) -> bool:
    text = row.whole_text
    if english.is_label(text) or text.endswith(":") or english.heading_weight(text):
        return False
    if " " not in text:
        return (
            above.cells[-1][-1:] in (",", ";") or english.ties(f"{above.cells[-1].split(' ')[-1]} {text}") > 0
        )
    return text[:1].islower() or (row.line < last.line and not text.istitle())
