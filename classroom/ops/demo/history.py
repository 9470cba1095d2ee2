"""Five simulated weeks, each with a game, its exit check and some homework."""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

import msgspec

from classroom.ops.demo.spellers import HABITS, WEEKS, Speller, card_for, verdict_on
from classroom.practice.models import Assignment, Work
from classroom.progress import review
from classroom.progress.models import Activity, Attempt, LoggedDeck
from classroom.rosters.models import SchoolClass, Student
from decks.clues import clues_for

DECK_TITLE = "Sample words"
WORDS_ASKED = 10
ABSENT = 0.08
NO_HOMEWORK = 0.15


def simulate(school_class: SchoolClass, students: Sequence[Student], now: datetime) -> None:
    history = History(school_class, students)
    # Tuesdays, the last of them long enough ago for its homework to be in.
    latest = now - timedelta(days=4)
    latest = latest.replace(hour=14, minute=0) - timedelta(days=(latest.weekday() - 1) % 7)
    taught: list[str] = []
    attempts: list[Attempt] = []
    for number, words in enumerate(WEEKS, 1):
        taught += words
        tuesday = latest - timedelta(weeks=len(WEEKS) - number)
        attempts += history.lesson(number, tuesday, taught)
        attempts += history.homework(number, tuesday + timedelta(hours=1), taught)
    Attempt.objects.bulk_create(attempts)
    review.rebuild(student.pk for student in students)


class History:
    def __init__(self, school_class: SchoolClass, students: Sequence[Student]) -> None:
        self.school_class = school_class
        self.deck = LoggedDeck.objects.create(last_title=DECK_TITLE)
        self.dice = dice = random.Random("sample class")
        self.spellers = {
            student: Speller(dice, dice.gauss(0.6, 0.9), dice.choice(HABITS)) for student in students
        }
        # "Try as a student" signs in as the first, who should have both stars and words to review.
        self.spellers[students[0]].skill = 0.2

    def lesson(self, week: int, at: datetime, taught: list[str]) -> Iterator[Attempt]:
        alien = week % 2
        activity = self.activity(f"Week {week}: {'Alien Signals' if alien else 'Perfect Pair'}", at)
        homophones = [word for word in taught if len(card_for(word).words) > 1]
        for student in self.present(ABSENT):
            if alien:
                in_game = self.dice.sample(homophones, self.dice.randint(1, 3))
                yield from self.ask(student, activity, Attempt.Source.GAME, in_game, at)
            check = self.dice.sample(taught, min(WORDS_ASKED, len(taught)))
            later = at + timedelta(minutes=20)
            yield from self.ask(student, activity, Attempt.Source.EXIT_CHECK, check, later)

    def homework(self, week: int, at: datetime, taught: list[str]) -> Iterator[Attempt]:
        activity = self.activity(f"Week {week}: homework", at)
        assignment = Assignment.objects.create(
            school_class=self.school_class,
            activity=activity,
            deck_kind="homophones",
            card_data=msgspec.to_builtins(list(dict.fromkeys(map(card_for, taught)))),
            opens_at=at,
            due_at=at + timedelta(days=2, hours=6),
            closed_at=at + timedelta(days=3, hours=6),
        )
        work = []
        for student in self.present(NO_HOMEWORK):
            days = self.dice.choices((1, 2, 3), (4, 5, 1))[0]
            start = at + timedelta(days=days, minutes=self.dice.randrange(240))
            words = self.dice.sample(taught, min(WORDS_ASKED, len(taught)))
            attempts = list(self.ask(student, activity, Attempt.Source.ASSIGNMENT, words, start))
            work.append(
                Work(assignment=assignment, student=student, started_at=start, done_at=attempts[-1].at)
            )
            yield from attempts
        Work.objects.bulk_create(work)

    def activity(self, title: str, at: datetime) -> Activity:
        return self.school_class.activities.create(
            title=f"{title} (simulated)", deck=self.deck, deck_title=DECK_TITLE, started_at=at
        )

    def present(self, chance_of_missing: float) -> list[Student]:
        return [student for student in self.spellers if self.dice.random() > chance_of_missing]

    def ask(
        self, student: Student, activity: Activity, source: str, words: list[str], at: datetime
    ) -> Iterator[Attempt]:
        """Outside a game, a missed word is asked once more at the end."""
        questions = [(word, Attempt.Aid.TILES if student.tiles else "") for word in words]
        for word, aid in questions:
            at += timedelta(seconds=self.dice.randint(12, 40))
            typed = self.spellers[student].spell(word, advantage=1.2 if aid else 0)
            verdict, card = verdict_on(word, typed), card_for(word)
            if not verdict.correct and aid != Attempt.Aid.RETRY and source != Attempt.Source.GAME:
                questions.append((word, Attempt.Aid.RETRY))
            yield Attempt(
                student_id=student.pk,
                school_class=self.school_class,
                deck=self.deck,
                activity_id=activity.pk,
                source=source,
                at=at,
                word=word,
                card=msgspec.to_builtins(card),
                prompt=clues_for(card.entry_for(word)).prompt,
                typed=typed,
                correct=verdict.correct,
                kind=verdict.kind,
                pattern=verdict.pattern,
                evidence=Attempt.Evidence.AIDED if aid == Attempt.Aid.RETRY else Attempt.Evidence.RECALLED,
                aid=aid,
            )
