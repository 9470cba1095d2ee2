"""Sharing lives here, because a deck knows nothing of schools."""

from django.db import models

from decks.models import Deck


class Share(models.Model):
    """The teachers at the owner's school may use and copy this deck."""

    deck = models.OneToOneField(Deck, models.CASCADE, related_name="share")

    def __str__(self) -> str:
        return f"Share of deck {self.deck_id}"
