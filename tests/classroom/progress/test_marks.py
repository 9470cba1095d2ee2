from datetime import timedelta

import pytest

from classroom.accounts.models import AuditEntry
from classroom.progress import review
from classroom.progress.models import Attempt, MarkChange
from classroom.progress.reports.score import Score
from tests.classroom.progress.helpers import MONDAY, my_words, post, report, spell, text_of


def test_a_mark_can_be_changed_voided_and_changed_back(teacher, school_class, student):
    spell(student, "color", "culer")
    attempt = spell(student, "color", "colour", day=1)
    before = list(student.standings.values_list("status", "due"))
    for mark, score, status in [
        ("right", Score(1, 2), "learning"),
        ("void", Score(0, 1), "too_early"),
        ("wrong", Score(0, 2), "needs_help"),
    ]:
        post(teacher, "change_mark", attempt.pk, mark=mark)
        assert report(teacher, "class_report", school_class.pk).context["score"] == score
        assert Attempt.objects.counted().count() == score.tries
        assert student.standings.get().status == status
    assert list(student.standings.values_list("status", "due")) == before
    assert list(attempt.changes.values_list("before", "after", "teacher")) == [
        ("wrong", "right", teacher.pk),
        ("right", "void", teacher.pk),
        ("void", "wrong", teacher.pk),
    ]
    entries = AuditEntry.objects.filter(action="mark", teacher=teacher)
    assert len(entries) == 3
    assert not any(student.first in entry.detail for entry in entries)


def test_a_voided_miss_stays_visible_and_does_not_come_back(teacher, student):
    attempt = spell(student, "knight", "asdf")
    page = text_of(post(teacher, "change_mark", attempt.pk, mark="void"))
    assert "asdf Not counted" in page
    assert review.due_words([student.pk], MONDAY + timedelta(days=9)) == {student.pk: []}
    assert "asdf" not in text_of(my_words(student))


def test_a_right_spelling_marked_as_missed_is_of_no_kind(teacher, school_class, student):
    post(teacher, "change_mark", spell(student, "knight").pk, mark="wrong")
    context = report(teacher, "class_report", school_class.pk).context
    assert (context["score"], context["needs"].groups, len(context["lessons"])) == (Score(0, 1), [], 1)


def test_a_double_click_is_one_change_and_nonsense_is_none(teacher, student):
    attempt = spell(student, "knight", "nite")
    for mark in ("right", "right", "\0"):
        response = post(teacher, "change_mark", attempt.pk, mark=mark)
    assert "The mark was not changed" in text_of(response)
    assert MarkChange.objects.count() == 1


def test_only_the_classs_teachers_change_marks(colleague, outsider, student):
    attempt = spell(student, "knight", "nite")
    for person in (colleague, outsider):
        assert post(person, "change_mark", attempt.pk, mark="right").status_code == 404
    post(student, "change_mark", attempt.pk, mark="right")
    assert not Attempt.objects.get().correct


@pytest.mark.parametrize("back", ["//example.invalid/", "javascript:1", "/a\nb", "nowhere", ""])
def test_the_way_back_stays_on_the_site(teacher, student, back):
    response = post(teacher, "change_mark", spell(student, "knight").pk, mark="void", next=back)
    assert response.redirect_chain == [(f"/students/{student.pk}/report/", 302)]


def test_voiding_a_first_try_takes_its_retries_and_copies_out_of_review(teacher, student):
    first = spell(student, "color", "colour")
    spell(student, "color", "colour", minutes=1, evidence="copied")
    spell(student, "color", "colour", minutes=2, aid="retry")
    post(teacher, "change_mark", first.pk, mark="void")
    assert review.missed_words(student.pk) == []
    assert not student.standings.exists()

    spell(student, "color", "culer", day=1)
    spell(student, "color", "culer", day=1, minutes=1, aid="retry")
    assert student.standings.get().misses == 2
    post(teacher, "change_mark", first.pk, mark="wrong")
    assert student.standings.get().misses == 5
