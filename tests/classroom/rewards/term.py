"""Simulated children go through the weeks of a term, by way of the real tests, drills, review and log."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from django.utils import timezone

from classroom.ops.demo.misspelling import with_a_slip
from classroom.practice import drills
from classroom.practice.homework import start_practice
from classroom.practice.review import due_for_review, start_review
from classroom.practice.spelling_tests.releasing import count_toward_status
from classroom.practice.spelling_tests.sitting import start_test
from classroom.progress import log
from classroom.progress.models import Attempt, SpellingTest
from classroom.rewards.effort import really_tried
from classroom.rewards.stars import earn_star
from decks.cards import HomophoneSet
from decks.starter import starter_cards
from tests.classroom.practice.helpers import assign, current
from tests.factories import ClassFactory, StudentFactory

FIRST_MONDAY = datetime(2026, 9, 7, 10, tzinfo=UTC)


@dataclass
class Speller:
    dice: random.Random
    # The chance of missing a new word, and what is left of it after each try.
    risk: float
    after_a_try: float
    # The share of misses that are "I don't know".
    passes: float
    tries: Counter = field(default_factory=Counter)

    def __call__(self, word):
        risk = self.risk * self.after_a_try ** self.tries[word]
        self.tries[word] += 1
        if self.dice.random() >= risk:
            return word
        if self.dice.random() < self.passes:
            return None
        return with_a_slip(with_a_slip(word, self.dice), self.dice)


def children(dice):
    return {
        "strong": Speller(dice, 0.1, 0.6, 0),
        "middling": Speller(dice, 0.45, 0.75, 0.1),
        "very weak": Speller(dice, 0.95, 0.93, 0.25),
        "taps I don't know": lambda word: None,
        "types any keys": lambda word: "".join(dice.choices("asdfghjklqwerty", k=dice.randint(1, 6))),
    }


def run(weeks, words_a_week, seed=1):
    """For each child: their student, and the stars that they earned in each week."""
    dice, school_class = random.Random(seed), ClassFactory()
    spellers = children(dice)
    students = {name: StudentFactory(school_class=school_class) for name in spellers}
    pupils = [(students[name], spell) for name, spell in spellers.items()]
    cards = dice.sample(starter_cards("words"), weeks * words_a_week)
    earned = {name: [] for name in students}
    for week in range(weeks):
        listed = [HomophoneSet((card,)) for card in cards[week * words_a_week :][:words_a_week]]
        for day, lesson in enumerate((sit_a_test, practice, play_a_game, review, sit_a_test)):
            moment = FIRST_MONDAY + timedelta(weeks=week, days=day)
            with patch.object(timezone, "now", return_value=moment):
                lesson(school_class, pupils, listed)
        for name, student in students.items():
            earned[name].append(student.stars.count() - sum(earned[name]))
    return {name: (student, earned[name]) for name, student in students.items()}


def go_through(drill, spell):
    while not drill.finished_at:
        question = current(drill) if drill.source != "test" else drill.questions.filter(outcome="").first()
        if question.outcome:
            drills.move_on(drill, question.pk)
        else:
            drills.answer(drill, question.pk, spell(question.word))


def sit_a_test(school_class, pupils, cards):
    assignment = assign(school_class, cards, given="device")
    words = [card.spellings[0] for card in cards]
    test = SpellingTest.objects.create(activity=assignment.activity, words=words)
    for student, spell in pupils:
        go_through(start_test(student, assignment), spell)
    count_toward_status(test)


def practice(school_class, pupils, cards):
    assignment = assign(school_class, cards, word_count=len(cards))
    for student, spell in pupils:
        go_through(start_practice(student, assignment), spell)


def play_a_game(school_class, pupils, cards):
    """No table is dealt. Slower spellers get through fewer of the words."""
    now = timezone.now()
    for student, spell in pupils:
        answers, turns = [], len(cards)
        for card in cards:
            word = card.spellings[0]
            typed = spell(word) or ""
            details = {"prompt": "", "source": Attempt.Source.GAME, "activity_id": None, "at": now}
            log.record(student.pk, word=word, card=card, typed=typed, didnt_know=not typed, **details)
            answers.append((word, typed))
            turns -= 1 if typed == word else 1.5
            if turns <= 0:
                break
        if really_tried(answers):
            earn_star(student.pk, f"table:{now:%j}")


def review(_school_class, pupils, _cards):
    for student, spell in pupils:
        if due_for_review(student):
            go_through(start_review(student), spell)
