"""Which words a drill asks, and in what order."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from decks.cards import MAX_WORD, Accent, Card, Cue, HomophoneSet, Word
from decks.clues import clues_for, words_in
from decks.dictionary import look_up
from decks.pattern_cues import likely_answers, whole_word
from decks.sounds import sound_keys
from decks.starter import complete, starter_cards
from decks.text import normalise

# Plenty to choose from, and it keeps a huge deck quick.
MOST_CUES = 120


@dataclass(frozen=True)
class Pick:
    word: str
    card: HomophoneSet
    # For a cue's answer that has no clue but the cue: the cue's other answers.
    also_fits: tuple[str, ...] = ()
    dictated: bool = False
    # It comes from the student's own misses or due words.
    is_own: bool = False
    # The LoggedDeck that it comes from, where that is not the activity's.
    deck_id: int | None = None

    @property
    def key(self) -> str:
        return normalise(self.word)


def deck_words(cards: Sequence[Card]) -> list[Pick]:
    """Every word that these cards can ask, shuffled, with those that have only a cue for a clue last."""
    shuffled = random.sample(cards, len(cards))
    if shuffled and isinstance(shuffled[0], Cue):
        del shuffled[MOST_CUES:]
    picks = words_in_order(shuffled)
    random.shuffle(picks)
    return sorted(picks, key=lambda pick: pick.dictated)


def words_in_order(cards: Iterable[Card]) -> list[Pick]:
    return [pick for card in cards for pick in _words_of(card) if 0 < len(pick.key) <= MAX_WORD]


def distinct(picks: Iterable[Pick]) -> list[Pick]:
    """The first of each spelling."""
    by_key: dict[str, Pick] = {}
    for pick in picks:
        by_key.setdefault(pick.key, pick)
    return list(by_key.values())


def first_words(ranked: Iterable[Pick], count: int, accent: Accent) -> list[Pick]:
    """With their clues filled in."""
    return [_completed(pick, accent) for pick in distinct(ranked)[:count]]


def without_twins(ranked: Iterable[Pick], count: int, accent: Accent) -> list[Pick]:
    """Like `first_words`, with one word of each set, so that a short check ranges over more of them."""
    chosen: list[Pick] = []
    taken: set[str] = set()
    for pick in ranked:
        if len(chosen) >= count:
            break
        if pick.key in taken:
            continue
        pick = _completed(pick, accent)
        if taken.isdisjoint(marks := _twin_marks(pick, accent)):
            chosen.append(pick)
            taken |= marks
    return chosen


def in_batches(picks: Sequence[Pick], accent: Accent) -> list[list[Pick]]:
    """Shuffled, in an order in which no feedback gives away a word that is still to be asked.

    A word comes before the clues that show it. Twins, and words that show each other, share a batch.
    """
    marks = {pick: _twin_marks(pick, accent) for pick in picks}
    shown = {
        pick: words_in(pick.card.entry_for(pick.word).sentence, *(one.meaning for one in pick.card.words))
        for pick in picks
    }
    gives_away = {
        pick: {other for other in picks if other.key in shown[pick] or marks[pick] & marks[other]} - {pick}
        for pick in picks
    }
    left = random.sample(picks, len(picks))

    def batch_from(first: Pick) -> list[Pick]:
        batch = [first]
        for pick in batch:
            batch += [other for other in left if other in gives_away[pick] and other not in batch]
        return batch

    batches = []
    while left:
        chosen = min(map(batch_from, left), key=len)
        batches.append(chosen)
        left = [pick for pick in left if pick not in chosen]
    return batches


def _twin_marks(pick: Pick, accent: Accent) -> set[str]:
    """Two words are twins if they share any of these."""
    return {pick.key, *map(normalise, pick.card.spellings), *sound_keys(pick.word, accent)}


def _words_of(card: Card) -> Iterator[Pick]:
    if isinstance(card, HomophoneSet):
        yield from (Pick(word, card) for word in card.spellings)
    elif isinstance(card, Cue):
        answers = _answers_to(card)
        yield from (_cue_answer(card, answer, answers) for answer in answers)
    else:
        yield Pick(card.word, HomophoneSet((card if isinstance(card, Word) else Word(card.word),)))


def _answers_to(cue: Cue) -> tuple[str, ...]:
    if cue.pattern:
        return tuple(filter(None, (whole_word(cue, answer) for answer in cue.answers))) or likely_answers(cue)
    return complete(cue).answers


def _cue_answer(cue: Cue, answer: str, answers: tuple[str, ...]) -> Pick:
    if known := _starter_words().get(normalise(answer)):
        return Pick(known.entry_for(answer).word, known)
    # A pattern is no clue: it would show some of the letters.
    if cue.pattern or (look_up(answer) or Word(answer)).sentence:
        return Pick(answer, HomophoneSet((Word(answer),)))
    phrase = f"{answer} {cue.word}" if cue.blank == "before" else f"{cue.word} {answer}"
    others = tuple(other for other in answers if other != answer)
    return Pick(answer, HomophoneSet((Word(answer, sentence=phrase),)), others, dictated=True)


def _completed(pick: Pick, accent: Accent) -> Pick:
    entry = pick.card.entry_for(pick.word)
    if len(pick.card.words) > 1 and entry in pick.card.words:
        return replace(pick, word=entry.word, card=complete(pick.card, accent))
    if pick.dictated:
        return pick
    entry = complete(entry, accent)
    # A lone word borrows the library's twins, unless it may be said another way: to lead, not the metal.
    known = _starter_words().get(pick.key)
    if known and (
        len(sound_keys(entry.word, "us")) == 1
        or not clues_for(entry)
        or entry.meaning == known.entry_for(entry.word).meaning
    ):
        words = tuple(entry if normalise(one.word) == pick.key else one for one in known.words)
        return replace(pick, word=entry.word, card=HomophoneSet(words, known.sound))
    return replace(pick, word=entry.word, card=HomophoneSet((entry,)))


@cache
def _starter_words() -> dict[str, HomophoneSet]:
    """The starter card for each word that the library has clues for. Sets that always sound alike win."""
    sets = [HomophoneSet((word,)) for word in starter_cards("words")]
    sets += sorted(starter_cards("homophones"), key=lambda card: card.sound == "same")
    return {normalise(word): card for card in sets for word in card.spellings}
