"""What a teacher makes from the misses: a deck to practice or play."""

from itertools import count

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import dates
from classroom.accounts.models import User
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.words import cards_of, hardest_words
from classroom.progress.review import ReviewWord
from decks.cards import Card
from decks.identity import split_repeats
from decks.models import Deck

DECK_WORDS = 20
WORDS_IN_TITLE = 3


def words_to_practice(selection: Selection, most: int, keys: list[str] | None = None) -> list[ReviewWord]:
    """The first of `keys`, or without them the hardest words."""
    keys = [word.key for word in hardest_words(selection, most)] if keys is None else keys[:most]
    cards = cards_of(selection, keys)
    return [cards[key] for key in keys]


@transaction.atomic
def deck_of(teacher: User, words: list[ReviewWord], topic: str, accent: str) -> Deck:
    """A homophone deck if every word has a twin, else a spelling list. A second click finds the first's."""
    all_twins = all(len(word.card.words) > 1 for word in words)
    kind = "homophones" if all_twins else "words"
    wanted: list[Card] = [word.card if all_twins else word.entry for word in words]
    cards, _repeats = split_repeats(wanted)
    description = _("Made from the misses in a report.")
    # Its words tell it from others, and unlike a student's name they can be shown to anyone.
    listed = ", ".join(word.word for word in words[:WORDS_IN_TITLE]) + "…" * (len(words) > WORDS_IN_TITLE)
    day = dates.day(timezone.localdate(), accent)
    stem = _("%(words)s (%(topic)s, %(day)s)") % {"words": listed[:45], "topic": topic[:35], "day": day}
    for number in count(1):
        title = stem if number == 1 else f"{stem} {number}"
        namesake = Deck.objects.filter(owner=teacher, title=title, archived=False).first()
        if namesake is None:
            break
        if namesake.cards() == cards:
            return namesake
    deck = Deck.objects.create(owner=teacher, kind=kind, title=title, description=description)
    deck.add(cards)
    return deck
