"""The word data in `decks/data`, kept as text: a tenth of the memory that a dict would take."""

import gzip
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
_BLOCK_SIZE = 600


class WordTable:
    """Sorted lines of `word<tab>value`, cut into blocks. A look-up bisects to a block and searches it."""

    def __init__(self, text: str) -> None:
        text = "\n" + text
        self._blocks: list[str] = []
        start = 0
        while start < len(text) - 1:
            end = text.find("\n", start + _BLOCK_SIZE)
            end = len(text) - 1 if end < 0 else end
            self._blocks.append(text[start : end + 1])
            start = end
        self._first_words = [block[1 : block.index("\t")] for block in self._blocks]

    def get(self, word: str) -> str | None:
        block = self._blocks[bisect_right(self._first_words, word) - 1]
        found = block.find(f"\n{word}\t")
        if found < 0 or "\t" in word:
            return None
        start = found + len(word) + 2
        return block[start : block.index("\n", start)]

    def rows(self) -> Iterator[tuple[str, str]]:
        for block in self._blocks:
            for line in block[1:-1].split("\n"):
                word, _, value = line.partition("\t")
                yield word, value


@cache
def table(name: str) -> WordTable:
    return WordTable(gzip.decompress((DATA / f"{name}.tsv.gz").read_bytes()).decode())
