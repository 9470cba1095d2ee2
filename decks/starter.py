"""The starter library: the decks under seeds/, and the clues that they lend to teachers' own cards."""

import hashlib
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db import transaction
from msgspec.structs import replace

from decks.cards import CARD_TYPES, Accent, Card, Cue, HomophoneSet, Kind, Signal, Word
from decks.dictionary import look_up
from decks.identity import CardKey, card_key
from decks.models import Deck
from decks.reading import read_cards
from decks.sounds import sound_keys
from decks.text import normalise

AnyCard = TypeVar("AnyCard", bound=Card)


@dataclass(frozen=True)
class Seed:
    kind: Kind
    path: Path
    title: str
    description: str

    @property
    def name(self) -> str:
        return f"{self.kind}/{self.path.stem}"

    def cards(self) -> list[Card]:
        return read_cards(self.kind, self.path.read_bytes()).items


def load_starter_decks() -> None:
    """Bring the stored starter decks in step with seeds/. A file that has not changed is not parsed."""
    seeds = [seed for kind in CARD_TYPES for seed in _seeds(kind)]
    starters = Deck.objects.exclude(starter="")
    stored = {deck.starter: deck for deck in starters}
    for position, seed in enumerate(seeds):
        wanted = {
            "kind": seed.kind,
            "title": seed.title,
            "description": seed.description,
            "position": position,
            "digest": hashlib.sha256(seed.path.read_bytes()).hexdigest(),
            "archived": False,
        }
        old = stored.pop(seed.name, None)
        if old is None or any(getattr(old, field) != value for field, value in wanted.items()):
            with transaction.atomic():
                # This locks the row, so workers that start together take turns.
                deck, _created = Deck.objects.update_or_create(starter=seed.name, defaults=wanted)
                deck.rows.all().delete()
                deck.add(seed.cards())
    # Withdrawn decks are kept, out of sight, for the sessions that name them.
    starters.filter(starter__in=stored, archived=False).update(archived=True)


@cache
def starter_cards(kind: Kind) -> tuple[Any, ...]:
    """Each starter card of this kind, once, in the library's order."""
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


def _seeds(kind: Kind) -> Iterator[Seed]:
    folder = Path(settings.SEEDS_DIR) / kind
    for name, about in tomllib.loads((folder / "decks.toml").read_text(encoding="utf-8")).items():
        yield Seed(kind, folder / f"{name}.csv", about["title"], about.get("description", ""))


@cache
def _by_key(kind: Kind) -> dict[CardKey, Any]:
    cards: dict[CardKey, Card] = {}
    for seed in _seeds(kind):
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
