"""A list as it would be saved: what was read, with the teacher's fixes, beside what the deck already has."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.library.import_fixes import Fixes, key_of
from decks.cards import Accent, Card, HomophoneSet
from decks.doubts import doubts
from decks.identity import associations, card_name, words_to_spell
from decks.merging import Change, Merge, changes
from decks.reading import Reading, Skipped
from decks.starter import complete
from decks.unknown_words import UnknownWord, unknown_words

# Finding a correction takes a few milliseconds, and a list with this many typos is not in English.
MOST_TYPOS = 100
# Each tap redraws the page, so a long list is shown in full only when the teacher asks.
ROWS_AT_FIRST = 300
PARTS = {
    "word": gettext_lazy("Spelling"),
    "meaning": gettext_lazy("Meaning"),
    "sentence": gettext_lazy("Sentence"),
    "say_as": gettext_lazy("Say it as"),
    "sound": gettext_lazy("They sound alike"),
    "answers": gettext_lazy("Answers"),
    "links": gettext_lazy("Links"),
}
SOUNDS = {
    "same": gettext_lazy("US and UK"),
    "us": gettext_lazy("US only"),
    "uk": gettext_lazy("UK only"),
    "near": gettext_lazy("nearly"),
}


@dataclass
class CardRow:
    key: str
    card: Card
    dropped: bool = False
    # The rest is for the page, and is filled in by `describe`.
    name: str = ""
    sound: str = ""
    # Each line of clues, as pieces of text and whether the dictionary lent them.
    clues: list[list[tuple[str, bool]]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    unknown: list[UnknownWord] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)

    @property
    def has_lent_clues(self) -> bool:
        return any(is_lent for line in self.clues for _text, is_lent in line)


@dataclass
class LeftOutRow:
    key: str
    skipped: Skipped
    # The cards that the teacher has made of it.
    rows: list[CardRow]


@dataclass
class Part:
    """A group of the list, or the whole of a list that has none."""

    name: str
    rows: list[CardRow]
    chosen: bool = True
    line: int = 0

    @property
    def cards(self) -> list[Card]:
        return [row.card for row in self.rows if not row.dropped]


class Draft:
    def __init__(self, reading: Reading[Card], fixes: Fixes[Card], unchosen: Collection[str] = ()) -> None:
        self.reading, self.fixes = reading, fixes
        self.rows: dict[str, CardRow] = {}
        read = {card: self._row(key_of(card), card) for card in reading.items}
        self.groups = [
            Part(group.name, [read[card] for card in group.items], group.name not in unchosen, group.line)
            for group in reading.groups
        ]
        self._whole = Part("", list(read.values()))
        self._as_read = {row.key: card for card, row in read.items()}
        self.left_out = list(self._left_out())

    @property
    def parts(self) -> list[Part]:
        return [group for group in self.groups if group.chosen] if self.groups else [self._whole]

    @property
    def kept(self) -> list[CardRow]:
        """In the list's order, which is across the columns of a table."""
        chosen = {row.key for part in self.parts for row in part.rows}
        return [row for row in self.rows.values() if row.key in chosen and not row.dropped]

    @property
    def cards(self) -> list[Card]:
        return [row.card for row in self.kept]

    @property
    def guessed_sounds(self) -> set[Card]:
        """The sets whose accent neither the file nor the teacher has stated."""
        if any(column.role == "sound" for column in self.reading.columns):
            return set()
        sets = [(row.card, self._as_read.get(key, row.card)) for key, row in self.rows.items()]
        return {card for card, read in sets if getattr(card, "sound", "") == getattr(read, "sound", None)}

    def _row(self, key: str, card: Card) -> CardRow:
        row = CardRow(key, self.fixes.edited.get(key, card), key in self.fixes.dropped)
        return self.rows.setdefault(key, row)

    def _left_out(self) -> Iterator[LeftOutRow]:
        seen: dict[str, int] = {}
        for skipped in self.reading.skipped:
            seen[skipped.text] = seen.get(skipped.text, 0) + 1
            key = key_of([skipped.text, seen[skipped.text]])
            rows = [
                self._row(f"{key}-{at}", card) for at, card in enumerate(self.fixes.restored.get(key, []))
            ]
            if rows:
                # A heading stands on the line before its group.
                above = [group for group in self.groups if group.line <= skipped.line + 1]
                (above[-1:] or self.groups or [self._whole])[0].rows += rows
            yield LeftOutRow(key, skipped, rows)


@dataclass
class Section:
    name: str
    rows: list[CardRow]


def sections(draft: Draft, merge: Merge) -> tuple[list[Section], list[CardRow]]:
    """The rows that would be added, under their groups' names, and those that would replace a card."""
    new = set(merge.new)
    # Cards that were brought back stay where the teacher found them.
    shown = {row.key for left in draft.left_out for row in left.rows}
    added, replacing = [], []
    for part in draft.parts:
        rows = [row for row in part.rows if row.key not in shown]
        shown.update(row.key for row in rows)
        replacing += [row for row in rows if not row.dropped and row.card in merge.rows]
        added.append(Section(part.name, [row for row in rows if row.dropped or row.card in new]))
    return [section for section in added if section.rows], replacing


def shorten(added: list[Section], fixes: Fixes[Card]) -> int:
    """Keeps the first rows, and those to check or already changed. Says how many it took off the page."""
    rows = [row for section in added for row in section.rows]
    if fixes.shows_every_card or len(rows) <= ROWS_AT_FIRST:
        return 0
    to_check = [row for row in rows if row.doubts or row.unknown]
    shown = {row.key for row in rows[:ROWS_AT_FIRST] + to_check[:ROWS_AT_FIRST]} | {
        *fixes.edited,
        *fixes.dropped,
    }
    for section in added:
        section.rows = [row for row in section.rows if row.key in shown]
    added[:] = [section for section in added if section.rows]
    return sum(row.key not in shown for row in rows)


def describe(draft: Draft, merge: Merge, stored: Mapping[int, Card], accent: Accent) -> None:
    """Fills in what the page says about each row."""
    typos = 0
    for row in draft.rows.values():
        row.name = card_name(row.card)
    for row in draft.kept:
        card = row.card
        if (pk := merge.rows.get(card)) is not None:
            card = merge.changed[pk]
            row.changes = list(map(_in_words, changes(stored[pk], card)))
        row.doubts = doubts(card)
        if isinstance(card, HomophoneSet) and card.sound != "same":
            row.sound = _("Near-homophones") if card.sound == "near" else str(SOUNDS[card.sound])
        has_every_clue = all(entry.meaning and entry.sentence for entry in words_to_spell(card))
        filled = card if has_every_clue and words_to_spell(card) else complete(card, accent)
        row.clues = [] if row.changes else list(_clues(card, filled))
        if typos < MOST_TYPOS and (row.doubts or not has_every_clue):
            row.unknown = unknown_words(filled, accent)
            typos += any(not word.is_english for word in row.unknown)


def _clues(card: Card, filled: Card) -> Iterator[list[tuple[str, bool]]]:
    if associations(filled):
        yield [(", ".join(associations(filled)), not associations(card))]
    for own, full in zip(words_to_spell(card), words_to_spell(filled), strict=True):
        pairs = (full.meaning, own.meaning), (full.sentence, own.sentence), (own.say_as, own.say_as)
        if line := [(text, not written) for text, written in pairs if text]:
            yield line


def _in_words(change: Change) -> Change:
    before, after = change.before, change.after
    if change.part == "sound":
        before, after = str(SOUNDS[before]), str(SOUNDS[after])
    return Change(str(PARTS[change.part]), before, after, change.word)
