from django.urls import reverse
from django.utils import timezone

from classroom.practice.homework import start_practice
from classroom.practice.models import Assignment
from classroom.progress.features.word_bank import pattern_in
from classroom.progress.reports.score import Score
from decks.dictionary import grade_of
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
    assert (*changes[student], changes[student].summary) == (Score(0, 4), Score(8, 8), "Better")
    assert changes[absent].summary == "Too early to say"
    assert transfer.together == changes[student]
