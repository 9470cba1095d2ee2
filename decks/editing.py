"""Every change to a stored deck's cards. Each is all or nothing."""

from collections.abc import Collection, Mapping, Sequence

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from decks.cards import Accent, Card
from decks.identity import card_name, is_repeat
from decks.merging import Merge, plan_merge
from decks.models import MAX_CARDS, CardRow, Deck
from decks.starter import complete


class Refused(Exception):
    """The deck is unchanged, and the message says why."""


@transaction.atomic
def merge_cards(deck: Deck, cards: Sequence[Card], replace: bool, guessed: Collection[Card] = ()) -> Merge:
    stored = _locked_cards(deck)
    merge = plan_merge(stored, cards, guessed)
    check_room(len(stored) + len(merge.new))
    deck.add(merge.new)
    if replace:
        _rewrite(merge.changed)
    return merge


@transaction.atomic
def save_card(deck: Deck, card: Card, pk: int | None = None) -> int:
    """Adds the card, or with `pk` writes it in that place, where a removed card may have been."""
    others = _locked_cards(deck)
    exists = pk is not None and others.pop(pk, None) is not None
    if any(is_repeat(card, other) for other in others.values()):
        raise Refused(_("“%(card)s” is already in this deck.") % {"card": card_name(card)})
    check_room(len(others) + 1)
    if not exists and CardRow.objects.filter(pk=pk or 0).exists():
        pk = None  # A restore from backup can give a removed card's number to another deck.
    row = CardRow(pk=pk, deck=deck, data=msgspec.to_builtins(card))
    row.save()
    return row.pk


@transaction.atomic
def fill_clues(deck: Deck, accent: Accent = "us") -> int:
    """Writes in what the library and the dictionary know, and says how many cards gained something."""
    cards = _locked_cards(deck)
    filled = {pk: full for pk, card in cards.items() if (full := complete(card, accent)) != card}
    _rewrite(filled)
    return len(filled)


def check_room(count: int) -> None:
    if count > MAX_CARDS:
        message = _("A deck holds at most %(most)s cards. Start another deck for the rest.")
        raise Refused(message % {"most": f"{MAX_CARDS:,}"})


def _locked_cards(deck: Deck) -> dict[int, Card]:
    if Deck.objects.select_for_update().filter(pk=deck.pk).first() is None:
        raise Refused(_("This deck has been deleted."))
    return deck.cards_by_id()


def _rewrite(cards: Mapping[int, Card]) -> None:
    rows = [CardRow(pk=pk, data=msgspec.to_builtins(card)) for pk, card in cards.items()]
    CardRow.objects.bulk_update(rows, ["data"], batch_size=200)
