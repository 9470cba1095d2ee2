"""A homophone deck from a list's words that have twins, topped up at the list's level."""

import random
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from decks.cards import Card, HomophoneSet, Word
from decks.dictionary import grade_of, look_up
from decks.drafting.source import Draft, SpellingList
from decks.known_words import us_spelling
from decks.offers import likely_sound
from decks.sounds import homophones, sound_alike, sound_keys
from decks.starter import starter_cards, starter_sets_with
from decks.text import normalise

MOST_TWINS = 2
# For a starter word that the children's dictionary lacks.
ABOVE_ANY_GRADE = 8


def draft_homophones(source: SpellingList, size: int) -> Draft:
    """No two of its sets sound alike, so a game can deal them all."""
    heard: set[str] = set()

    def unlike_the_rest(sets: Iterable[HomophoneSet]) -> Iterator[Card]:
        for twins in sets:
            words = [normalise(word) for word in twins.spellings]
            marks = {*words, *(key for word in words for key in sound_keys(word, source.accent))}
            if heard.isdisjoint(marks):
                heard.update(marks)
                yield twins

    found = (_set_for(word, source) for word in source.entries)
    own = list(unlike_the_rest(_with_teachers_clues(twins, source) for twins in found if twins))
    spare = unlike_the_rest(_nearest_in_level(source))
    return Draft(own, [twins for _, twins in zip(range(size - len(own)), spare, strict=False)])


def _set_for(word: str, source: SpellingList) -> HomophoneSet | None:
    for known in starter_sets_with(word):
        if known.sounds_alike_in(source.accent):
            return _bare(known)
    twins = [twin for twin in homophones(word, source.accent) if _is_fair_twin(twin, word, source)]
    if not twins:
        return None
    # A word that is said in two ways has twins that don't sound like each other.
    alike = [twin for twin in twins if sound_alike(twin, twins[0], source.accent)][:MOST_TWINS]
    card = HomophoneSet((Word(source.entries[word].word), *map(Word, alike)))
    card = replace(card, sound=likely_sound(card))
    return card if card.sounds_alike_in(source.accent) else None


def _is_fair_twin(twin: str, word: str, source: SpellingList) -> bool:
    """Another word, and not the same one spelled another way, which a clue could never tell from it."""
    ours, theirs = look_up(word), look_up(twin)
    is_variant = us_spelling(twin) == us_spelling(word) or (
        ours and theirs and ours.meaning == theirs.meaning
    )
    return source.suits(twin) and not is_variant


def _with_teachers_clues(twins: HomophoneSet, source: SpellingList) -> HomophoneSet:
    def entry_for(word: Word) -> Word:
        # The teacher's "read" may not be the one that sounds like "red".
        has_one_sound = len(sound_keys(word.word, source.accent)) <= 1
        return source.entries.get(normalise(word.word), word) if has_one_sound else word

    return replace(twins, words=tuple(map(entry_for, twins.words)))


def _nearest_in_level(source: SpellingList) -> Iterator[HomophoneSet]:
    def distance(twins: HomophoneSet) -> float:
        hardest = max(grade_of(word) or ABOVE_ANY_GRADE for word in twins.spellings)
        # Of two that are as far from the list, the easier comes first.
        return abs(hardest - source.grade + 0.1)

    sets = [twins for twins in starter_cards("homophones") if twins.sounds_alike_in(source.accent)]
    # So that next week's list, at the same level, gets other sets.
    random.Random(" ".join(source.entries)).shuffle(sets)
    return map(_bare, sorted(sets, key=distance))


def _bare(twins: HomophoneSet) -> HomophoneSet:
    """Its clues are supplied when it is shown, and marked as model-written."""
    return replace(twins, words=tuple(map(Word, twins.spellings)))
