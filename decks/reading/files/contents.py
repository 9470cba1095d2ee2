"""What a file holds, before anything is known of its headings or columns."""

from dataclasses import dataclass, field

from decks.reading import limits
from decks.reading.cells import plain
from decks.reading.encodings import LegacyText
from decks.reading.rows import Row


@dataclass
class Document:
    """Text as copying and pasting would give it: a line for each row, with tabs between cells."""

    text: str
    notes: list[str] = field(default_factory=list)
    # Page headers, footers and numbers, which are no part of the list.
    margins: list[str] = field(default_factory=list)
    legacy: LegacyText | None = None


@dataclass
class Sheet:
    name: str
    rows: list[Row] = field(default_factory=list)
    # Hidden by a filter or by hand. An XLSX or XLS file stores the two alike.
    hidden_rows: list[Row] = field(default_factory=list)


class Workbook:
    """The visible sheets. It refuses to grow past the limits."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self._cell_count = 0

    def add_sheet(self, name: str) -> None:
        self.sheets.append(Sheet(name))

    def add_row(self, line: int, cells: list[str], hidden: bool) -> None:
        """Adds a row to the latest sheet, unless it is empty."""
        cells = [cell and plain(cell).strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            return
        sheet = self.sheets[-1]
        (sheet.hidden_rows if hidden else sheet.rows).append(Row(line, cells))
        self._cell_count += len(cells)
        limits.check_columns(len(cells))
        limits.check_rows(len(sheet.rows) + len(sheet.hidden_rows), spare=1)
        limits.check_cells(self._cell_count)
