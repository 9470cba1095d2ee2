"""What comes after a table's last round."""

import re

from tests.classroom.play.helpers import dashboard, play_out, reads, tap
from tests.classroom.practice.helpers import finish


def test_a_table_that_finishes_early_goes_on_to_its_exit_check(begin, game, time):
    lesson = begin(game, 6, table_size=3, exit_words=5, house_rules={"rounds": 1})
    student, own = lesson.students[0], lesson.table().id
    playing = next(one for one in lesson.students if lesson.table(one).id != own)
    assert tap(lesson, student, "exit_check").status_code == 422
    play_out(lesson, time)
    assert "Next: my word check" in reads(lesson, student)
    assert tap(lesson, playing, "exit_check").status_code == 422
    address = tap(lesson, student, "exit_check")["HX-Redirect"]
    assert tap(lesson, student, "exit_check")["HX-Redirect"] == address
    drill = student.drills.get()
    assert drill.questions.count() == 5
    ending = finish(lesson.client(student), drill, lambda word: "zzz")
    assert "Next: my review words" in ending.text
    assert re.search(f"{student.name} (winner, )?exit check done", dashboard(lesson))


def test_the_exit_check_can_be_turned_off(begin):
    lesson = begin("alien", 2, exit_words=0)
    lesson.control("end")
    assert "Go home" in reads(lesson, lesson.students[0])
    assert tap(lesson, lesson.students[0], "exit_check").status_code == 422
