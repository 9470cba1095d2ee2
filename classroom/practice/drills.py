"""The one engine behind exit checks, assigned practice and review: ask, mark, ask again."""

from collections.abc import Sequence
from typing import cast

import msgspec
from django.db import transaction
from django.utils import timezone

from classroom.changes import announce
from classroom.practice.assignments import mark_done
from classroom.practice.choosing import Pick, in_asking_order
from classroom.practice.clues import clues_for, lookalikes
from classroom.practice.models import Assignment, Drill, Question
from classroom.progress.log import record
from classroom.progress.models import Activity, Attempt
from classroom.rosters.models import Student
from decks.cards import Accent, HomophoneSet, Word
from decks.text import normalise

# An exit check has to end before the bell.
MOST_TRIES: dict[str, int] = {
    Attempt.Source.EXIT_CHECK: 2,
    Attempt.Source.ASSIGNMENT: 3,
    Attempt.Source.REVIEW: 3,
}


def accent_of(student: Student) -> Accent:
    return cast(Accent, student.school_class.accent)


def take_turn(student: Student) -> None:
    """Until the transaction ends, this student's other taps and devices wait."""
    Student.objects.select_for_update(no_key=True).order_by().values("pk").get(pk=student.pk)


def create_drill(
    student: Student,
    source: Attempt.Source,
    picks: Sequence[Pick],
    activity: Activity | None = None,
    assignment: Assignment | None = None,
) -> Drill:
    drill = Drill.objects.create(student=student, source=source, activity=activity, assignment=assignment)
    Question.objects.bulk_create(
        Question(
            drill=drill,
            word=pick.word,
            card_data=msgspec.to_builtins(pick.card),
            also_fits=[
                *lookalikes(pick.card.entry_for(pick.word), pick.card, accent_of(student)),
                *pick.also_fits,
            ],
        )
        for pick in in_asking_order(picks)
    )
    if not picks:
        _finish(drill)
    return drill


@transaction.atomic
def answer(drill: Drill, question_id: int, typed: str | None) -> None:
    """Mark what was typed, or pass with None. Only the question on screen takes an answer, and only once."""
    take_turn(drill.student)
    question = drill.questions.filter(feedback_read=False).first()
    if question is None or question.pk != question_id or question.outcome:
        return
    question.answered_at = timezone.now()
    if typed is None:
        question.outcome = Question.Outcome.PASSED
    else:
        question.typed = typed
        question.outcome = Question.Outcome.RIGHT if _log(drill, question) else Question.Outcome.MISSED
    question.save()
    if comes_back(drill, question):
        drill.questions.create(
            word=question.word,
            card_data=question.card_data,
            also_fits=question.also_fits,
            try_number=question.try_number + 1,
        )
    elif not drill.questions.filter(outcome="").exists():
        _finish(drill)


def move_on(drill: Drill, question_id: int) -> None:
    drill.questions.filter(pk=question_id).exclude(outcome="").update(feedback_read=True)


def comes_back(drill: Drill, question: Question) -> bool:
    return question.outcome != Question.Outcome.RIGHT and question.try_number < MOST_TRIES[drill.source]


def other_fit(question: Question) -> str:
    """The word that the student spelled, if it is another that fits the clues as well."""
    typed = normalise(question.typed)
    fits = (word for word in question.also_fits if normalise(word) == typed != normalise(question.word))
    return str(next(fits, ""))


def _log(drill: Drill, question: Question) -> bool:
    card = question.card
    clues = clues_for(card.entry_for(question.word))
    # The student could not know which was meant, so they are marked on the word that they chose.
    word = other_fit(question) or question.word
    aid = ""
    if question.try_number > 1:
        aid = Attempt.Aid.RETRY
    elif drill.student.tiles:
        aid = Attempt.Aid.TILES
    elif not clues or word != question.word:
        aid = Attempt.Aid.NO_CLUE
    attempt = record(
        drill.student_id,
        word=word,
        card=card if word in card.spellings else HomophoneSet((Word(word),)),
        typed=question.typed,
        prompt=clues.prompt,
        source=Attempt.Source(drill.source),
        activity_id=drill.activity_id,
        at=timezone.now(),
        aid=aid,
    )
    if drill.activity_id:
        announce("activity", drill.activity_id)
    return attempt.correct


def _finish(drill: Drill) -> None:
    drill.finished_at = timezone.now()
    drill.save(update_fields=["finished_at"])
    if drill.assignment:
        mark_done(drill.assignment, drill.student)
    if drill.source == Attempt.Source.EXIT_CHECK:
        announce("class", drill.student.school_class_id)
