"""What a teacher makes from the misses: a deck, or a worksheet."""

from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from classroom.accounts.models import User
from classroom.progress.reports.selection import Selection
from classroom.progress.reports.words import cards_of, hardest_words
from classroom.progress.review import ReviewWord
from decks.cards import Card
from decks.identity import split_repeats
from decks.models import Deck
from decks.starter import complete
from decks.text import GAP, hide

DECK_WORDS = 20
WORKSHEET_WORDS = 10


class Question(NamedTuple):
    word: str
    # Both are empty for a word with no clue, which is practiced by look, cover, write.
    meaning: str
    sentence: str


def words_to_practice(selection: Selection, most: int, keys: list[str] | None = None) -> list[ReviewWord]:
    """The first of `keys`, or without them the hardest words."""
    keys = [word.key for word in hardest_words(selection, most)] if keys is None else keys[:most]
    cards = cards_of(selection, keys)
    return [cards[key] for key in keys]


@transaction.atomic
def deck_of(teacher: User, words: list[ReviewWord], topic: str) -> Deck:
    """A homophone deck if every word has a twin, else a spelling list. A second click finds the first's."""
    all_twins = all(len(word.card.words) > 1 for word in words)
    kind = "homophones" if all_twins else "words"
    wanted: list[Card] = [word.card if all_twins else word.entry for word in words]
    cards, _repeats = split_repeats(wanted)
    day = date_format(timezone.localdate(), "M j")
    title = (_("Misses, %(day)s: %(topic)s") % {"day": day, "topic": topic})[:100]
    for deck in Deck.objects.filter(owner=teacher, kind=kind, title=title, archived=False):
        if deck.cards() == cards:
            return deck
    deck = Deck.objects.create(
        owner=teacher, kind=kind, title=title, description=_("Made from the misses in a report.")
    )
    deck.add(cards)
    return deck


def worksheet(selection: Selection) -> list[Question]:
    questions = []
    for word, card in words_to_practice(selection, WORKSHEET_WORDS):
        entry = ReviewWord(word, complete(card)).entry
        sentence = hide(entry.sentence, word)
        questions.append(Question(word, hide(entry.meaning, word), sentence if GAP in sentence else ""))
    return questions
