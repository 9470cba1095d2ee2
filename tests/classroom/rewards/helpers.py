from datetime import date

from django.utils import timezone

from classroom.progress import log
from classroom.rewards.goal import keep_goals
from classroom.rewards.models import Star
from decks.cards import HomophoneSet, Word

WORDS = ["station", "nation", "motion", "lotion", "fiction"]
CARDS = [HomophoneSet((Word(word),)) for word in WORDS]


def give_stars(student, count):
    """Bring them up to this many."""
    details = {"student": student, "school_class": student.school_class, "day": date(2026, 1, 5)}
    Star.objects.bulk_create(
        Star(work=f"sample:{number}", **details) for number in range(student.stars.count(), count)
    )
    keep_goals(student.school_class)


def try_the_words(student, spell=str, **details):
    details = {"prompt": "", "source": "game", "activity_id": None, "at": timezone.now(), **details}
    for word, card in zip(WORDS, CARDS, strict=True):
        log.record(student.pk, word=word, card=card, typed=spell(word), **details)


def by_ear(word):
    return word.replace("tion", "shun")
