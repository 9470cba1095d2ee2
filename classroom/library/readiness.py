"""What a deck can be played with, and what it lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from decks.cards import Accent, Card, Cue, HomophoneSet, Kind
from decks.doubts import is_known
from decks.identity import associations, words_to_spell
from decks.starter import complete
from games.registry import GAMES
from games.rules.shared import Game

ACCENTS: tuple[Accent, ...] = ("us", "uk")
# More cards never make a shortage, so the top of a long deck usually settles it, in a fraction of the time.
TOP_OF_DECK = 100


@dataclass(frozen=True)
class Finding:
    ready: bool
    text: str
    # "" where it holds for both.
    accent: str = ""


@dataclass(frozen=True)
class Use:
    title: str
    art: str
    findings: list[Finding]


@dataclass(frozen=True)
class Gaps:
    """What a deck's cards lack."""

    # How many the library or the dictionary adds to.
    supplied: int
    # The words that nothing has a sentence for: those that may be misspelled, and the real ones.
    unknown: list[str]
    needing_a_sentence: list[str]
    # How many cues or signals a computer player has nothing to go on for.
    unlinked: int


def games_for(kind: Kind) -> list[Game[Any]]:
    return [game for game in GAMES.values() if kind in (*game.main_kinds, *game.deck_kinds)]


def uses(kind: Kind, cards: Sequence[Card]) -> list[Use]:
    found = []
    for game in games_for(kind):
        us, uk = (_finding(game, kind, cards, accent) for accent in ACCENTS)
        apart = [Finding(us.ready, us.text, _("US classes")), Finding(uk.ready, uk.text, _("UK classes"))]
        found.append(Use(game.title, game.art, [us] if us == uk else apart))
    if kind in ("homophones", "words"):
        count = sum(len(words_to_spell(card)) for card in cards)
        text = ngettext("Ready, with %d word.", "Ready, with %d words.", count) % count
        found.append(
            Use(_("Spelling practice"), "pencil", [Finding(count > 0, text if count else _("Needs a word."))])
        )
    return found


def gaps(cards: Sequence[Card], accent: Accent) -> Gaps:
    bare = [card for card in cards if _is_bare(card)]
    filled = [complete(card, accent) for card in bare]
    words = [entry.word for card in filled for entry in words_to_spell(card) if not entry.sentence]
    return Gaps(
        supplied=sum(card != full for card, full in zip(bare, filled, strict=True)),
        unknown=[word for word in words if not is_known(word)],
        needing_a_sentence=[word for word in words if is_known(word)],
        unlinked=sum(_is_bare(card) and not words_to_spell(card) for card in filled),
    )


def _is_bare(card: Card) -> bool:
    if isinstance(card, Cue) and card.pattern:
        return False  # Any word that fits is an answer.
    words = words_to_spell(card)
    return not all(word.meaning and word.sentence for word in words) if words else not associations(card)


def _finding(game: Game[Any], kind: Kind, cards: Sequence[Card], accent: Accent) -> Finding:
    tables = range(game.min_seats, game.max_seats + 1)
    plenty = not game.shortages({kind: cards[:TOP_OF_DECK]}, game.max_seats, accent)
    short = {seats: [] if plenty else game.shortages({kind: cards}, seats, accent) for seats in tables}
    blocked = {seats: lack for seats in tables for lack in short[seats] if lack.blocking}
    repeating = {seats: lack for seats in tables for lack in short[seats] if seats not in blocked}
    said = []
    left_out = sum(isinstance(card, HomophoneSet) and not card.sounds_alike_in(accent) for card in cards)
    if left_out and not game.own_words:
        text = ngettext("%d set is for practice only.", "%d sets are for practice only.", left_out)
        said.append(text % left_out)
    if game.min_seats in blocked:
        lack = blocked[game.min_seats]
        text = _("Needs %(more)d more: it has %(have)d of %(need)d. A session offers to top it up.")
        counts = {"more": lack.need - lack.have, "have": lack.have, "need": lack.need}
        return Finding(False, " ".join([text % counts, *said]))
    largest = min(blocked, default=game.max_seats + 1) - 1
    if blocked:
        lack = blocked[max(blocked)]
        text = _("Add %(more)d more for tables of %(seats)d.")
        said.insert(0, text % {"more": lack.need - lack.have, "seats": max(blocked)})
    elif repeating:
        lack = repeating[max(repeating)]
        text = _("Cards repeat at tables of %(seats)d and up, until it has %(more)d more.")
        if game.min_seats in repeating:
            text = _("Cards may repeat until it has %(more)d more.")
        said.insert(0, text % {"seats": min(repeating), "more": lack.need - lack.have})
    return Finding(True, " ".join([_("Ready for tables of up to %d.") % largest, *said]))
