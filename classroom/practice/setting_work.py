"""Making an assignment of any kind from plain values. The Assign form and the planner both come here."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.changes import announce
from classroom.practice.choosing import distinct, words_in_order
from classroom.practice.models import MOST_WORDS, USUAL_WORDS, Assignment, Work
from classroom.practice.spelling_tests.setting import set_test
from classroom.progress.models import Activity, LoggedDeck
from classroom.rosters.models import SchoolClass
from decks.cards import Kind
from decks.models import Deck
from games.registry import GAMES

# A task is one of these, or a key of `GAMES`.
PRACTICE, STUDY, TEST = "practice", "study", "test"
PRACTICE_KINDS: tuple[Kind, ...] = ("homophones", "words")
NAMES_A_LEVEL = re.compile(r"\b(grades?|years?|level) \d|\b(easier|harder)\b", re.IGNORECASE)


class DeckCopy(NamedTuple):
    """Cards to assign that need not be all of a deck, or of one that still exists."""

    title: str
    kind: str
    cards: list[Any]
    logged: LoggedDeck


def kinds_for(task: str) -> tuple[Kind, ...]:
    """The kinds of deck that a task can use."""
    return GAMES[task].main_kinds if task in GAMES else PRACTICE_KINDS


def words_available(cards: Sequence[Any]) -> int:
    return len(distinct(words_in_order(cards)))


@transaction.atomic
def set_work(
    school_class: SchoolClass,
    task: str,
    deck: Deck | DeckCopy,
    *,
    student_ids: Collection[int] | None = None,
    opens_at: datetime | None = None,
    due_at: datetime | None = None,
    title: str = "",
    word_count: int | None = None,
    given: str = Assignment.Given.DEVICE,
    retest_of: Assignment | None = None,
) -> Assignment:
    """Assign `task` on a copy of the deck's cards.

    With `student_ids` left out, it is for the whole class and anyone who joins later. With `word_count` left
    out, it has every word of a deck of up to `MOST_WORDS`. A test is a retest of the latest one that gave
    these students the same words, unless `retest_of` names another.
    """
    if isinstance(deck, Deck):
        deck = DeckCopy(deck.title, deck.kind, deck.cards(), LoggedDeck.of(deck))
    cards = deck.cards
    if task not in (PRACTICE, STUDY, TEST, *GAMES) or not cards:
        raise ValueError(f"{task!r} cannot be set on the {len(cards)} cards of its deck.")
    chosen = set(student_ids or ())
    activity = Activity.objects.create(
        school_class=school_class,
        deck=deck.logged,
        deck_title=deck.title,
        started_at=opens_at or timezone.now(),
        whole_class=student_ids is None,
    )
    activity.given_to.set(chosen)
    assignment = Assignment(
        school_class=school_class,
        activity=activity,
        game=task if task in GAMES else "",
        is_study=task == STUDY,
        given=given if task == TEST else "",
        deck_kind=deck.kind,
        card_data=msgspec.to_builtins(cards),
        word_count=USUAL_WORDS if task in GAMES else _words_each(cards, word_count),
        whole_class=student_ids is None,
        opens_at=opens_at,
        due_at=due_at,
    )
    # Students see the title, and those who are given easier words must not read that in it.
    about = _("Your words") if student_ids is not None and NAMES_A_LEVEL.search(deck.title) else deck.title
    if task == TEST:
        test = set_test(assignment, retest_of.activity.test if retest_of else None)
        activity.title = title or _unused_title(
            school_class, _("Retest") if test.earlier else _("Test"), about
        )
    else:
        activity.title = title or f"{_name_of(task)}: {about}"
    activity.save()
    assignment.save()
    Work.objects.bulk_create(Work(assignment=assignment, student_id=pk) for pk in chosen)
    announce("class", school_class.pk)
    return assignment


def _words_each(cards: Sequence[Any], asked: int | None) -> int:
    available = words_available(cards)
    if asked:
        return min(asked, available, MOST_WORDS)
    return available if available <= MOST_WORDS else USUAL_WORDS


def _name_of(task: str) -> str:
    if task in GAMES:
        return GAMES[task].title
    return _("Study") if task == STUDY else _("Spelling")


def _unused_title(school_class: SchoolClass, name: str, about: str) -> str:
    """Tests on one list are told apart on home pages and in gradebooks."""
    titles = (f"{name}{f' {number}' * (number > 1)}: {about}" for number in count(1))
    return next(title for title in titles if not school_class.activities.filter(title=title).exists())
