"""Stored decks. Everything outside the editor reads them as the plain values of `decks.cards`."""

from collections.abc import Iterable
from typing import Any, cast

import msgspec
from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from decks.cards import CARD_TYPES, Card, Kind

MAX_CARDS = 10_000


class Deck(models.Model):
    KINDS = {
        "homophones": _("Homophones"),
        "cues": _("Cues"),
        "signals": _("Signals"),
        "words": _("Spelling list"),
    }

    class Level(models.TextChoices):
        EASIER = "easier", _("Easier")
        USUAL = "usual", _("Usual")
        HARDER = "harder", _("Harder")

    kind = models.CharField(max_length=12, choices=KINDS)
    # Students see the title, so a weekly list's names neither its grade nor its level.
    title = models.CharField(max_length=100)
    description = models.CharField(max_length=300, blank=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="decks")
    # For a starter deck, which has no owner: its file under seeds/, as "cues/everyday".
    starter = models.CharField(max_length=100, blank=True)
    # For a starter deck: its place in decks.toml, and a digest of the file that its cards came from.
    position = models.PositiveSmallIntegerField(default=0)
    digest = models.CharField(max_length=64, blank=True)
    archived = models.BooleanField(default=False)
    # What the deck teaches: a feature's key, and the rule in words that a child reads.
    feature = models.CharField(max_length=30, blank=True, default="")
    rule = models.CharField(max_length=300, blank=True, default="")
    # For a weekly list: its place in one of `decks.series`. Weeks count from 1.
    series = models.CharField(max_length=40, blank=True, default="")
    week = models.PositiveSmallIntegerField(default=0)
    level = models.CharField(max_length=10, choices=Level, blank=True, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["starter"], condition=~models.Q(starter=""), name="one_deck_a_seed"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def card_kind(self) -> Kind:
        return cast(Kind, self.kind)

    def cards(self) -> list[Any]:
        """Values of this deck's type in `CARD_TYPES`, in order."""
        return list(self.cards_by_id().values())

    def cards_by_id(self) -> dict[int, Card]:
        card_type = CARD_TYPES[self.card_kind]
        return {pk: msgspec.convert(data, card_type) for pk, data in self.rows.values_list("pk", "data")}

    def add(self, cards: Iterable[Card]) -> None:
        CardRow.objects.bulk_create(self.rows_for(cards))

    def rows_for(self, cards: Iterable[Card]) -> "list[CardRow]":
        """Not yet saved."""
        return [CardRow(deck_id=self.pk, data=msgspec.to_builtins(card)) for card in cards]


class CardRow(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="rows")
    data = models.JSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Card {self.pk}"

    @property
    def card(self) -> Card:
        return msgspec.convert(self.data, CARD_TYPES[self.deck.card_kind])
