"""What the starter library and the dictionary can add to a card that is being typed."""

from msgspec.structs import replace

from decks.cards import MAX_WORDS_IN_SET, Accent, Card, Cue, HomophoneSet, Sound, Word
from decks.identity import card_key
from decks.lexicon import compounds
from decks.pattern_cues import likely_answers
from decks.reading.grouping import judge_sound
from decks.sounds import homophones
from decks.starter import complete, starter_match, starter_sets_with
from decks.text import normalise

MOST_OFFERS = 3
MOST_DICTIONARY_TWINS = 2
MOST_DICTIONARY_ANSWERS = 8


def offers_for(draft: Card, accent: Accent = "us") -> list[Card]:
    """Fuller versions of the draft, each keeping all that was typed."""
    fuller: list[Card] = [complete(draft, accent)]
    if isinstance(draft, HomophoneSet):
        fuller = [complete(card, accent) for card in _with_twins(draft)]
    elif isinstance(draft, Cue) and draft.pattern:
        fuller = [replace(draft, answers=draft.answers or likely_answers(draft, accent))]
    elif isinstance(draft, Cue) and not complete(draft, accent).answers:
        fuller = [replace(draft, answers=compounds(draft.word, draft.blank)[:MOST_DICTIONARY_ANSWERS])]
    return [card for card in dict.fromkeys(fuller) if card != draft][:MOST_OFFERS]


def likely_sound(card: HomophoneSet) -> Sound:
    known = starter_match("homophones", card)
    return known.sound if known else judge_sound(card.spellings)[0]


def _with_twins(draft: HomophoneSet) -> list[HomophoneSet]:
    if not draft.words:
        return []
    typed, first = card_key(draft), draft.words[0].word
    families = [card.spellings for card in starter_sets_with(first) if typed <= card_key(card)]
    if not families:
        families = [homophones(first)[:MOST_DICTIONARY_TWINS] if len(typed) == 1 else ()]
    sets = []
    for family in families:
        twins = tuple(Word(word) for word in family if normalise(word) not in typed)
        sets.append(replace(draft, words=(draft.words + twins)[:MAX_WORDS_IN_SET]))
    return sets
