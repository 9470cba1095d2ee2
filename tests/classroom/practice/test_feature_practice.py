import re

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.practice.homework import start_practice
from classroom.practice.models import Assignment
from classroom.progress.features.contrasts import is_contrast
from classroom.progress.features.evidence import Finding
from classroom.progress.features.profiles import profile_of
from classroom.progress.features.word_bank import pattern_in
from classroom.progress.reports.score import Score
from decks.dictionary import grade_of
from decks.spelling.word_sums import parts_of
from tests.classroom.practice.helpers import finish, words_of
from tests.classroom.progress.helpers import MONDAY, report, spell, text_of
from tests.clients import client_for
from tests.factories import StudentFactory

NO_AI = {"train": "trane", "paint": "paynt", "snail": "snale", "chain": "chane"}


def weak_at_ai(student, knows=()):
    for word, typed in NO_AI.items():
        spell(student, word, typed)
    for word in knows:
        spell(student, word)
    return student


def click(teacher, school_class, *students, feature="vowel_team"):
    address = reverse("practice:assign_feature", args=[school_class.pk, feature])
    return client_for(teacher).post(address, {"member": [one.pk for one in students]}, follow=True)


def test_a_double_click_makes_one_assignment_for_just_the_group(teacher, school_class, student):
    other = StudentFactory(school_class=school_class)
    click(teacher, school_class, student)
    click(teacher, school_class, student)
    assert [work.student for work in Assignment.objects.get().work.all()] == [student]
    click(teacher, school_class, other)
    assert Assignment.objects.count() == 2


def test_nothing_is_assigned_to_strangers_or_an_archived_class(teacher, school_class, student):
    assert "none of those students" in text_of(click(teacher, school_class, StudentFactory()))
    assert click(teacher, school_class, student, feature="nonsense").status_code == 404
    school_class.archived_at = timezone.now()
    school_class.save()
    assert "archived" in text_of(click(teacher, school_class, student))
    assert not Assignment.objects.exists()


def test_words_are_new_and_fit_the_students_pattern_and_level(teacher, school_class, student):
    hard = "agriculture apparent approximately classification technique nutritious allegiance hospitality"
    hard += " conscientious fundamental grotesque plausible consolation anguish abruptly romantic"
    strong = weak_at_ai(StudentFactory(school_class=school_class), hard.split())
    weak_at_ai(student)
    page = report(teacher, "lesson", school_class.pk, "vowel_team").context
    click(teacher, school_class, student, strong)
    grades = []
    for one in (student, strong):
        words = words_of(start_practice(one, Assignment.objects.get()))
        assert [pattern_in(word, "vowel_team", "us") for word in words] == ["ai"] * 8
        assert not set(words) & {*NO_AI, "rain", *(card.text for card in page["sort"].shuffled)}
        grades.append(sum(map(grade_of, words)) / 8)
    assert grades[0] + 2 < grades[1]


def test_before_and_after_count_only_first_meetings(teacher, school_class, student):
    absent = weak_at_ai(StudentFactory(school_class=school_class))
    weak_at_ai(student)
    taught = report(teacher, "lesson", school_class.pk, "vowel_team").context["sort"].shuffled
    click(teacher, school_class, student, absent)
    assignment = Assignment.objects.get()
    finish(client_for(student), start_practice(student, assignment))
    for word in [*NO_AI, *(card.text for card in taught)]:
        spell(student, word, day=(timezone.now() - MONDAY).days + 1)
    transfer = client_for(teacher).get(assignment.get_absolute_url()).context["transfer"]
    changes = dict(transfer.students)
    assert (*changes[student][:2], changes[student].summary) == (Score(0, 4), Score(8, 8), "Better")
    assert changes[absent].summary == "Too early to say"
    assert transfer.together == changes[student]


UNDOUBLED = {"swimming": "swiming", "running": "runing", "hopping": "hoping", "sitting": "siting"}


def always_doubles(word):
    return word if word[-4] == word[-5] else word[:-3] + word[-4:]


def never_doubles(word):
    return re.sub(r"(.)\1ing$", r"\1ing", word)


def teach(teacher, school_class, feature, missed, spellings):
    """Each student misses the same words, and then spells the lesson's new ones in their own way."""
    for student in spellings:
        for word, typed in missed.items():
            spell(student, word, typed)
    click(teacher, school_class, *spellings, feature=feature)
    assignment, day = Assignment.objects.get(), (timezone.now() - MONDAY).days + 1
    for student, spelling in spellings.items():
        words = words_of(start_practice(student, assignment))
        for word in words if spelling else ():
            spell(student, word, spelling(word), day=day, activity=assignment.activity)
    return words, client_for(teacher).get(assignment.get_absolute_url()).context["transfer"]


def test_doubling_is_checked_on_plain_words_with_the_ending_missed(teacher, school_class, student):
    words, _transfer = teach(teacher, school_class, "suffix_double", UNDOUBLED, {student: None})
    assert (
        sorted(pattern_in(word, "suffix_double", "us") for word in words) == ["double"] * 5 + ["just add"] * 3
    )
    assert all(word.endswith("ing") for word in words)
    assert not [word for word in words if re.search("qu|r$|z$", parts_of(word).base)]


@pytest.mark.parametrize(
    ("spelling", "right", "summary", "finding"),
    [
        (str, 8, "Better", Finding.MENDED),
        (always_doubles, 5, "Overuses the rule", Finding.NEED),
        (never_doubles, 3, "About the same", Finding.NEED),
    ],
)
def test_only_learning_the_rule_is_better(teacher, school_class, student, spelling, right, summary, finding):
    _words, transfer = teach(teacher, school_class, "suffix_double", UNDOUBLED, {student: spelling})
    assert (transfer.together.after, transfer.together.summary) == (Score(right, 8), summary)
    assert profile_of(student)["suffix_double"].finding == finding


@pytest.mark.parametrize(
    ("feature", "missed", "overuse"),
    [
        ("suffix_drop_e", {"making": "makeing"}, (r"e(ful|less|ly|ment|ness)$", r"\1")),
        ("suffix_y_to_i", {"cried": "cryed"}, (r"y(ed|ing|s)$", r"i\1")),
        ("middle_double", {"rabbit": "rabit"}, (r"(?<=[aeiou])([^aeiou])(?=[aeiouy])", r"\1\1")),
        ("final_e", {"cake": "cak"}, ("$", "e")),
        ("short_vowel_marker", {"duck": "duk"}, ("k$|ch$", lambda end: {"k": "ck", "ch": "tch"}[end[0]])),
    ],
)
def test_other_rules_have_contrast_words_too(teacher, school_class, student, feature, missed, overuse):
    def spelling(word):
        return re.sub(*overuse, word, count=1) if is_contrast(word, feature, "us") else word

    _words, transfer = teach(teacher, school_class, feature, missed, {student: spelling})
    ((_student, change),) = transfer.students
    assert (change.after, change.contrasts) == (Score(5, 8), Score(0, 3))


def test_a_need_that_outlasts_its_lesson_keeps_its_card(teacher, school_class, student):
    first, second, absent = StudentFactory.create_batch(3, school_class=school_class)
    spellings = {first: str, second: str, student: never_doubles, absent: None}
    teach(teacher, school_class, "suffix_double", UNDOUBLED, spellings)
    page = report(teacher, "class_report", school_class.pk)
    (group,) = page.context["needs"].groups
    assert {member.student for member in group.members} == {student, absent}
    assert "Still a need after the lesson" in text_of(page)
    assert "8/8" in text_of(report(teacher, "features", school_class.pk))
    assert "Doubling before endings 8 of 8" in text_of(report(teacher, "student_report", first.pk))
