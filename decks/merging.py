"""How imported cards stand to those in a deck, and what replacing one would change."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from decks.cards import Card, Cue, HomophoneSet, Signal, Word
from decks.identity import CardKey, associations, card_key, card_name, is_repeat, split_repeats
from decks.text import normalise

# A list may hold one word in several senses. Only so many are compared, which keeps a long list quick.
_MOST_SENSES = 10


@dataclass
class Merge:
    new: list[Card] = field(default_factory=list)
    # What cards of the deck would become if they were replaced, by their row.
    changed: dict[int, Card] = field(default_factory=dict)
    in_deck: list[Card] = field(default_factory=list)
    repeats: list[Card] = field(default_factory=list)
    # The row that each of the list's cards would replace.
    rows: dict[Card, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Change:
    # "meaning", "sentence", "say_as", "sound", "word", "answers" or "links".
    part: str
    before: str
    after: str
    # In a set, the word whose clue it is.
    word: str = ""


def plan_merge(stored: Mapping[int, Card], cards: Sequence[Card], guessed: Collection[Card] = ()) -> Merge:
    """`guessed` holds the sets whose accent the reader worked out. A guess never overrules the deck."""
    firsts, repeats = split_repeats(cards)
    merge = Merge(repeats=repeats)
    have, incoming = set(stored.values()), set(firsts)
    unclaimed: dict[CardKey, list[int]] = {}
    for pk, card in stored.items():
        if card not in incoming:
            unclaimed.setdefault(card_key(card), []).append(pk)

    def claim(card: Card, any_sense: bool) -> bool:
        rows = unclaimed.get(card_key(card), [])
        pk = next((pk for pk in rows[:_MOST_SENSES] if any_sense or is_repeat(card, stored[pk])), None)
        if pk is None:
            return False
        rows.remove(pk)
        if (after := _updated(stored[pk], card, card in guessed)) == stored[pk]:
            merge.in_deck.append(card)
        else:
            merge.changed[pk], merge.rows[card] = after, pk
        return True

    merge.in_deck += [card for card in firsts if card in have]
    # Cards find the row with their own meaning before any takes over a row with another.
    unmatched = [card for card in firsts if card not in have and not claim(card, any_sense=False)]
    merge.new = [card for card in unmatched if not claim(card, any_sense=True)]
    return merge


def changes(before: Card, after: Card) -> Iterator[Change]:
    if card_name(before) != card_name(after):
        yield Change("word", card_name(before), card_name(after))
    if isinstance(before, HomophoneSet) and isinstance(after, HomophoneSet):
        for entry in after.words:
            yield from _clue_changes(before.entry_for(entry.word), entry, entry.word)
        if before.sound != after.sound:
            yield Change("sound", before.sound, after.sound)
    elif isinstance(before, Word) and isinstance(after, Word):
        yield from _clue_changes(before, after)
    elif associations(before) != associations(after):
        part = "answers" if isinstance(after, Cue) else "links"
        yield Change(part, ", ".join(associations(before)), ", ".join(associations(after)))


def _clue_changes(before: Word, after: Word, word: str = "") -> Iterator[Change]:
    for part in ("meaning", "sentence", "say_as"):
        if getattr(before, part) != getattr(after, part):
            yield Change(part, getattr(before, part), getattr(after, part), word)


def _updated(stored: Card, card: Card, sound_is_guessed: bool) -> Card:
    """The stored card with what the list says about it. A blank never overwrites."""
    if isinstance(stored, HomophoneSet) and isinstance(card, HomophoneSet):
        words = tuple(_updated_word(stored.entry_for(entry.word), entry) for entry in card.words)
        repeats_a_spelling = len(set(map(normalise, stored.spellings))) < len(stored.words)
        if set(words) == set(stored.words) or (repeats_a_spelling and len(words) < len(stored.words)):
            words = stored.words
        return HomophoneSet(words, stored.sound if sound_is_guessed or card.sound == "same" else card.sound)
    if isinstance(stored, Word) and isinstance(card, Word):
        return _updated_word(stored, card)
    if isinstance(card, Cue):
        return replace(card, answers=card.answers or associations(stored))
    return replace(card, links=card.links or associations(stored)) if isinstance(card, Signal) else card


def _updated_word(stored: Word, entry: Word) -> Word:
    return Word(
        entry.word,
        entry.meaning or stored.meaning,
        entry.sentence or stored.sentence,
        entry.say_as or stored.say_as,
    )
