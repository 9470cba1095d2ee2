"""Tells a workbook from the other files that are zip archives, and reads its sheets."""

import struct
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from decks.reading.archives import Archive
from decks.reading.decoding import PASTE_INSTEAD, SAVE_AS, UNPACK, wrong_format
from decks.reading.ods import read_ods
from decks.reading.results import Unreadable
from decks.reading.rows import Sheet
from decks.reading.xlsx import read_xlsx
from decks.translation import gettext as _
from decks.translation import gettext_noop

_OTHER_ARCHIVES = [
    ("word/", gettext_noop("a Word document (DOCX)"), PASTE_INSTEAD),
    ("ppt/", gettext_noop("a PowerPoint presentation"), PASTE_INSTEAD),
    ("xl/workbook.bin", gettext_noop("an Excel binary workbook (XLSB)"), SAVE_AS),
    (
        "index/document.iwa",
        gettext_noop("an Apple Numbers, Pages or Keynote file"),
        gettext_noop("Export it as Excel, CSV or text."),
    ),
    (
        "collection.anki",
        gettext_noop("an Anki package"),
        gettext_noop("In Anki, export it as “Notes in Plain Text”."),
    ),
    ("content.xml", gettext_noop("an OpenDocument text or presentation (ODT, ODP)"), PASTE_INSTEAD),
    ("users.csv", gettext_noop("a ZIP archive"), gettext_noop("Unpack it and choose users.csv.")),
]
# What zipfile, zlib, expat and our own look-ups raise on a file that is cut short or corrupt.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    ExpatError,
    EOFError,
    LookupError,
    NotImplementedError,
    OverflowError,
    ValueError,
)


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        archive = Archive(data)
        if "xl/workbook.xml" in archive.names:
            return read_xlsx(archive)
        if b"opendocument.spreadsheet" in archive.read("mimetype"):
            return read_ods(archive)
    except _DAMAGE as error:
        raise Unreadable(
            _("This workbook or ZIP archive is damaged or incomplete. Download or save it again.")
        ) from error
    for part, name, fix in _OTHER_ARCHIVES:
        if any(found.startswith(part) for found in archive.names):
            raise wrong_format(name, fix)
    raise wrong_format(gettext_noop("a ZIP archive"), UNPACK)
