"""How much one import may hold."""

from decks.reading.results import Unreadable
from decks.translation import gettext as _

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 10_000
MAX_COLUMNS = 1_000
MAX_CELLS = 500_000
# For a table whose every cell has to be judged by its English, once it has more cells than MAX_ROWS.
MAX_JUDGED_COLUMNS = 100
# Empty cells or XML tags, which are counted before the slow work of parsing. A filled cell has about four.
MAX_PADDED_CELLS = 5 * MAX_CELLS
MAX_PAGES = 50
# For a file that is read in a process of its own.
MAX_SECONDS = 20
MAX_MEMORY_BYTES = 512 * MEGABYTE
# Characters of sentences and headings among the entries of a list.
MAX_OTHER_TEXT = 200_000
# Room for a whole list on one line, as Quizlet can export it.
MAX_LINE = 500_000
# How far down the headings may be.
MAX_TOP_ROWS = 30


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(
            _("This is too large: the limit is %(limit)s MB. Split it into parts.")
            % {"limit": MAX_BYTES // MEGABYTE}
        )


def check_unpacked_bytes(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise Unreadable(
            _(
                "This file is too large: the limit is %(limit)s MB unpacked. "
                "Copy the list into a new file, or paste it."
            )
            % {"limit": MAX_UNPACKED_BYTES // MEGABYTE}
        )


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise Unreadable(
            _("There are too many pages: the limit is %(limit)s. Save only the pages that hold the list.")
            % {"limit": MAX_PAGES}
        )


def check_rows(count: int, spare: int = 0) -> None:
    """Until the headings have been found, one row is spare for them."""
    if count > MAX_ROWS + spare:
        raise Unreadable(
            _("There are too many rows: the limit is %(limit)s. Split the list into parts.")
            % {"limit": f"{MAX_ROWS:,}"}
        )


def check_lines(text: str) -> None:
    if len(text) > MAX_LINE and max(map(len, text.splitlines())) > MAX_LINE:
        raise Unreadable(
            _("A line is too long: the limit is %(limit)s characters. Put one entry on each line.")
            % {"limit": f"{MAX_LINE:,}"}
        )


def check_other_text(length: int) -> None:
    if length > MAX_OTHER_TEXT:
        raise Unreadable(
            _(
                "There is too much text around the list: the limit is %(limit)s characters. "
                "Paste only the list."
            )
            % {"limit": f"{MAX_OTHER_TEXT:,}"}
        )


def check_columns(count: int, most: int = MAX_COLUMNS) -> None:
    if count > most:
        raise Unreadable(
            _(
                "There are too many columns: the limit is %(limit)s. "
                "Copy the columns that you need into a new sheet."
            )
            % {"limit": f"{most:,}"}
        )


def check_judged_table(columns: int, cells: int) -> None:
    if cells > MAX_ROWS:
        check_columns(columns, MAX_JUDGED_COLUMNS)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Unreadable(
            _(
                "There are too many cells: the limit is %(limit)s. "
                "Copy the rows and columns that you need into a new sheet."
            )
            % {"limit": f"{MAX_CELLS:,}"}
        )


def check_padding(count: int) -> None:
    if count > MAX_PADDED_CELLS:
        check_cells(count)
