"""Reads a PDF that holds text."""

import re
import zlib
from collections import Counter
from contextlib import suppress
from statistics import median

from decks.reading import limits
from decks.reading.files.archives import password_protected
from decks.reading.files.child_process import run_in_child
from decks.reading.files.contents import Document
from decks.reading.files.pdf_layout import page_lines
from decks.reading.files.pdf_pages import Page, Pdf, Phrase, extract
from decks.reading.results import Unreadable
from decks.translation import gettext as _

_STREAM_START = re.compile(rb">>\s{0,4}stream\r?\n")
_PAGE = re.compile(rb"/Type ?/Page\b")
_PAGE_NUMBER = re.compile(r"\W*(?:page )?\d+(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)
# The share of a page's height, at the top and at the bottom, that may hold a header or a footer.
_MARGIN = 0.08
_USUAL_TYPE_SIZE = 11


def read_pdf(data: bytes) -> Document:
    # Counting is far quicker than opening. A file that was edited may store a page several times.
    limits.check_pages(len(_PAGE.findall(data)) // 5)
    _check_unpacked_size(data)
    pdf = run_in_child(extract, data, Pdf)
    if pdf.locked:
        raise password_protected()
    limits.check_pages(pdf.page_count)
    margins = _take_margins(pdf.pages)
    texts = ["\n".join(page_lines(page)) for page in pdf.pages]
    text = "\n".join(filter(None, texts))
    if not any(map(str.isalpha, text)):
        raise Unreadable(
            _("This PDF has no text in it: it is a scan or a picture. Type or paste the list instead.")
        )
    if text.count("\ufffd") > len(text) / 10:
        raise Unreadable(_("The text in this PDF cannot be copied out. Type or paste the list instead."))
    notes = [
        _("Page %(number)s is a scan or a picture, so it was not read.") % {"number": number}
        for number, (page, found) in enumerate(zip(pdf.pages, texts, strict=True), 1)
        if page.has_picture and not found
    ]
    if "\ufffd" in text:
        notes.append(_("Some letters in this PDF could not be read. Look for “�” and correct them."))
    return Document(text, notes, margins)


def _check_unpacked_size(data: bytes) -> None:
    """Refuses the usual kind of bomb at once. Pictures may be large, as they are never unpacked."""
    size, view = 0, memoryview(data)
    starts = [found.end() for found in _STREAM_START.finditer(data)]
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        if b"/Image" not in data[max(start - 1000, 0) : start].rpartition(b" obj")[2]:
            with suppress(zlib.error):
                size += len(zlib.decompressobj().decompress(view[start:end], limits.MAX_UNPACKED_BYTES + 1))
            limits.check_unpacked_bytes(size)


def _take_margins(pages: list[Page]) -> list[str]:
    """Takes out page numbers, and the headers and footers that pages repeat or are in small type."""

    def at_edge(page: Page, phrase: Phrase) -> bool:
        return not page.height * _MARGIN < (phrase.top + phrase.bottom) / 2 < page.height * (1 - _MARGIN)

    def place(phrase: Phrase) -> tuple[str, int]:
        return re.sub(r"(?i)page \d+", "", phrase.text), round(phrase.top)

    edges = [[phrase for phrase in page.phrases if at_edge(page, phrase)] for page in pages]
    repeats = Counter(key for phrases in edges for key in set(map(place, phrases)))
    heights = [phrase.height for page in pages for phrase in page.phrases if not at_edge(page, phrase)]
    usual_height = median(heights) if heights else _USUAL_TYPE_SIZE * any(page.tables for page in pages)
    taken: list[str] = []
    for number, (page, phrases) in enumerate(zip(pages, edges, strict=True)):
        for phrase in phrases:
            line = [other for other in phrases if abs(other.top - phrase.top) < 2]
            repeated = all(repeats[place(other)] > 1 or _PAGE_NUMBER.fullmatch(other.text) for other in line)
            # On the first page, what is repeated at the top may be the headings of the columns.
            headings = number == 0 and len(line) > 1 and phrase.top < page.height / 2
            small = all(other.height < 0.8 * usual_height for other in line)
            if small or (repeated and not headings):
                page.phrases.remove(phrase)
                taken.append(phrase.text)
    return [text for text in dict.fromkeys(taken) if not _PAGE_NUMBER.fullmatch(text)]
