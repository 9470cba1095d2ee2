"""Finds the table in a file or in pasted text: its separator, its sheet and its headings."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import islice

from decks.reading import limits
from decks.reading.cells import excerpt, plain
from decks.reading.encodings import LegacyText
from decks.reading.english import is_section
from decks.reading.files import Workbook, read_file
from decks.reading.files.contents import Sheet
from decks.reading.results import Unreadable
from decks.reading.rows import Row, split_by
from decks.reading.titles import is_title
from decks.translation import gettext as _
from decks.translation import gettext_noop

ONLY_HEADINGS = gettext_noop(
    "There are headings but no rows under them. Choose another file, or paste the list."
)

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_ANKI_SETTING = re.compile(r"^#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)", re.MULTILINE)
# Lines that speak to a program and not to a person.
_INSTRUCTIONS = re.compile(rf'{_ANKI_SETTING.pattern}|^"?sep=.*|^```\w* *$', re.MULTILINE)
_COMMENTS = re.compile(r"(?:\s*+#(?:[a-z ]+:| +[^\s,;|]).*+)++")
_MARKDOWN_RULE = re.compile(r"^\|? ?:?-{3,}+:? ?\|[|: -]*+$", re.MULTILINE)
# A line of sentences, with no sign of a label or a column.
_PROSE = re.compile(r"^[A-Z][a-z']*+(?: [a-z']++){4}(?:[^\n\t:;,|]++|, )*+(?<=[.!? ])$", re.MULTILINE)
_SIDE_SHEET = re.compile(r"read ?me|notes?|instructions?|about|info\w*|cover|help|staff|teachers?", re.I)


@dataclass(frozen=True)
class Layout:
    """What differs between a roster and each kind of deck before the cells are known."""

    # How many of a row's cells are headings that the reader knows.
    count_headings: Callable[[Sequence[str]], int]
    # Splits text that has no headings.
    split_typed: Callable[[str], list[Row]]
    # Whether headings stay among the rows, for a reader that expects several tables in one file.
    keeps_headings: bool = False


@dataclass
class Table:
    rows: list[Row]
    headings: list[str] = field(default_factory=list)
    above_headings: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Rows of the file that are no part of the table, such as those that a filter hides, each with the reason.
    left_out: list[tuple[Row, str]] = field(default_factory=list)
    from_workbook: bool = False
    anki_settings: dict[str, str] = field(default_factory=dict)
    # The sheet's name, and the sheets of the workbook that were passed over.
    name: str = ""
    unread_sheets: list[Sheet] = field(default_factory=list)
    heading_line: int = 1
    # All that the file says, by line, before anything was split or dropped.
    source: list[tuple[int, str]] = field(default_factory=list)
    # Set if the file was text in an encoding that had to be guessed.
    legacy: LegacyText | None = None

    @property
    def width(self) -> int:
        return max([len(self.headings), *(len(row.cells) for row in self.rows)])

    @property
    def cell_count(self) -> int:
        return sum(len(row.filled) for row in self.rows)

    def values(self, index: int, most: int = 200) -> list[str]:
        """The filled cells at the top of a column."""
        return [cell for row in self.rows[:most] if (cell := row.cell(index))]

    def heading(self, index: int) -> str:
        return excerpt("".join(self.headings[index : index + 1])) or f"Column {index + 1}"

    def label(self, index: int) -> str:
        """The heading as it is shown. Guesses use `heading`, so that they never depend on the language."""
        named = any(map(excerpt, self.headings[index : index + 1]))
        return self.heading(index) if named else _("Column %(number)s") % {"number": index + 1}

    def check_roles(self, roles: Sequence[str], known: Collection[str]) -> str | None:
        """Why the teacher's choice of columns cannot be used, if it can't."""
        if len(roles) != self.width:
            return _("%(chosen)s columns were chosen, but there are %(count)s. Choose them again.") % {
                "chosen": len(roles),
                "count": self.width,
            }
        if unknown := [role for role in roles if role not in known]:
            return _("“%(choice)s” is not something that a column can hold. Choose again.") % {
                "choice": excerpt(unknown[0])
            }
        return None


def read_table(source: bytes | str, layout: Layout, sheet: str = "", encoding: str = "") -> Table:
    """One sheet of a workbook, the likeliest unless it is named, or the whole of any other file."""
    return read_tables(source, layout, sheet, encoding)[0]


def read_tables(
    source: bytes | str, layout: Layout, only_sheet: str | None = None, encoding: str = ""
) -> list[Table]:
    """A table for each sheet that holds a list."""
    limits.check_bytes(len(source))
    if isinstance(source, str):
        limits.check_bytes(len(source.encode(errors="replace")))
        tables = [_from_text(source, layout)]
    else:
        tables = _from_file(source, layout, only_sheet, encoding)
    for table in tables:
        if not table.rows:
            raise Unreadable(
                _(ONLY_HEADINGS)
                if table.headings
                else _("This is empty. Choose another file, or paste the list.")
            )
        limits.check_rows(len(table.rows), spare=int(layout.keeps_headings))
        for cells in (table.headings, *(row.cells for row in table.rows)):
            while cells and not cells[-1]:
                cells.pop()
        limits.check_columns(table.width)
    return tables


def _from_file(data: bytes, layout: Layout, only_sheet: str | None, encoding: str) -> list[Table]:
    contents = read_file(data, encoding)
    if isinstance(contents, Workbook):
        return _from_sheets(contents.sheets, layout, only_sheet)
    limits.check_bytes(len(contents.text))
    table = _from_text(contents.text, layout)
    table.notes += contents.notes
    table.legacy = contents.legacy
    table.left_out += [
        (Row(1, [plain(line)]), _("This is a page's header or footer.")) for line in contents.margins
    ]
    return [table]


def _from_text(source: str, layout: Layout) -> Table:
    limits.check_lines(source)
    source = plain(source)
    # A book is refused before each of its lines is split and judged.
    limits.check_other_text(sum(map(len, _PROSE.findall(source))))
    text, separator, settings = _without_preamble(source)
    if not separator or separator not in text:
        separator = "" if layout.keeps_headings else _separator_of_headings(text, layout)
    if layout.keeps_headings:
        table = Table(list(split_by(text, separator)) if separator else layout.split_typed(text))
    elif separator:
        table = _with_headings(list(split_by(text, separator)), layout)
    else:
        table = _typed(text, layout)
    named = settings.get("columns", "").split(separator or "\t")
    if layout.count_headings(named):
        table.headings = named
    table.anki_settings = settings
    lines = enumerate(_INSTRUCTIONS.sub("", source).split("\n"), 1)
    table.source = [(number, line) for number, line in lines if line]
    return table


def _without_preamble(text: str) -> tuple[str, str, dict[str, str]]:
    """The rows, any separator that the text states, and Anki's settings. Line numbers stay true."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w* *$", "", text)
    settings: dict[str, str] = {}
    if comments := _COMMENTS.match(text):
        settings = dict(_ANKI_SETTING.findall(comments[0]))
        # A Markdown heading starts like a comment, and names the part of the list under it.
        kept = [line if is_section(line) and ":" not in line else "" for line in comments[0].split("\n")]
        text = "\n".join(kept) + text[comments.end() :]
    stated = settings.get("separator", "")
    separator = _SEPARATORS.get(stated.strip().lower(), stated[:1])
    if hint := re.match(r'(\s*+)"?sep=([^\w\n])"?[,;\t ]*(?=\n)', text, re.IGNORECASE):
        separator, text = hint[2], hint[1] + text[hint.end() :]
    if _MARKDOWN_RULE.search(text[:5000]):
        separator, text = "|", _MARKDOWN_RULE.sub("", text).replace("**", "").replace("\n|", "\n").lstrip("|")
    return text, separator, settings


def _typed(text: str, layout: Layout) -> Table:
    """Text with at most one heading to a line, or with headings as loosely typed as "Word - Meaning"."""
    lines = _with_headings(list(split_by(text, "")), layout)
    if not lines.headings:
        return _with_headings(layout.split_typed(text), layout)
    if not lines.rows:
        return lines
    above = lines.rows[0].line - 1
    rows = layout.split_typed("\n" * above + text.split("\n", above)[-1])
    for row in rows:
        # Under one heading a comma is punctuation, as in "Smith,Ava", and not the edge of a column.
        row.joint = ", " if row.joint == "," else row.joint
    if any(len(row.filled) > 1 for row in rows):
        return Table(rows, above_headings=lines.above_headings)
    return lines


def _separator_of_headings(text: str, layout: Layout) -> str:
    best, most = "", 0
    for separator in "\t,;|":
        top = list(islice(split_by(text[:200_000], separator), limits.MAX_TOP_ROWS + 1))
        headings = _with_headings(top, layout).headings
        if len(headings) > 1 and (count := layout.count_headings(headings)) > most:
            best, most = separator, count
    return best


def _with_headings(rows: list[Row], layout: Layout) -> Table:
    """Takes the likeliest row near the top as the headings."""
    best, most = None, 0
    for index, row in enumerate(rows[: limits.MAX_TOP_ROWS]):
        count = layout.count_headings(row.cells)
        if count > most and _could_be_headings(rows, index, count):
            best, most = index, count
    if best is None:
        return Table(rows)
    return Table(rows[best + 1 :], rows[best].cells, rows[:best], heading_line=rows[best].line)


def _could_be_headings(rows: list[Row], index: int, known: int) -> bool:
    """A list may well hold the word "word", so a row's words alone don't make it the headings."""
    above, filled = rows[:index], rows[index].filled
    capitalised = not any(cell[0].islower() for cell in filled)
    if len(rows) == 1:
        return known == len(filled) or (known > 1 and capitalised)
    if any(row.line == rows[index].line for row in rows[index + 1 : index + 2]):
        # A label at the start of a line of entries.
        return False
    if len(filled) == 1:
        phrases = all(len(row.filled) > 1 or " " in row.filled[0] for row in above)
        list_follows = all(len(row.filled) == 1 for row in rows[index : index + 3])
        return all(map(is_title, above)) or (capitalised and phrases and list_follows and index < 6)
    under_titles = all(len(row.filled) < len(filled) or is_title(row) for row in above)
    if known == 1:
        is_short = all(len(cell.split()) < 4 for cell in filled)
        return under_titles and capitalised and is_short and not _is_like_those_below(rows[index:][:30])
    return under_titles or known > 2 or (capitalised and known == len(filled))


def _is_like_those_below(rows: list[Row]) -> bool:
    """Whether one of the first row's cells comes again in its column, as "Student" does beside names."""
    first, *rest = rows
    others = [row for row in rest if row.cells != first.cells]
    return any(cell and cell == row.cell(at) for row in others for at, cell in enumerate(first.cells))


def _from_sheets(sheets: list[Sheet], layout: Layout, only_sheet: str | None) -> list[Table]:
    tables = [
        (sheet, _with_headings(sheet.rows, layout)) for sheet in sheets if sheet.rows or sheet.hidden_rows
    ]
    if not tables:
        return [Table([])]

    def promise(candidate: tuple[Sheet, Table]) -> tuple[bool, ...]:
        sheet, table = candidate
        short_rows = sum(len(row.filled[0].split()) < 5 for row in table.rows)
        return bool(table.rows), not _SIDE_SHEET.fullmatch(sheet.name), bool(table.headings), short_rows > 1

    def is_a_list_too(candidate: tuple[Sheet, Table]) -> bool:
        sheet, table = candidate
        if not table.rows or _SIDE_SHEET.fullmatch(sheet.name):
            return False
        return promise(candidate)[2:] == promise(best)[2:] or bool(table.headings or is_section(sheet.name))

    best = max(tables, key=lambda one: (one[0].name == only_sheet, promise(one)))
    chosen = [one for one in tables if one is best or (only_sheet is None and is_a_list_too(one))]
    read = [_from_sheet(sheet, table, layout) for sheet, table in chosen]
    others = read[0].unread_sheets = [one[0] for one in tables if not any(one is taken for taken in chosen)]
    if others and only_sheet is None:
        names = [
            ", ".join(f"“{excerpt(name)}”" for name in group[:10])
            for group in ([table.name for table in read], [sheet.name for sheet in others])
        ]
        read[0].notes.append(
            _(
                "Only %(sheets)s was read, not %(others)s. "
                "To import another sheet, copy its cells and paste them."
            )
            % {"sheets": names[0], "others": names[1]}
        )
    return read


def _from_sheet(sheet: Sheet, table: Table, layout: Layout) -> Table:
    table.name, table.from_workbook = sheet.name, True
    table.source = [(row.line, "\t".join(row.cells)) for row in (*sheet.rows, *sheet.hidden_rows)]
    _leave_out_hidden_rows(sheet, table)
    if layout.keeps_headings:
        table.rows, table.headings, table.above_headings = sheet.rows, [], []
    return table


def _leave_out_hidden_rows(sheet: Sheet, table: Table) -> None:
    if not sheet.hidden_rows:
        return
    if not table.rows:
        raise Unreadable(
            _("Every row is hidden. Clear the filter or unhide the rows, and save the file again.")
        )
    table.left_out += [(row, _("This row is hidden in the spreadsheet.")) for row in sheet.hidden_rows]
    table.notes.append(
        _(
            "Rows that are hidden, by a filter or by hand, were skipped: %(count)s in all. "
            "To import them, show them and save the file again."
        )
        % {"count": len(sheet.hidden_rows)}
    )
