"""A session copies only as many of a deck's cards as it can use."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from classroom.play.models import new_seed
from classroom.progress.models import Standing
from decks.cards import Kind
from decks.identity import card_key, split_repeats
from games.rules.dice import Dice

# Several times what one table is dealt, so that tables differ.
MOST_CARDS: dict[Kind, int] = {"homophones": 120, "cues": 200, "signals": 350, "words": 200}


def usable(kind: Kind, cards: Sequence[Any], class_id: int) -> list[Any]:
    """From a larger deck: those due for someone's review, then others by chance. They keep their order."""
    if len(cards) > MOST_CARDS[kind]:
        standings = Standing.objects.filter(student__school_class=class_id, due__lte=timezone.now())
        due = set(standings.values_list("key", flat=True))
        by_chance = Dice(new_seed()).shuffled(range(len(cards)))
        chosen = sorted(by_chance, key=lambda place: due.isdisjoint(card_key(cards[place])))[
            : MOST_CARDS[kind]
        ]
        cards = [cards[place] for place in sorted(chosen)]
    return split_repeats(cards)[0]
