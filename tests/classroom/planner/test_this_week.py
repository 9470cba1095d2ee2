from datetime import timedelta

from django.utils import timezone

from classroom.planner.models import Plan
from classroom.planner.schedule import monday_of
from classroom.planner.this_week import words_this_week, words_this_week_for
from classroom.practice.models import Assignment
from decks.cards import Word
from tests.factories import StudentFactory


def assign(school_class, word, **fields):
    activity = school_class.activities.create(title="Grade 2 (easier)", deck_title="Grade 2 (easier)")
    return Assignment.objects.create(
        school_class=school_class, activity=activity, deck_kind="words", card_data=[{"word": word}], **fields
    )


def test_with_nothing_planned_or_assigned_there_are_no_words(student):
    assert words_this_week(student) is None


def test_without_a_plan_it_is_the_latest_list_that_they_may_see(school_class, student):
    assign(school_class, "older")
    assign(school_class, "latest")
    assign(school_class, "others", whole_class=False)
    assign(school_class, "untaken", given="device")
    assign(school_class, "tomorrow", opens_at=timezone.now() + timedelta(days=1))
    words = words_this_week(student)
    assert (words.title, words.cards) == ("This week’s words", [Word("latest")])


def test_each_group_has_its_list_and_a_newcomer_the_middle_one(school_class, django_assert_max_num_queries):
    monday = monday_of(timezone.localdate()) - timedelta(weeks=1)
    plan = Plan.objects.create(school_class=school_class)
    week = plan.weeks.create(number=1, monday=monday, not_before=monday)
    students = []
    for position, word in enumerate(["cat", "catch", "catalog"]):
        group = school_class.groups.create(name=word, position=position)
        week.lists.create(group=group, deck_kind="words", card_data=[{"word": word}])
        students += StudentFactory.create_batch(3, school_class=school_class, group=group)
    students.append(StudentFactory(school_class=school_class))
    with django_assert_max_num_queries(6):
        found = words_this_week_for(students)
    assert [found[one.pk].cards[0].word for one in students[::3]] == ["cat", "catch", "catalog", "catch"]
