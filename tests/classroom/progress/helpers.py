import html
import re
from datetime import UTC, datetime, timedelta

from django.urls import reverse

from classroom.progress import log
from classroom.progress.models import Attempt
from decks.cards import HomophoneSet, Word
from tests.clients import client_for

MONDAY = datetime(2025, 3, 3, 10, tzinfo=UTC)
NIGHT = HomophoneSet(
    (
        Word("night", "the dark hours", "Owls hunt at night."),
        Word("knight", "a soldier in armor", "The knight rode to the castle."),
    )
)
THERE = HomophoneSet(
    (
        Word("there", "in that place", "Put the box over there."),
        Word("their", "belonging to them", "The twins lost their hats."),
        Word("they're", "short for they are", "Hurry, they're leaving!"),
    )
)


def spell(student, word, typed=None, *, day=0, minutes=0, activity=None, card=None, **more):
    """Log an attempt, right unless `typed` says otherwise, some days after MONDAY."""
    known = (card for card in (NIGHT, THERE) if word in card.spellings)
    return log.record(
        student.pk,
        word=word,
        card=card or next(known, HomophoneSet((Word(word),))),
        typed=word if typed is None else typed,
        prompt="",
        source=Attempt.Source.GAME,
        activity_id=activity and activity.pk,
        at=MONDAY + timedelta(days=day, minutes=minutes),
        **more,
    )


def report(person, name, *ids, **query):
    return client_for(person).get(reverse(f"progress:{name}", args=ids), query)


def my_words(student):
    return client_for(student).get(reverse("practice:my_words"))


def post(person, name, *ids, query="", **data):
    return client_for(person).post(reverse(f"progress:{name}", args=ids) + query, data, follow=True)


def text_of(response):
    """What the page reads as, on one line."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
