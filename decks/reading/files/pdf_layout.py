"""Puts the phrases on a PDF's page into lines of text, with tabs between the columns.

Columns with no ruling are either a table, which is read across, or one list that flows from the foot of
a column to the head of the next, which is read down. The order of drawing tells them apart.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean

from decks.reading.files.pdf_pages import Page, Phrase, RuledTable
from decks.reading.files.table_text import row_lines

Line = list[Phrase]
# The left and right edges of a column.
Span = tuple[float, float]

_LINES_BETWEEN_BLOCKS = 4
_WORD_AND_MEANING = re.compile(r"(?:\S+ ){0,3}?\S+(?: [-–—=]|:) \S")


@dataclass
class _Block:
    """Lines that share the same columns."""

    lines: list[Line] = field(default_factory=list)
    columns: list[Span] = field(default_factory=list)

    def add(self, line: Line) -> None:
        self.lines.append(line)
        spans = sorted([*self.columns, *((phrase.left, phrase.right) for phrase in line)])
        self.columns = spans[:1]
        for left, right in spans[1:]:
            if left <= self.columns[-1][1]:
                self.columns[-1] = (self.columns[-1][0], max(right, self.columns[-1][1]))
            else:
                self.columns.append((left, right))

    def fits(self, line: Line) -> bool:
        """Whether the line keeps to these columns: it bridges no two, and splits none."""
        if line[0].top - self.lines[-1][0].bottom > _LINES_BETWEEN_BLOCKS * line[0].height:
            return False
        places = [self.columns_under(phrase) for phrase in line]
        used = [at for under in places for at in under]
        return (
            len(self.columns) > 1 and all(len(under) < 2 for under in places) and len(set(used)) == len(used)
        )

    def columns_under(self, phrase: Phrase) -> list[int]:
        return [
            at for at, span in enumerate(self.columns) if phrase.left <= span[1] and span[0] <= phrase.right
        ]

    def column_of(self, phrase: Phrase) -> int:
        return self.columns_under(phrase)[0]


def page_lines(page: Page) -> Iterator[str]:
    lines = _unwrapped(_lines(page.phrases))
    for table in sorted(page.tables, key=lambda table: table.top):
        yield from _text([line for line in lines if line[0].top < table.top])
        yield from _table_text(table)
        lines = [line for line in lines if line[0].top >= table.top]
    yield from _text(lines)


def _table_text(table: RuledTable) -> Iterator[str]:
    for row in table.rows:
        yield from row_lines(row)


def _lines(phrases: list[Phrase]) -> list[Line]:
    lines: list[Line] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.bottom):
        if lines and phrase.bottom - lines[-1][0].bottom < phrase.height / 3:
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Joins a meaning that ran out of room to its last words, which would be taken for words to spell."""
    rights = sorted(line[-1].right for line in lines)[-2:]
    # One long line shows nothing of where the margin is.
    if len(rights) < 2 or rights[0] < 0.85 * rights[1]:
        return lines
    joined = lines[:1]
    for (*_others, above), (phrase, *rest) in pairwise(lines):
        entry = joined[-1][-1]
        ran_out = above.right + phrase.width_to_wrap > rights[1] and phrase.top - above.bottom < above.height
        unfinished = (
            len(entry.text.split()) > 6
            and _WORD_AND_MEANING.match(entry.text)
            and above.text[-1] not in ".!?"
        )
        if (
            ran_out
            and unfinished
            and not rest
            and phrase.text[0].islower()
            and not _WORD_AND_MEANING.match(phrase.text)
        ):
            entry.text += f" {phrase.text}"
        else:
            joined.append([phrase, *rest])
    return joined


def _text(lines: list[Line]) -> Iterator[str]:
    blocks: list[_Block] = []
    for line in lines:
        if not blocks or not blocks[-1].fits(line):
            blocks.append(_Block())
        blocks[-1].add(line)
    for block in blocks:
        if _flows_down(block):
            in_order = sorted((phrase for line in block.lines for phrase in line), key=lambda own: own.order)
            yield from (phrase.text for phrase in in_order)
        else:
            yield from _rows(block)


def _flows_down(block: _Block) -> bool:
    phrases = sorted((phrase for line in block.lines for phrase in line), key=lambda phrase: phrase.order)
    turns = sum(block.column_of(one) != block.column_of(after) for one, after in pairwise(phrases))
    if len(block.columns) < 2 or turns >= sum(len(line) - 1 for line in block.lines):
        return False
    # Some programs draw a table one column at a time, but then its columns hold different things.
    columns = [
        [own.text for own in phrases if block.column_of(own) == at] for at in range(len(block.columns))
    ]
    lengths = [mean(sum(word[0].isalpha() for word in text.split()) for text in texts) for texts in columns]
    is_full = all(len(line) == len(block.columns) for line in block.lines)
    return not (is_full and max(lengths) > 2 * min(lengths))


def _rows(block: _Block) -> Iterator[str]:
    rows: list[list[str]] = []
    for line in block.lines:
        cells = [""] * len(block.columns)
        for phrase in line:
            at = block.column_of(phrase)
            cells[at] = f"{cells[at]} {phrase.text}".strip()
        if rows and _continues(rows[-1], cells):
            rows[-1] = [f"{above} {below}".strip() for above, below in zip(rows[-1], cells, strict=True)]
        else:
            rows.append(cells)
    return ("\t".join(row).rstrip("\t") for row in rows)


def _continues(above: list[str], cells: list[str]) -> bool:
    """Whether a line holds only the wrapped ends of long cells."""
    return not cells[0] and all(len(above[at].split()) > 3 for at, cell in enumerate(cells) if cell)
