"""Makes sure that every word of a file is on a card or in the list of what was left out.

It compares the result with the file itself, so it holds whatever the rest of the reader does.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from decks.cards import Card
from decks.identity import associations, words_to_spell
from decks.reading.cells import plain
from decks.reading.findings import Findings
from decks.reading.results import Skipped
from decks.translation import gettext as _

_WORD = re.compile(r"[^\W\d_]+")
# The letters that number a list, and the "o" that Word uses as a bullet.
_LETTERED_MARKER = re.compile(
    r"(?:^|(?<=\t))[ -]*+(?:\(?(?:[A-Za-z]|[ivx]+)[.)](?=\s)|o\t|\[x\])", re.MULTILINE
)


def unaccounted(source: Sequence[tuple[int, str]], findings: Findings) -> list[Skipped]:
    """The words of each numbered line of the file that are nowhere else."""
    source = [(line, _LETTERED_MARKER.sub("", plain(text))) for line, text in source]
    placed = [(one.line, text_of(one.card)) for one in findings.found]
    placed += [(row.line, row.text) for row in findings.skipped]
    missing = _count(text for _line, text in source)
    missing -= _count([*(text for _line, text in placed), *findings.settings])
    if not missing:
        return []
    by_line: dict[int, list[str]] = {}
    for line, text in placed:
        by_line.setdefault(line, []).append(text)
    reason = _("This is not used on any card.")
    lost = ((line, list(_lost(text, by_line.get(line, []), missing))) for line, text in source)
    return [Skipped(line, " ".join(pieces), reason) for line, pieces in lost if pieces]


def text_of(card: Card) -> str:
    if words := words_to_spell(card):
        return "\n".join(f"{one.word}\n{one.meaning}\n{one.sentence}\n{one.say_as}" for one in words)
    return "\n".join([getattr(card, "word", ""), *associations(card)])


def _count(texts: Iterable[str]) -> Counter[str]:
    return Counter(_WORD.findall("\n".join(texts).casefold()))


def _lost(text: str, placed: list[str], missing: Counter[str]) -> Iterator[str]:
    """The pieces of a line, as they were typed, that hold a word which is still missing."""
    here = _count(placed)
    for piece in re.findall(r"[^\s,;|]+", text):
        is_lost = False
        for word in _WORD.findall(piece.casefold()):
            if here[word] > 0:
                here[word] -= 1
            elif missing[word] > 0 and not _is_joined_on(word, piece, here):
                missing[word] -= 1
                is_lost = True
        if is_lost:
            yield piece


def _is_joined_on(part: str, piece: str, words: Iterable[str]) -> bool:
    """The "ly" of "usual(ly)" is on the card "usually", and the "bit" of "rab·bit" on "rabbit"."""
    return re.search(r"[()·•‧/]", piece) is not None and any(part in word and part != word for word in words)
