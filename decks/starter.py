"""The starter library: the decks under seeds/, and the clues that they lend to teachers' own cards."""

from functools import cache
from typing import Any, TypeVar, cast

from django.db import transaction
from msgspec.structs import replace

from decks.cards import Accent, Card, Cue, HomophoneSet, Kind, Signal, Word
from decks.dictionary import look_up
from decks.identity import CardKey, card_key
from decks.models import CardRow, Deck
from decks.seeds import Seed, all_seeds, file_seeds
from decks.sounds import sound_keys
from decks.text import normalise

AnyCard = TypeVar("AnyCard", bound=Card)


def load_starter_decks() -> None:
    """Bring the stored starter decks in step with seeds/. Only cards that have changed are read and written.

    The caller holds the schema lock, so workers that start together take turns.
    """
    starters = Deck.objects.exclude(starter="")
    stored = {deck.starter: deck for deck in starters}
    changed: list[Deck] = []
    to_fill: list[tuple[Deck, Seed]] = []
    for position, seed in enumerate(all_seeds()):
        wanted = {**seed.details, "position": position, "digest": seed.digest, "archived": False}
        deck = stored.pop(seed.name, None) or Deck(starter=seed.name)
        if deck.digest != wanted["digest"]:
            to_fill.append((deck, seed))
        if any(getattr(deck, field) != value for field, value in wanted.items()):
            for field, value in wanted.items():
                setattr(deck, field, value)
            changed.append(deck)
    if changed:
        _store(changed, to_fill)
    # Withdrawn decks are kept, out of sight, for the sessions that name them.
    starters.filter(starter__in=stored, archived=False).update(archived=True)


@transaction.atomic
def _store(changed: list[Deck], to_fill: list[tuple[Deck, Seed]]) -> None:
    """New decks and all cards go in bulk, because a first start has hundreds of decks to write."""
    CardRow.objects.filter(deck__in=[deck for deck, _seed in to_fill if deck.pk]).delete()
    for deck in changed:
        if deck.pk:
            deck.save()
    Deck.objects.bulk_create([deck for deck in changed if not deck.pk])
    CardRow.objects.bulk_create(row for deck, seed in to_fill for row in deck.rows_for(seed.cards()))


@cache
def starter_cards(kind: Kind) -> tuple[Any, ...]:
    """Each starter card of this kind, once, in the library's order. The weekly lists are not among them."""
    return tuple(_by_key(kind).values())


def starter_match(kind: Kind, card: AnyCard) -> AnyCard | None:
    """The library's card with the same words."""
    return _by_key(kind).get(card_key(card))


def starter_sets_with(word: str) -> list[HomophoneSet]:
    return list(_sets_by_word().get(normalise(word), ()))


def complete(card: AnyCard, accent: Accent = "us") -> AnyCard:
    """The card, with what it lacks from the library and then the dictionary. What it has never changes."""
    filled: Card = card
    if isinstance(filled, HomophoneSet):
        key = card_key(filled)
        filled = replace(filled, words=tuple(_with_clues(entry, key, accent) for entry in filled.words))
    elif isinstance(filled, Word):
        filled = _with_clues(filled, frozenset(), accent)
    elif isinstance(filled, Cue) and not filled.answers:
        filled = replace(filled, answers=(starter_match("cues", filled) or filled).answers)
    elif isinstance(filled, Signal) and not filled.links:
        filled = replace(filled, links=(starter_match("signals", filled) or filled).links)
    return cast(AnyCard, filled)


@cache
def _by_key(kind: Kind) -> dict[CardKey, Any]:
    cards: dict[CardKey, Card] = {}
    for seed in file_seeds(kind):
        for card in seed.cards():
            cards.setdefault(card_key(card), card)
    return cards


@cache
def _sets_by_word() -> dict[str, list[HomophoneSet]]:
    sets: dict[str, list[HomophoneSet]] = {}
    for card in starter_cards("homophones"):
        for word in card_key(card):
            sets.setdefault(word, []).append(card)
    return sets


def _with_clues(entry: Word, twins: CardKey, accent: Accent) -> Word:
    if entry.meaning and entry.sentence and not twins:
        return entry
    known = _library_word(entry, twins) or _dictionary_word(entry, twins, accent)
    if known is None:
        return entry
    say_as = "" if normalise(known.say_as) in twins else known.say_as
    return Word(
        entry.word, entry.meaning or known.meaning, entry.sentence or known.sentence, entry.say_as or say_as
    )


def _library_word(entry: Word, twins: CardKey) -> Word | None:
    plain = normalise(entry.word)
    listed: Word | None = _by_key("words").get(frozenset({plain}))
    sets = _sets_by_word().get(plain)
    if not sets or (listed and not twins):
        return listed
    # The twin tells which word is meant: "read" beside "red" is not "read" beside "reed".
    closest = max(sets, key=lambda card: len(card_key(card) & twins))
    known = next(word for word in closest.words if normalise(word.word) == plain)
    shares_a_twin = len(card_key(closest) & twins) > 1
    may_be_said_otherwise = known.say_as and (len(twins) > 1 or entry.meaning or entry.sentence)
    return None if may_be_said_otherwise and not shares_a_twin else known


def _dictionary_word(entry: Word, twins: CardKey, accent: Accent) -> Word | None:
    """The dictionary has one sense of each word, which may not be the teacher's."""
    means_one_sense = entry.meaning or len(twins) > 1
    if entry.sentence or (means_one_sense and len(sound_keys(entry.word, "us")) > 1):
        return None
    return look_up(entry.word, accent)
