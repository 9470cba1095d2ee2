"""Turns a text file's bytes into text."""

import re

from decks.reading.files.contents import Document
from decks.reading.results import Unreadable
from decks.translation import gettext as _

_CERTAIN = ["ascii", "utf_8", "utf_16", "utf_32"]
# A few names cannot tell more code pages apart: with cp1250 or cp1251, Søren is read as Sřren or Sшren.
_GUESSED = ["cp1252", "mac_roman", "utf_16_le", "utf_16_be"]
_SAMPLE_LENGTH = 20_000


def decode(data: bytes) -> Document:
    from charset_normalizer import from_bytes

    match = from_bytes(
        data,
        cp_isolation=_CERTAIN + _GUESSED,
        # A list is not prose: neither its punctuation nor its letter frequencies may rule an encoding out.
        threshold=10,
        language_threshold=1.1,
        preemptive_behaviour=False,
    ).best()
    if match is None or _is_binary(str(match)):
        raise Unreadable(_("This file is not text or a spreadsheet. Save the list as CSV, XLSX or ODS."))
    if match.encoding in _CERTAIN:
        return Document(str(match))
    return Document(
        str(match), [_("This file was not saved as UTF-8, so check that accented letters look right.")]
    )


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE_LENGTH].rstrip("\x00\x1a")
    return len(re.findall(r"[\x01-\x08\x0e-\x1a\ufffd]", sample)) > max(len(sample) // 50, 1)
