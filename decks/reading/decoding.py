"""Turns a file's bytes into text, or says what kind of file it is instead."""

import codecs
import re
import unicodedata

from decks.reading.results import Unreadable
from decks.translation import gettext as _
from decks.translation import gettext_noop

PASTE_INSTEAD = gettext_noop("Copy the list from it and paste it instead, or save it as CSV or XLSX.")
SAVE_AS = gettext_noop("Open it and save it as XLSX or CSV.")
TYPE_INSTEAD = gettext_noop("Type or paste the list instead.")
UNPACK = gettext_noop("Unpack it and choose the file that holds the list.")

_OTHER_FORMATS = [
    (rb"\s*%PDF-", gettext_noop("a PDF"), PASTE_INSTEAD),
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
    ("WordDocument", gettext_noop("a Word document (DOC)"), PASTE_INSTEAD),
    ("PowerPoint Document", gettext_noop("a PowerPoint presentation"), PASTE_INSTEAD),
]
_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_WESTERN = ("cp1252", "mac_roman", "cp850")
_CENTRAL = ("cp1250", "cp1254", "cp1257")
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950"]
_USUAL_MARKS = set("‘’“”–—…•·£€°\u00a0")
_USUAL_LETTERS = set("àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœšžðþąćčďęěłńřśťůźżőűğışţăāēīūėįųģķļņ")
_SAMPLE_BYTES = 20_000


def wrong_format(name: str, fix: str) -> Unreadable:
    # Translators: the format is a phrase such as "a PDF", and the fix is a whole sentence.
    message = _("This is %(format)s, which cannot be imported. %(fix)s")
    return Unreadable(message % {"format": _(name), "fix": _(fix)})


def decode(data: bytes) -> tuple[str, list[str]]:
    """The file's text, and a note if its encoding had to be guessed."""
    _refuse_other_formats(data)
    encoding = _unicode_encoding(data)
    guessed = encoding is None
    text = data.decode(encoding or _legacy_encoding(data), errors="replace")
    sample = text[:_SAMPLE_BYTES].rstrip("\x00\x1a")
    if len(re.findall(r"[\x01-\x08\x0e-\x1a\ufffd]", sample)) > max(len(sample) // 50, 1):
        raise Unreadable(_("This file is not text or a spreadsheet. Save the list as CSV, XLSX or ODS."))
    for pattern, name, fix in _OTHER_TEXT_FORMATS:
        if re.match(pattern, sample[:2000].lstrip("\ufeff \r\n"), re.DOTALL | re.IGNORECASE):
            raise wrong_format(name, fix)
    if guessed or "\ufffd" in text:
        return text, [_("This file was not saved as UTF-8, so check that accented letters look right.")]
    return text, []


def _refuse_other_formats(data: bytes) -> None:
    for pattern, name, fix in _OTHER_FORMATS:
        if re.match(pattern, data[:1024], re.DOTALL):
            raise wrong_format(name, fix)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        for stream, name, fix in _OFFICE_STREAMS:
            if stream.encode("utf-16-le") in data:
                raise wrong_format(name, fix)
        raise wrong_format(gettext_noop("an old Excel workbook (XLS)"), SAVE_AS)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:2000].rstrip(b"\x00")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    text = data.decode("utf-8", errors="ignore")
    lost = len(data) - len(text.encode())
    well_formed = len(text) - len(text.encode("ascii", errors="ignore"))
    # A stray byte in a UTF-8 file must not garble every other accent.
    return "utf-8-sig" if not lost or well_formed > 2 * lost or data.startswith(codecs.BOM_UTF8) else None


def _legacy_encoding(data: bytes) -> str:
    """Statistical detectors guess wildly on a few accents in a short list, so they get only other scripts."""
    words = re.findall(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+", data[: 10 * _SAMPLE_BYTES])
    sample = b" ".join(words)[:_SAMPLE_BYTES]
    if sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample))) > len(sample) / 3:
        from charset_normalizer import from_bytes

        if match := from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best():
            return match.encoding
    return min(_WESTERN + _CENTRAL, key=lambda encoding: _oddness(sample.decode(encoding, "replace")))


def _oddness(text: str) -> int:
    """Counts the characters that nobody would have typed where they stand."""
    odd = 0
    for before, char, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if char.isascii():
            continue
        if unicodedata.category(char) in ("Ll", "Lu"):
            odd += char.lower() not in _USUAL_LETTERS and char != "İ"
            odd += char.isupper() and (before.islower() or not (before.isalpha() or after.isalpha()))
            odd += char.islower() and after.isupper()
        else:
            inside_word = before.isalpha() and after.isalpha()
            odd += char not in _USUAL_MARKS or (inside_word and char not in "’\u00a0")
            odd += char in "‘“•£" and before.isalpha()
    return odd
