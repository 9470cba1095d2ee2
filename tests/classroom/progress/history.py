"""A simulated class history, stored in bulk."""

import random
from datetime import timedelta
from functools import cache
from itertools import islice

import msgspec
from django.utils import timezone

from classroom.progress import review
from classroom.progress.log import columns_for
from classroom.progress.models import Activity, Attempt, LoggedDeck
from decks.spelling import judge
from decks.starter import starter_cards

SORTS = [("recalled", ""), ("aided", "just_seen"), ("aided", "retry"), ("copied", ""), ("free", "")]
SORT_WEIGHTS = [78, 10, 8, 1, 3]
WORDS_A_SESSION = 24

_judge = cache(judge)


def simulate(school_class, attempts, *, sessions=180, days=300, sets=None):
    """Every student takes part in every session. One first try in four is a miss."""
    chance = random.Random(1)
    students = list(school_class.roll())
    words = [
        (entry, card.spellings, msgspec.to_builtins(card))
        for card in starter_cards("homophones")[:sets]
        for entry in card.words
    ]
    start = timezone.now() - timedelta(days=days)
    decks = [LoggedDeck.objects.create(last_title=f"Sample deck {number + 1}") for number in range(8)]
    activities = Activity.objects.bulk_create(
        Activity(
            school_class=school_class,
            title=f"Sample session {number + 1}",
            deck=decks[number % 8],
            deck_title=decks[number % 8].last_title,
            started_at=start + timedelta(days=days * number // sessions),
        )
        for number in range(sessions)
    )
    asked = [chance.sample(words, min(WORDS_A_SESSION, len(words))) for _ in activities]

    def attempt(number):
        session = number * sessions // attempts
        entry, spellings, card = chance.choice(asked[session])
        twins = tuple(twin for twin in spellings if twin != entry.word)
        evidence, aid = chance.choices(SORTS, SORT_WEIGHTS)[0]
        missed = evidence == "free" or chance.random() < 0.35 - 0.2 * session / sessions
        typed = _misspell(entry.word, twins, chance) if missed else entry.word
        verdict = _judge(entry.word, typed, twins)
        return Attempt(
            student=students[number % len(students)],
            activity=activities[session],
            school_class=school_class,
            deck_id=activities[session].deck_id,
            source="exit_check",
            at=activities[session].started_at + timedelta(seconds=chance.uniform(0, 1200)),
            word=entry.word,
            card=card,
            prompt=f"{entry.meaning} {entry.sentence.replace(entry.word, '_____')}",
            typed=typed,
            evidence=evidence,
            aid=aid,
            **columns_for(verdict),
        )

    rows = map(attempt, range(attempts))
    while batch := list(islice(rows, 5000)):
        Attempt.objects.bulk_create(batch)
    review.rebuild(student.pk for student in students)


def _misspell(word, twins, chance):
    at = chance.randrange(len(word))
    slips = [
        chance.choice(twins),
        word[:at] + word[at + 1 :] or "x",
        word[: at + 1] + word[at:],
        word[:at] + word[at : at + 2][::-1] + word[at + 2 :],
    ]
    return chance.choices(slips, [3, 3, 2, 2])[0]
