"""Opens the zip archive that an XLSX, ODS or DOCX file is, and checks it before a library sees it."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from xml.parsers import expat

from decks.reading import limits
from decks.reading.results import Unreadable
from decks.translation import gettext as _

_MAX_PARTS = 2_000


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MAX_PARTS:
            raise Unreadable(_("This archive holds too many files. Save the list alone as CSV or XLSX."))
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {info.filename.replace("\\", "/"): info for info in self._zip.infolist()}
        self.names = list(self._parts)
        limits.check_unpacked_bytes(sum(info.file_size for info in self._zip.infolist()))

    def read(self, name: str) -> bytes:
        """A part's bytes. A part that is missing, or that could declare entities, is empty."""
        if (info := self._parts.get(name)) is None:
            return b""
        if info.flag_bits & 1:
            raise password_protected()
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(
                "Office files use no other compression, and others unpack without bound."
            )
        with self._zip.open(info) as part:
            # Asking for the declared size keeps a part that lies about it from filling the memory.
            content = part.read(info.file_size)
        return b"" if _has_doctype(content) else content

    def read_all(self) -> dict[str, bytes]:
        return {name: self.read(name) for name in self.names}


def repack(parts: Mapping[str, bytes]) -> io.BytesIO:
    """A new archive of checked parts, for a library to open."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    file.seek(0)
    return file


def password_protected() -> Unreadable:
    return Unreadable(_("This file is password-protected. Save a copy with no password."))


def _has_doctype(content: bytes) -> bool:
    """Entities expand without bound, and only a doctype can declare them. It comes before the first tag."""

    def stop(answer: bool) -> None:
        raise StopIteration(answer)

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = lambda *_declaration: stop(True)
    parser.StartElementHandler = lambda *_element: stop(False)
    try:
        with suppress(expat.ExpatError):
            parser.Parse(content, True)
    except StopIteration as stopped:
        return bool(stopped.value)
    return False
