"""What a drill shows next: a question, its feedback or the ending. A question holds nothing but its clues."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from classroom.practice.clues import Clues, browser_script, clues_for, sentence_pieces, words_in
from classroom.practice.drills import accent_of, comes_back, other_fit
from classroom.practice.models import Drill, Question
from classroom.practice.review import review_words, unfinished_review
from classroom.practice.speech import clips
from classroom.practice.speech.words import question_clip
from classroom.progress.log import note_shown
from classroom.progress.models import Attempt
from decks.cards import Word
from decks.sounds import homophones
from decks.spelling import KINDS, PATTERNS, differences, judge
from decks.text import GAP, normalise
from decks.tiles import tiles_for

Mark: TypeAlias = Literal["ahead", "star", "again", "learning"]


@dataclass(frozen=True)
class Stop:
    """One word's place on the trail."""

    mark: Mark
    here: bool


@dataclass(frozen=True)
class Sound:
    say: str
    audio: str


@dataclass(frozen=True)
class Asking:
    template: ClassVar[str] = "practice/question.html"
    question_id: int
    again: bool
    clues: Clues
    sound: Sound
    tiles: str

    @property
    def pieces(self) -> list[str]:
        return self.clues.sentence.split(GAP)


@dataclass(frozen=True)
class Feedback:
    template: ClassVar[str] = "practice/feedback.html"
    question_id: int
    outcome: str
    typed: str
    entry: Word
    pieces: list[str]
    runs: tuple[tuple[str, bool], ...]
    advice: list[str]
    # The twin that was typed instead, or another word that fitted as well.
    twin: Word | None
    comes_back: bool
    last: bool


@dataclass(frozen=True)
class Ending:
    template: ClassVar[str] = "practice/ending.html"
    starred: list[str]
    learning: list[str]
    review_next: bool


@dataclass(frozen=True)
class Screen:
    body: Asking | Feedback | Ending
    trail: list[Stop]

    @property
    def stars(self) -> int:
        return sum(stop.mark == "star" for stop in self.trail)

    @property
    def place(self) -> int:
        return next((number for number, stop in enumerate(self.trail, 1) if stop.here), 0)


def show(drill: Drill) -> Screen:
    """The screen that is due. Words that it spells out are noted as seen, each time that it is drawn."""
    questions = list(drill.questions.all())
    ahead = [question for question in questions if not question.feedback_read]
    marks = _marks(questions)
    body: Asking | Feedback | Ending
    if not ahead:
        body = _ending(drill, marks)
    elif ahead[0].outcome:
        body = _feedback(drill, ahead[0], last=len(ahead) == 1)
    else:
        body = _asking(drill, ahead[0])
    for question in ahead[:2]:
        if clip := question_clip(question, accent_of(drill.student)):
            clips.prepare(clip)
    here = ahead[0].word if ahead else None
    return Screen(body, [Stop(mark, word == here) for word, mark in marks.items()])


def _marks(questions: list[Question]) -> dict[str, Mark]:
    """Each word's mark, from its latest asking."""
    marks: dict[str, Mark] = {}
    for question in questions:
        if question.outcome:
            marks[question.word] = "star" if question.outcome == Question.Outcome.RIGHT else "learning"
        else:
            marks[question.word] = "again" if question.try_number > 1 else "ahead"
    return marks


def _asking(drill: Drill, question: Question) -> Asking:
    card, accent = question.card, accent_of(drill.student)
    entry = card.entry_for(question.word)
    voiced = question_clip(question, accent) is not None
    sound = Sound(
        say=browser_script(entry, card, accent, may_reveal=not voiced),
        audio=reverse("practice:question_sound", args=[question.pk]) if voiced else "",
    )
    twins = card.spellings if len(card.words) > 1 else homophones(entry.word, accent)
    tiles = tiles_for([entry.word, *twins], settings.SECRET_KEY) if drill.student.tiles else ""
    return Asking(question.pk, question.try_number > 1, clues_for(entry), sound, tiles)


def _feedback(drill: Drill, question: Question, last: bool) -> Feedback:
    card = question.card
    entry = card.entry_for(question.word)
    twin = Word(fit) if (fit := other_fit(question)) else None
    advice = []
    runs: tuple[tuple[str, bool], ...] = ((entry.word, False),)
    if question.outcome == Question.Outcome.MISSED:
        verdict = judge(entry.word, question.typed, [word for word in card.spellings if word != entry.word])
        runs = differences(entry.word, question.typed)
        advice = [KINDS[verdict.kind].for_child]
        if verdict.kind == "twin":
            twin = card.entry_for(question.typed)
        elif verdict.kind == "sounds_right" and verdict.pattern in PATTERNS:
            # The other kinds already say where to look, and a second line is a lot for a slow reader.
            advice.append(PATTERNS[verdict.pattern].for_child)
    pieces = sentence_pieces(entry)
    shown = words_in(question.typed, entry.meaning, *pieces, *((twin.word, twin.meaning) if twin else ()))
    note_shown(
        {drill.student_id: {normalise(entry.word), normalise(question.typed), *shown} - {""}}, timezone.now()
    )
    again = comes_back(drill, question)
    return Feedback(
        question.pk, question.outcome, question.typed, entry, pieces, runs, advice, twin, again, last
    )


def _ending(drill: Drill, marks: dict[str, Mark]) -> Ending:
    if marks:
        note_shown({drill.student_id: list(marks)}, timezone.now())
    review_next = drill.source == Attempt.Source.EXIT_CHECK and bool(
        unfinished_review(drill.student) or review_words(drill.student)
    )
    return Ending(
        starred=[word for word, mark in marks.items() if mark == "star"],
        learning=[word for word, mark in marks.items() if mark != "star"],
        review_next=review_next,
    )
