"""Takes the text and the ruled tables from a PDF's pages, with pdfplumber."""

import io
import re
from collections import Counter
from itertools import pairwise
from typing import Any

from msgspec import Struct

from decks.reading import limits
from decks.reading.cells import without_bullet

# A gap wider than this share of the type size is a tab. A typewriter's space is 0.6.
_TAB_GAP = 0.75
# Finding tables takes time by the square of their lines, and more than this many are a drawing.
_MOST_TABLE_EDGES = 6_000


class Phrase(Struct):
    """Words that run on along a line."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    # Its place in the order of drawing, which is the order in which it was written.
    order: int

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def width_to_wrap(self) -> float:
        """About how much room its first word would have needed at the end of the line above."""
        return (self.right - self.left) / len(self.text) * (len(self.text.split()[0]) + 3)


class RuledTable(Struct):
    top: float
    # Each cell is its lines.
    rows: list[list[list[str]]]


class Page(Struct):
    height: float
    phrases: list[Phrase]
    tables: list[RuledTable]
    has_picture: bool


class Pdf(Struct):
    page_count: int = 0
    pages: list[Page] = []
    locked: bool = False


def extract(data: bytes) -> Pdf:
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError
    from pdfplumber.utils.exceptions import PdfminerException

    try:
        pages = pdfplumber.open(io.BytesIO(data)).pages
    except PdfminerException as error:
        if isinstance(error.__context__, PDFEncryptionError):
            return Pdf(locked=True)
        raise
    if not pages:
        raise ValueError("A whole PDF has at least one page.")
    return Pdf(len(pages), [] if len(pages) > limits.MAX_PAGES else list(map(_read_page, pages)))


def _read_page(page: Any) -> Page:
    words = _words(page)
    tables = []
    for table in page.find_tables() if len(page.edges) <= _MOST_TABLE_EDGES else []:
        # A frame round the page or a box round a title is no table.
        if len(table.rows) > 1 and len(table.columns) > 1:
            rows = [_row(row, [word for word in words if _is_in(word, row.bbox)]) for row in table.rows]
            words = [word for word in words if not word.get("in_table")]
            tables.append(RuledTable(table.bbox[1], rows))
    found = Page(page.height, _phrases(words), tables, bool(page.images or page.curves))
    page.close()
    return found


def _words(page: Any) -> list[dict[str, Any]]:
    """The words in the order of drawing. Bold type is sometimes made by drawing a word twice."""
    words: dict[tuple[str, int, int], dict[str, Any]] = {}
    for word in page.extract_words(use_text_flow=True, x_tolerance_ratio=0.15):
        # "(cid:127)" stands for a sign that the font doesn't name. Alone, it is a bullet.
        word["text"] = re.sub(r"\(cid:\d+\)", "\ufffd", re.sub(r"^\(cid:\d+\)$", "•", word["text"]))
        x, y = round(word["x0"]), round(word["top"])
        if not any((word["text"], x + dx, y + dy) in words for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            words[word["text"], x, y] = word
    _mark_joins(list(words.values()), page.chars)
    return list(words.values())


def _mark_joins(words: list[dict[str, Any]], characters: list[dict[str, Any]]) -> None:
    """Marks what a narrow gap with no space typed in it means: spaced-out letters, or a column's edge."""
    after_space = {
        (round(after["x0"]), round(after["top"]))
        for one, after in pairwise(characters)
        if one["text"].isspace()
    }
    unspaced = [
        (before, word)
        for before, word in pairwise(words)
        if abs(before["bottom"] - word["bottom"]) < 2
        and (round(word["x0"]), round(word["top"])) not in after_space
    ]
    starts = Counter(round(word["x0"]) for _before, word in unspaced)
    for before, word in unspaced:
        word["ends_letter_gap"] = len(before["text"]) == len(word["text"]) == 1 and word["text"].isalpha()
        # Some programs type no spaces at all, and then words may line up by chance.
        lined_up = starts[round(word["x0"])] > max(2, len(unspaced) / 20)
        word["starts_column"] = lined_up and not word["ends_letter_gap"]


def _is_in(word: dict[str, Any], box: tuple[float, float, float, float]) -> bool:
    left, top, right, bottom = box
    return bool(left <= word["x0"] + 1 < right and top <= (word["top"] + word["bottom"]) / 2 < bottom)


def _row(row: Any, words: list[dict[str, Any]]) -> list[list[str]]:
    cells = []
    for box in row.cells:
        inside = [word for word in words if box and not word.get("in_table") and _is_in(word, box)]
        for word in inside:
            word["in_table"] = True
        cells.append(_cell_lines(_phrases(inside), box[2] - box[0]) if inside else [])
    return cells


def _cell_lines(phrases: list[Phrase], width: float) -> list[str]:
    """A line goes on from the one above if its first word could not have fitted there."""
    lines = [phrases[0].text]
    for above, phrase in pairwise(phrases):
        needed = above.right - above.left + phrase.width_to_wrap
        listed = len(phrases) > 2 and all(len(other.text.split()) == 1 for other in phrases)
        if phrase.top - above.top < 2 or (needed > width and not listed):
            lines[-1] += ("" if re.search(r"\w-$", lines[-1]) else " ") + phrase.text
        else:
            lines.append(phrase.text)
    return lines


def _phrases(words: list[dict[str, Any]]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for word in words:
        size = word["bottom"] - word["top"]
        last = phrases[-1] if phrases else None
        if last and abs(last.bottom - word["bottom"]) < size / 2 and word["x0"] > last.right - size:
            gap = word["x0"] - last.right
            after_bullet = gap < 3 * size and without_bullet(f"{last.text} x") == "x"
            if after_bullet or (gap < _TAB_GAP * size and not word.get("starts_column")):
                space = "" if word.get("ends_letter_gap") and not after_bullet else " "
                last.text, last.right = last.text + space + word["text"], word["x1"]
                continue
        phrases.append(
            Phrase(word["text"], word["x0"], word["x1"], word["top"], word["bottom"], len(phrases))
        )
    return phrases
