"""Reads the cells of an OpenDocument spreadsheet as they are shown, without expanding empty runs."""

import re
from itertools import islice

from decks.reading import limits
from decks.reading.archives import Archive
from decks.reading.cells import plain
from decks.reading.results import Unreadable
from decks.reading.rows import Row, Sheet
from decks.translation import gettext as _

_CELLS = ("table:table-cell", "table:covered-table-cell")
_FILLED_ROW = re.compile(rb"</text:p>(?:.*?</table:table-row>|.*)", re.DOTALL)


def read_ods(archive: Archive) -> list[Sheet]:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Unreadable(_("This spreadsheet is password-protected. Save a copy with no password."))
    xml = archive.read("content.xml")
    # Counting first refuses a long spreadsheet in a fraction of the time that parsing it would take.
    most = limits.MAX_ROWS + 2
    limits.check_cells(xml.count(b"</text:p>"))
    for table in xml.split(b"</table:table>", 100):
        limits.check_rows(sum(1 for _ in islice(_FILLED_ROW.finditer(table), most)), spare=1)
    content = _Content()
    archive.parse(xml, content.start, content.end, content.text)
    return content.sheets


class _Content:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.hidden_styles: set[str] = set()
        self.style = ""
        self.rows: list[Row] = []
        self.cells: list[str] = []
        self.attributes: dict[str, str] = {}
        self.pieces: list[str] = []
        self.line = self.column = self.row_repeats = self.count = 0
        self.in_paragraph = self.in_comment = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _CELLS:
            self.attributes, self.pieces = attributes, []
        elif tag == "text:p":
            self.in_paragraph = not self.in_comment
            self.pieces.append("\n")
        elif tag in ("text:s", "text:tab", "text:line-break"):
            self.text("\n" if tag == "text:line-break" else " ")
        elif tag == "table:table-row":
            self.cells, self.column = [], 0
            self.row_repeats = max(int(attributes.get("table:number-rows-repeated", 1)), 1)
        elif tag == "office:annotation":
            self.in_comment = True
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)
        elif tag == "table:table":
            self.rows, self.line = [], 1
            if attributes.get("table:style-name") not in self.hidden_styles:
                self.sheets.append(Sheet(attributes.get("table:name", ""), self.rows))

    def text(self, text: str) -> None:
        if self.in_paragraph:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        if tag in _CELLS:
            repeats = max(int(self.attributes.get("table:number-columns-repeated", 1)), 1)
            if value := self._value():
                limits.check_columns(self.column + repeats)
                self.cells += [""] * (self.column - len(self.cells)) + [value] * repeats
            self.column += repeats
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag == "office:annotation":
            self.in_comment = False
        elif tag == "table:table-row":
            if self.cells:
                self.count += len(self.cells) * self.row_repeats
                limits.check_rows(len(self.rows) + self.row_repeats, spare=1)
                limits.check_cells(self.count)
                self.rows += [Row(self.line + n, list(self.cells)) for n in range(self.row_repeats)]
            self.line += self.row_repeats

    def _value(self) -> str:
        stored = self.attributes.get
        shown = plain("".join(self.pieces)).strip() if self.pieces else ""
        match stored("office:value-type"):
            case "boolean":
                return "true" if stored("office:boolean-value") == "true" else "false"
            case "date":
                return plain(stored("office:date-value", shown))[:10]
            case "float" if not shown or re.fullmatch(r"[\d.,]*[.,][\dE+]*", shown):
                return plain(stored("office:value", shown)).removesuffix(".0")
        return shown or plain(stored("office:string-value", "")).strip()
