"""What becomes of a card's clues when a teacher edits it.

Those from the library or the dictionary belong to their word, and go with it. The teacher's own stay.
"""

from msgspec.structs import replace

from decks.cards import Accent, Card, Cue, HomophoneSet, Signal, Word
from decks.identity import associations, card_key, words_to_spell
from decks.offers import offers_for
from decks.starter import complete, starter_sets_with
from decks.text import normalise

CLUE_PARTS = ("meaning", "sentence", "say_as")


def supplied_clues(word: str) -> set[str]:
    """Every meaning, sentence and respelling that the product has for this word."""
    entries = [complete(Word(word), "us"), complete(Word(word), "uk")]
    entries += [twins.entry_for(word) for twins in starter_sets_with(word)]
    return {clue for entry in entries for clue in _clues(entry)}


def has_supplied_associations(card: Cue | Signal) -> bool:
    return card in offers_for(_without_associations(card))


def as_edited(stored: Card, edited: Card, accent: Accent) -> Card:
    """The card to store, where the editor showed `stored` with its gaps filled and got `edited` back."""
    if isinstance(stored, Cue | Signal) and isinstance(edited, Cue | Signal):
        shown = complete(stored, accent)
        untouched = associations(edited) == associations(shown)
        reworded = card_key(edited) != card_key(stored)
        if untouched and (shown != stored or (reworded and has_supplied_associations(stored))):
            return _without_associations(edited)
        return edited
    before = words_to_spell(stored)
    words = [_without_stale_clues(entry, before) for entry in words_to_spell(edited)]
    wanted = complete(_with_words(edited, words), accent)
    own = {clue for entry in before for clue in _clues(entry)}
    for place, entry in enumerate(words):
        # A clue that would be supplied anyway is not stored, so that each class gets its own accent's.
        for parts in (CLUE_PARTS, ("sentence",), ("meaning",), ("say_as",)):
            emptied = {part: "" for part in parts if getattr(entry, part) not in own}
            lighter = [*words[:place], replace(words[place], **emptied), *words[place + 1 :]]
            if complete(_with_words(edited, lighter), accent) == wanted:
                words = lighter
    return _with_words(edited, words)


def keeps_old_writing(stored: Card, saved: Card) -> bool:
    """Whether something that the teacher wrote for one word is now on another."""
    if isinstance(stored, Cue | Signal):
        return card_key(saved) != card_key(stored) and bool({*associations(saved)} & {*associations(stored)})
    written = {(normalise(entry.word), clue) for entry in words_to_spell(stored) for clue in _clues(entry)}
    clues = {clue for _word, clue in written}
    return any(
        clue in clues and (normalise(entry.word), clue) not in written
        for entry in words_to_spell(saved)
        for clue in _clues(entry)
    )


def _without_stale_clues(entry: Word, before: tuple[Word, ...]) -> Word:
    others = [old.word for old in before if normalise(old.word) != normalise(entry.word)]
    if len(others) < len(before):
        return entry
    stale = {clue for word in others for clue in supplied_clues(word)}
    return replace(entry, **{part: "" for part in CLUE_PARTS if getattr(entry, part) in stale})


def _clues(entry: Word) -> list[str]:
    return [clue for part in CLUE_PARTS if (clue := getattr(entry, part))]


def _with_words(card: Card, words: list[Word]) -> Card:
    return replace(card, words=tuple(words)) if isinstance(card, HomophoneSet) else words[0]


def _without_associations(card: Cue | Signal) -> Cue | Signal:
    return replace(card, answers=()) if isinstance(card, Cue) else replace(card, links=())
