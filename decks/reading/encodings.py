"""Lets the teacher choose the encoding of a file that is not Unicode, by how its own words would look."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from decks.reading.cells import plain
from decks.reading.results import Choice
from decks.translation import gettext as _

ENCODING = "encoding"
# Western Windows, old Macs, DOS, Central European, Turkish and Cyrillic Windows, and UTF-8 with stray bytes.
ENCODINGS = ("cp1252", "mac_roman", "cp850", "cp1250", "cp1254", "cp1251", "utf_8")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,30}")
_MOST_COMPARED = 300
_MOST_SHOWN = 3


@dataclass(frozen=True)
class LegacyText:
    data: bytes
    encoding: str

    def choices(self, on_screen: Iterable[str]) -> list[Choice]:
        """One for each encoding that reads the file differently.

        Samples come from what is `on_screen` anyway, because the rest of a roster may hold passwords.
        """
        words = self._words_in("\n".join(on_screen))
        if not words:
            return []
        samples = _telling_words(words)
        current = _look(samples, self.encoding)
        others: dict[str, str] = {}
        for encoding in ENCODINGS:
            look = _look(samples, encoding)
            if look != current and "\ufffd" not in look:
                others.setdefault(look, encoding)
        note = _("This file was not saved as UTF-8. If “%(sample)s” looks wrong, choose how it should look.")
        return [Choice(ENCODING, note % {"sample": current}, other, look) for look, other in others.items()]

    def _words_in(self, text: str) -> list[bytes]:
        """Those of the file's words that an encoding can change. Failing any, just its odd letters."""
        odd = [word for word in dict.fromkeys(_WORD.findall(self.data)) if not word.isascii()]
        shown = [word for word in odd[:_MOST_COMPARED] if self._is_in(word, text)]
        return shown or [bytes([byte]) for byte in sorted(set(b"".join(odd))) if byte > 127]

    def _is_in(self, word: bytes, text: str) -> bool:
        read = plain(word.decode(self.encoding, "replace")).strip()
        return read in text and re.search(rf"(?<!\w){re.escape(read)}(?!\w)", text) is not None


def _look(words: Sequence[bytes], encoding: str) -> str:
    return ", ".join(word.decode(encoding, "replace") for word in words)


def _telling_words(words: Sequence[bytes]) -> list[bytes]:
    """As few as will tell the encodings apart: José is the same in Western and Central European Windows."""

    def looks(some: Sequence[bytes]) -> int:
        return len({_look(some, encoding) for encoding in ENCODINGS})

    chosen: list[bytes] = []
    while len(chosen) < _MOST_SHOWN and looks(chosen) < looks(words):
        chosen.append(max(words, key=lambda word: looks([*chosen, word])))
    return chosen
