"""Turns a text file's bytes into text."""

import re

from decks.reading.encodings import ENCODINGS, LegacyText
from decks.reading.files.contents import Document
from decks.reading.results import Unreadable
from decks.translation import gettext as _

_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_32", *_UNMARKED_UTF_16]
# A few names cannot tell more code pages apart: with cp1250 or cp1251, Søren is read as Sřren or Sшren.
_GUESSED = ["cp1252", "mac_roman"]
_SAMPLE_LENGTH = 20_000


def decode(data: bytes, chosen: str = "") -> Document:
    """`chosen` is the teacher's choice from ENCODINGS. It counts only if the file is not Unicode."""
    from charset_normalizer import from_bytes

    matches = from_bytes(
        data,
        cp_isolation=_UNICODE + _GUESSED,
        # A list is not prose: neither its punctuation nor its letter frequencies may rule an encoding out.
        threshold=10,
        language_threshold=1.1,
        preemptive_behaviour=False,
    )
    match = next((match for match in matches if _could_be_a_list(str(match), match.encoding)), None)
    if match is None:
        raise Unreadable(_("This file is not text or a spreadsheet. Save the list as CSV, XLSX or ODS."))
    if match.encoding in _UNICODE:
        return Document(str(match))
    encoding = chosen if chosen in ENCODINGS else match.encoding
    return Document(data.decode(encoding, "replace"), legacy=LegacyText(data, encoding))


def _could_be_a_list(text: str, encoding: str) -> bool:
    sample = text[:_SAMPLE_LENGTH].rstrip("\x00\x1a")
    if encoding in _UNMARKED_UTF_16 and sum(map(str.isascii, sample)) <= len(sample) / 2:
        # Almost any two bytes are a character in UTF-16, and most of those are Chinese.
        return False
    return len(re.findall(r"[\x01-\x08\x0e-\x1a\ufffd]", sample)) <= max(len(sample) // 50, 1)
