from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.practice.assignments import open_assignments
from classroom.practice.setting_work import PRACTICE, STUDY, TEST, set_work
from tests.classroom.practice.helpers import FLOUR, KNIGHT, THEYRE
from tests.factories import DeckFactory, StudentFactory

DAY = timedelta(days=1)


@pytest.fixture
def deck(teacher):
    return DeckFactory(owner=teacher, title="Week 1", cards=[KNIGHT, FLOUR, THEYRE])


@pytest.mark.parametrize(
    ("task", "title", "kind"),
    [
        (PRACTICE, "Spelling: Week 1", (False, False, "")),
        (STUDY, "Study: Week 1", (True, False, "")),
        (TEST, "Test: Week 1", (False, True, "")),
        ("pair", "Perfect Pair: Week 1", (False, False, "pair")),
    ],
)
def test_each_kind_of_work_is_made_from_values(school_class, deck, task, title, kind):
    work = set_work(school_class, task, deck)
    assert (str(work), (work.is_study, work.is_test, work.game)) == (title, kind)


def test_work_reaches_only_its_students_and_only_once_it_opens(school_class, student, deck):
    other = StudentFactory(school_class=school_class)
    theirs = set_work(school_class, STUDY, deck, student_ids=[student.pk])
    everyones = set_work(school_class, STUDY, deck)
    set_work(school_class, STUDY, deck, opens_at=timezone.now() + DAY)
    set_work(school_class, STUDY, deck, student_ids=[])
    assert set(open_assignments(student)) == {theirs, everyones}
    assert set(open_assignments(other)) == {everyones}


def test_a_retest_is_compared_with_the_latest_test_unless_another_is_named(school_class, deck):
    now = timezone.now()
    monday = set_work(school_class, TEST, deck, opens_at=now, word_count=2)
    friday = set_work(school_class, TEST, deck, opens_at=now + 4 * DAY)
    later = set_work(school_class, TEST, deck, opens_at=now + 30 * DAY, word_count=2, retest_of=monday)
    assert friday.activity.test.earlier == later.activity.test.earlier == monday.activity.test
    assert set(later.activity.test.words) == set(monday.activity.test.words)


def test_an_empty_deck_sets_nothing(school_class):
    with pytest.raises(ValueError, match="0 cards"):
        set_work(school_class, STUDY, DeckFactory())
    assert not school_class.activities.exists()


@pytest.mark.parametrize("name", ["Grade 2 spelling", "England, Years 3–4", "Week 4 (easier)"])
def test_work_for_some_students_has_no_level_in_its_title(school_class, student, teacher, name):
    deck = DeckFactory(owner=teacher, title=name, cards=[KNIGHT])
    assert str(set_work(school_class, TEST, deck, student_ids=[student.pk])) == "Test: Your words"
    assert str(set_work(school_class, STUDY, deck)) == f"Study: {name}"
