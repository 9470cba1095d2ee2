"""Turns a file's bytes into text or sheets. A file is recognised by its content, never by its name.

Each format's library is imported only when a file needs it, which keeps start-up quick.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from decks.reading.files import other_formats
from decks.reading.files.archives import Archive
from decks.reading.files.contents import Document, Workbook
from decks.reading.files.decoding import decode
from decks.reading.files.docx import read_docx
from decks.reading.files.ods import read_ods
from decks.reading.files.pdf import read_pdf
from decks.reading.files.xls import read_xls
from decks.reading.files.xlsx import read_xlsx
from decks.reading.results import Unreadable
from decks.translation import gettext as _

__all__ = ["FILE_TYPES", "Document", "Workbook", "read_file"]

# What a file chooser offers.
FILE_TYPES = ".csv,.tsv,.txt,.md,.xlsx,.xls,.ods,.docx,.pdf,text/plain,text/csv"


def read_file(data: bytes, encoding: str = "") -> Document | Workbook:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_archive(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        other_formats.refuse_other_office_file(data)
        with _refusing_damage(_("old Excel workbook (XLS)")):
            return read_xls(data)
    if re.match(rb"(?:\xef\xbb\xbf)?\s*%PDF-", data[:1024]):
        with _refusing_damage(_("PDF")):
            return read_pdf(data)
    other_formats.refuse_other_binary(data)
    document = decode(data, encoding)
    other_formats.refuse_other_text(document.text)
    return document


def _read_archive(data: bytes) -> Document | Workbook:
    with _refusing_damage(_("workbook, document or ZIP archive")):
        archive = Archive(data)
    with _refusing_damage(_("workbook")):
        if "xl/workbook.xml" in archive.names:
            return read_xlsx(archive)
        if b"opendocument.spreadsheet" in archive.read("mimetype"):
            return read_ods(archive)
    if not any(name.startswith("word/") for name in archive.names):
        other_formats.refuse_archive(archive.names)
    with _refusing_damage(_("Word document (DOCX)")):
        return read_docx(archive)


@contextmanager
def _refusing_damage(format_name: str) -> Iterator[None]:
    """The libraries promise no particular exception for a file that is cut short or corrupt."""
    try:
        yield
    except (Unreadable, ImportError):
        raise
    except Exception as error:
        message = _("This %(format)s is damaged or incomplete. Download or save it again.")
        raise Unreadable(message % {"format": format_name}) from error
