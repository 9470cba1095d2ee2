"""Opens the zip archive that an XLSX or ODS workbook is, within the limits."""

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from decks.reading import limits
from decks.reading.results import Unreadable
from decks.translation import gettext as _

# Counted before parsing, which is the slow part. A filled cell takes about four.
_MAX_TAGS = 5 * limits.MAX_CELLS
_MAX_PARTS = 2_000


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MAX_PARTS:
            raise Unreadable(_("This archive holds too many files. Save the list alone as CSV or XLSX."))
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {info.filename.replace("\\", "/").lower(): info for info in self._zip.infolist()}
        self._tags = 0
        self._unpacked = 0
        self.names = list(self._parts)
        self._check_size(sum(info.file_size for info in self._zip.infolist()))

    def read(self, name: str) -> bytes:
        """A part's bytes, or none if it is missing."""
        if (info := self._parts.get(name.lower())) is None:
            return b""
        if info.flag_bits & 1:
            raise Unreadable(_("This file is password-protected. Save a copy with no password."))
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Workbooks use no other compression, and others unpack without bound.")
        self._unpacked += info.file_size
        self._check_size(self._unpacked)
        with self._zip.open(info) as part:
            # Asking for the declared size keeps a part that lies about it from filling the memory.
            return part.read(info.file_size)

    def parse(
        self,
        xml: bytes,
        start: Callable[[str, dict[str, str]], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        self._tags += xml.count(b"<")
        limits.check_cells(self._tags * limits.MAX_CELLS // _MAX_TAGS)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = text
        if xml:
            parser.Parse(xml, True)

    @staticmethod
    def _check_size(size: int) -> None:
        if size > limits.MAX_UNPACKED_BYTES:
            raise Unreadable(
                _(
                    "This file is too large: the limit is %(limit)s MB unpacked. "
                    "Copy the list into a new workbook, or save it as CSV."
                )
                % {"limit": limits.MAX_UNPACKED_BYTES // limits.MEGABYTE}
            )


def _refuse_doctype(*_declaration: object) -> None:
    raise ValueError("Workbooks declare no entities, and entities expand without bound.")


def local(tag: str) -> str:
    return tag.rpartition(":")[2]
