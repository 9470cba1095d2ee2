"""Words to study for a student whose teacher has set none."""

from collections.abc import Iterable

from classroom.practice.assignments import open_assignments
from classroom.practice.models import USUAL_WORDS, Drill
from classroom.practice.study.starting import start_study
from classroom.progress.features.level import starting_grade, word_grade
from classroom.progress.models import Attempt, LoggedDeck, SpellingTest
from classroom.rosters.models import Student
from decks.models import Deck
from decks.text import normalise

DECKS_BY_GRADE = {
    2: "words/grade-2",
    3: "words/grade-3",
    4: "words/grade-4",
    5: "words/grade-5",
    6: "words/grade-6-and-above",
}
TRIES_THAT_SET_THE_GRADE = 100


def study_starter_words(student: Student) -> Drill | None:
    """The study that they left off, or else the words of their grade that they met longest ago, if ever."""
    if drill := student.drills.filter(source=Attempt.Source.STUDY, assignment=None, finished_at=None).last():
        return drill
    grade = min(max(_grade_of(student), min(DECKS_BY_GRADE)), max(DECKS_BY_GRADE))
    if (deck := Deck.objects.filter(starter=DECKS_BY_GRADE[grade]).first()) is None:
        return None
    to_be_tested = set(_words_of_waiting_tests(student))
    # Later tries overwrite earlier ones.
    last_tried = dict(student.attempts.order_by("pk").values_list("key", "pk"))
    cards = [card for card in deck.cards() if normalise(card.word) not in to_be_tested]
    cards.sort(key=lambda card: last_tried.get(normalise(card.word), 0))
    return start_study(student, cards[:USUAL_WORDS], LoggedDeck.of(deck).pk)


def _grade_of(student: Student) -> int:
    unaided = student.attempts.released().filter(evidence=Attempt.Evidence.RECALLED)
    placement = student.attempts.filter(evidence=Attempt.Evidence.PLACEMENT)
    latest = (unaided | placement).filter(voided=False).order_by("-at")[:TRIES_THAT_SET_THE_GRADE]
    marks = latest.values_list("key", "correct")
    return starting_grade([(grade, correct) for key, correct in marks if (grade := word_grade(key))])


def _words_of_waiting_tests(student: Student) -> Iterable[str]:
    done = student.work.exclude(done_at=None).values("assignment")
    waiting = open_assignments(student).exclude(pk__in=done)
    return (
        key for test in SpellingTest.objects.filter(activity__assignment__in=waiting) for key in test.keys
    )
