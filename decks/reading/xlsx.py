"""Reads the cells of an Excel workbook as they are shown, visiting only those that are stored."""

import posixpath
import re
from datetime import date, timedelta
from itertools import islice

from decks.reading import limits
from decks.reading.archives import Archive, local
from decks.reading.cells import plain
from decks.reading.rows import Row, Sheet

_BUILT_IN_DATE_FORMATS = {str(number): "d" for number in (*range(14, 23), *range(27, 37), *range(50, 59))}
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?</(?:\w+:)?row>|</(?:\w+:)?(?:v|is)>.*", re.DOTALL)


def read_xlsx(archive: Archive) -> list[Sheet]:
    parts = [(name, archive.read(path)) for name, path in _visible_sheets(archive)]
    # Counting first refuses a long workbook in a fraction of the time that parsing it would take.
    most = limits.MAX_ROWS + 2
    for _, xml in parts:
        limits.check_rows(sum(1 for _ in islice(_FILLED_ROW.finditer(xml), most)), spare=1)
    limits.check_cells(sum(xml.count(b"</v>") + xml.count(b"</is>") for _, xml in parts))
    cells = _Cells(_number_formats(archive))
    archive.parse(archive.read("xl/sharedStrings.xml"), cells.start, cells.end, cells.text)
    sheets = []
    for name, xml in parts:
        cells.rows, cells.line = [], 0
        archive.parse(xml, cells.start, cells.end, cells.text)
        sheets.append(Sheet(name, cells.rows))
    return sheets


def _elements(archive: Archive, part: str) -> list[tuple[str, dict[str, str]]]:
    found: list[tuple[str, dict[str, str]]] = []
    archive.parse(archive.read(part), lambda tag, attributes: found.append((local(tag), attributes)))
    return found


def _visible_sheets(archive: Archive) -> list[tuple[str, str]]:
    paths = {
        attributes["Id"]: posixpath.normpath(posixpath.join("/xl", attributes["Target"])).lstrip("/")
        for tag, attributes in _elements(archive, "xl/_rels/workbook.xml.rels")
        if tag == "Relationship"
    }
    return [
        (attributes["name"], paths[value])
        for tag, attributes in _elements(archive, "xl/workbook.xml")
        if tag == "sheet" and attributes.get("state", "visible") == "visible"
        for key, value in attributes.items()
        if key.endswith(":id")
    ]


def _number_formats(archive: Archive) -> dict[str, str]:
    """Each cell style's number format, by the style's index."""
    codes = dict(_BUILT_IN_DATE_FORMATS)
    formats: dict[str, str] = {}
    in_cell_styles = False
    for tag, attributes in _elements(archive, "xl/styles.xml"):
        if tag == "numFmt" and not in_cell_styles:
            codes[attributes["numFmtId"]] = attributes.get("formatCode", "")[:100]
        elif tag in ("cellXfs", "cellStyleXfs"):
            in_cell_styles = tag == "cellXfs"
        elif tag == "xf" and in_cell_styles:
            formats[str(len(formats))] = codes.get(attributes.get("numFmtId", ""), "")
    return formats


def _shown_number(stored: str, number_format: str) -> str:
    try:
        number = float(stored)
    except ValueError:
        return stored
    code = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", number_format).partition(";")[0]
    if re.search("[dy]", code, re.IGNORECASE) and 0 < number < 100_000:
        return (date(1899, 12, 30) + timedelta(number)).isoformat()
    if not number.is_integer():
        return f"{number:.15g}"
    digits = stored if stored.isdigit() else str(int(number))
    if not re.fullmatch(r"[0\- ]*0[0\- ]*", code):
        return digits
    # A format such as 00000, 000-000 or "S"0000 is how a sheet shows an id's leading zeros.
    template = re.sub(r'\[[^\]]*\]|["\\]', "", number_format).partition(";")[0].split("0")
    digits = digits.zfill(len(template) - 1)
    extra = len(digits) - len(template) + 1
    return template[0] + digits[:extra] + "".join(map(str.__add__, digits[extra:], template[1:]))


class _Cells:
    """Parser callbacks for the shared strings, and then for each sheet."""

    def __init__(self, formats: dict[str, str]) -> None:
        self.formats = formats
        self.strings: list[str] = []
        self.rows: list[Row] = []
        self.line = self.column = self.count = 0
        self.cells: list[str] = []
        self.attributes: dict[str, str] = {}
        self.pieces: list[str] = []
        self.in_value = self.in_phonetics = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
        if tag == "c":
            self.attributes = attributes
            self.column += 1
            if reference := attributes.get("r"):
                self.column = 0
                for letter in reference.rstrip("0123456789")[:4].upper():
                    self.column = self.column * 26 + ord(letter) - ord("A") + 1
        elif tag in ("v", "t"):
            self.in_value = not self.in_phonetics
        elif tag == "row":
            self.line = int(attributes.get("r", self.line + 1))
            self.cells, self.column = [], 0
        elif tag == "rPh":
            self.in_phonetics = True

    def text(self, text: str) -> None:
        if self.in_value:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        tag = local(tag)
        self.in_value = False
        if tag == "c" and self.pieces and (value := self._value()):
            limits.check_columns(self.column)
            self.cells += [""] * (self.column - 1 - len(self.cells)) + [value]
        elif tag == "si":
            self.strings.append(self._take_text())
        elif tag == "row" and self.cells:
            self.rows.append(Row(self.line, self.cells))
            self.count += len(self.cells)
            limits.check_cells(self.count)
        elif tag == "rPh":
            self.in_phonetics = False

    def _take_text(self) -> str:
        text, self.pieces = "".join(self.pieces), []
        if "_x" in text:
            text = re.sub(r"_x([0-9A-F]{4})_", lambda escape: chr(int(escape[1], 16)), text)
        return plain(text).strip()

    def _value(self) -> str:
        match self.attributes.get("t", "n"):
            case "s":
                index, self.pieces = int("".join(self.pieces)), []
                return self.strings[index]
            case "b":
                # Excel turns the spelling words "true" and "false" into these.
                return "true" if self._take_text() == "1" else "false"
            case "n":
                return _shown_number(self._take_text(), self.formats.get(self.attributes.get("s", "0"), ""))
            case "e":
                self.pieces = []
                return ""
        return self._take_text()
