"""Names the kinds of file that cannot be imported, and says what to do with each."""

import re
from collections.abc import Collection
from typing import NoReturn

from decks.reading.results import Unreadable
from decks.translation import gettext as _
from decks.translation import gettext_noop

PASTE_INSTEAD = gettext_noop("Copy the list from it and paste it instead, or save it as CSV or XLSX.")
SAVE_AS = gettext_noop("Open it and save it as XLSX or CSV.")
TYPE_INSTEAD = gettext_noop("Type or paste the list instead.")
UNPACK = gettext_noop("Unpack it and choose the file that holds the list.")

_OTHER_FORMATS = [
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM....\x00{4}",
        gettext_noop("an image"),
        TYPE_INSTEAD,
    ),
    (rb"RIFF....WEBP|\x00...ftyp(?:hei|mif|avif)", gettext_noop("an image"), TYPE_INSTEAD),
    (
        rb"ID3[\x02-\x04]|OggS\x00|RIFF....(?:WAVE|AVI )|\x00...ftyp",
        gettext_noop("a sound or video file"),
        TYPE_INSTEAD,
    ),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ", gettext_noop("a compressed archive"), UNPACK),
    (
        rb"SQLite format 3\x00",
        gettext_noop("a database"),
        gettext_noop("Export the list from its program as text or CSV."),
    ),
]
_OTHER_TEXT_FORMATS = [
    (r"\{\\rtf", gettext_noop("a rich text (RTF) document"), PASTE_INSTEAD),
    (
        r"<\?xml.*urn:schemas-microsoft-com:office:spreadsheet",
        gettext_noop("an Excel 2003 XML workbook"),
        SAVE_AS,
    ),
    (
        r"(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|meta|table)\b",
        gettext_noop("a web page (HTML)"),
        PASTE_INSTEAD,
    ),
    (r"<\?xml", gettext_noop("an XML file"), gettext_noop("Export the list again as CSV or XLSX.")),
    (
        r'\{.*"doc_id"\s*:',
        gettext_noop("a shortcut to a Google file"),
        gettext_noop("Open it and download it as CSV or XLSX."),
    ),
    (
        r'\[?\s*\{\s*"[^"\n]*"\s*:',
        gettext_noop("a JSON file"),
        gettext_noop("Export the list again as CSV or XLSX."),
    ),
]
# Older Office files share one container, whose directory names the streams inside.
_OFFICE_STREAMS = [
    (
        "EncryptedPackage",
        gettext_noop("a password-protected Office file"),
        gettext_noop("Save a copy with no password."),
    ),
    (
        "WordDocument",
        gettext_noop("an old Word document (DOC)"),
        gettext_noop("Open it and save it as DOCX or PDF, or copy the list from it and paste it."),
    ),
    ("PowerPoint Document", gettext_noop("a PowerPoint presentation"), PASTE_INSTEAD),
]
_OTHER_ARCHIVES = [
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


def refuse_other_binary(data: bytes) -> None:
    for pattern, name, fix in _OTHER_FORMATS:
        if re.match(pattern, data[:1024], re.DOTALL):
            _refuse(name, fix)


def refuse_other_text(text: str) -> None:
    for pattern, name, fix in _OTHER_TEXT_FORMATS:
        if re.match(pattern, text[:2000].lstrip("\ufeff \r\n"), re.DOTALL | re.IGNORECASE):
            _refuse(name, fix)


def refuse_other_office_file(data: bytes) -> None:
    for stream, name, fix in _OFFICE_STREAMS:
        if stream.encode("utf-16-le") in data:
            _refuse(name, fix)


def refuse_archive(part_names: Collection[str]) -> NoReturn:
    for part, name, fix in _OTHER_ARCHIVES:
        if any(found.lower().startswith(part) for found in part_names):
            _refuse(name, fix)
    _refuse(gettext_noop("a ZIP archive"), UNPACK)


def _refuse(name: str, fix: str) -> NoReturn:
    # Translators: the format is a phrase such as "an image", and the fix is a whole sentence.
    message = _("This is %(format)s, which cannot be imported. %(fix)s")
    raise Unreadable(message % {"format": _(name), "fix": _(fix)})
