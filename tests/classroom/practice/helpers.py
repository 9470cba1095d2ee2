"""Sample cards, and a student's way through a drill."""

import msgspec
from django.urls import reverse

from classroom.practice.choosing import Pick
from classroom.practice.drills import create_drill, on_screen
from classroom.practice.models import Assignment, Work
from classroom.progress.log import record
from classroom.progress.models import Activity, Attempt
from decks.cards import HomophoneSet, Word

HTMX = {"HX-Request": "true"}

KNIGHT = HomophoneSet(
    (
        Word("knight", "a soldier in armor", "The knight rode a gray horse."),
        Word("night", "when it is dark", "Owls hunt at night."),
    )
)
FLOUR = HomophoneSet(
    (
        Word("flour", "powder for baking", "Sift the flour."),
        Word("flower", "a bloom", "She picked a flower."),
    )
)
THEYRE = HomophoneSet(
    (
        Word("they’re", "short for they are", "I hope they’re ready."),
        Word("their", "belonging to them", "It is their turn."),
    )
)
RECEIVE = HomophoneSet((Word("receive", "get something", "Did you receive my letter?"),))


def activity_in(school_class):
    return Activity.objects.create(school_class=school_class, title="Sample session")


def drill_of(student, *asked, source=Attempt.Source.EXIT_CHECK):
    """Each of `asked` is a card, which asks its first word, or a Pick."""
    picks = [one if isinstance(one, Pick) else Pick(one.spellings[0], one) for one in asked]
    return create_drill(student, source, picks, activity_in(student.school_class))


def assign(school_class, cards=(KNIGHT,), students=(), **fields):
    assignment = Assignment.objects.create(
        school_class=school_class,
        activity=activity_in(school_class),
        card_data=msgspec.to_builtins(cards),
        whole_class=not students,
        **{"deck_kind": "homophones", **fields},
    )
    Work.objects.bulk_create(Work(assignment=assignment, student=student) for student in students)
    return assignment


def miss(student, card, at):
    details = {"prompt": "", "source": Attempt.Source.GAME, "activity_id": None, "at": at}
    record(student.pk, word=card.spellings[0], card=card, typed="zzz", **details)


def current(drill):
    return on_screen(list(drill.questions.all()))


def words_of(drill):
    return list(drill.questions.filter(try_number=1).values_list("word", flat=True))


def send(client, drill, typed, question=None):
    """None taps "I don't know"."""
    url = reverse("practice:answer", args=[drill.pk, (question or current(drill)).pk])
    return client.post(url, {"pass": "1"} if typed is None else {"typed": typed}, headers=HTMX)


def tap_next(client, drill, question=None, **rewritten):
    url = reverse("practice:move_on", args=[drill.pk, (question or current(drill)).pk])
    return client.post(url, rewritten, headers=HTMX)


def finish(client, drill, spell=lambda word: word):
    """Returns the ending."""
    while question := current(drill):
        response = tap_next(client, drill) if question.outcome else send(client, drill, spell(question.word))
    return response
