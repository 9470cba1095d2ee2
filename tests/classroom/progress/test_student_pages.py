import html
import re

from django.utils import timezone

from classroom.progress import log
from classroom.progress.mastery import RULES
from classroom.progress.reports.parents import PRACTICE_WORDS
from decks.cards import HomophoneSet, Word
from tests.classroom.progress.helpers import post, report, spell, text_of
from tests.clients import client_for


def test_the_student_report_sorts_words_by_a_rule_that_it_states(teacher, student):
    for day in range(3):
        spell(student, "night", day=day)
        spell(student, "knight", "night", day=day)
        spell(student, "their", "their" if day else "thier", day=day)
    spell(student, "there", aid="tiles")
    response = report(teacher, "student_report", student.pk)
    assert {shelf.status: [entry.word for entry in shelf.words] for shelf in response.context["shelves"]} == {
        "secure": ["night"],
        "needs_help": ["knight"],
        "learning": ["their"],
        "too_early": ["there"],
    }
    assert all(str(rule) in text_of(response) for rule in RULES.values())


def test_every_attempt_can_be_reached(teacher, student):
    for minute in range(35):
        spell(student, "night", f"nite{minute}", minutes=minute)
    pages = [report(teacher, "student_report", student.pk, page=n).context["answers"] for n in (1, 2)]
    assert [answer.attempt.typed for page in pages for answer in page] == [f"nite{n}" for n in range(35)][
        ::-1
    ]


def test_students_see_only_their_own(trio):
    ava, bjorn, _ = trio
    spell(ava, "knight", "nite")
    spell(bjorn, "their", "thier")
    page = text_of(client_for(ava).get("/my-words/", {"student": bjorn.pk}))
    assert "You wrote nite" in page
    assert not any(text in page for text in ("thier", "Björn", "%"))
    assert report(ava, "student_report", ava.pk).status_code == 302


def test_words_read_on_the_students_own_page_count_as_just_seen(student):
    spell(student, "knight", "night")
    client_for(student).get("/my-words/")
    assert log.just_seen(student.pk, timezone.now()) == {"knight", "night"}


def test_a_page_for_home_names_no_other_child(teacher, school_class, trio):
    ava, bjorn, _ = trio
    spell(ava, "knight", "Björn")
    spell(ava, "Björn", "Byorn")
    spell(ava, "zorb", "zob", card=HomophoneSet((Word("zorb", "Cy's favorite toy"),)))
    spell(bjorn, "night")
    response = report(teacher, "parents", school_class.pk)
    papers = [paper.split("</article>")[0] for paper in response.text.split('<article class="paper">')[1:]]
    for student, paper in zip(trio, papers, strict=True):
        assert [other for other in trio if other.first in paper] == [student]
    assert "zorb" in papers[0]
    assert "Björn spelled <strong>1 of 1 word</strong> from memory." in papers[1]
    assert "Too early to say" not in response.text
    assert "not a low score" in papers[2]
    assert "%" not in papers[2]


def test_a_page_for_home_lists_each_childs_worst_words(teacher, school_class, trio):
    for student, worst in zip(trio[:2], ["word8", "word7"], strict=True):
        for number in range(9):
            spell(student, f"word{number}", "x")
        spell(student, worst, "x", day=1)
    letters = report(teacher, "parents", school_class.pk).context["letters"]
    assert [len(letter.practice) for letter in letters] == [PRACTICE_WORDS, PRACTICE_WORDS, 0]
    assert [letter.practice[0].word for letter in letters[:2]] == ["word8", "word7"]


def test_a_students_print_tab_and_files_stay_theirs(teacher, school_class, student):
    student.first, student.last = "Hazel", "Wood"
    student.save()
    typed = report(teacher, "typed", school_class.pk, student=student.pk)
    address = re.search(r'href="([^"]*/report/share/[^"]*)"', typed.text)[1]
    share = client_for(teacher).get(html.unescape(address))
    assert share.context["selection"].student == student
    assert "whole class" not in text_of(share)
    file = post(teacher, "export", school_class.pk, query=f"?student={student.pk}", file="attempts")
    assert 'filename="hazel-wood-attempts-' in file["Content-Disposition"]
