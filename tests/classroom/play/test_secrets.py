"""What the projector, the dashboard and a teacher with a seat may know."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from classroom.progress.log import just_seen
from decks.cards import Cue
from games import codec
from games.models import Table
from tests.classroom.play.helpers import (
    answer_all,
    asked_to_spell,
    dashboard,
    play_out,
    reads,
    refusal_of,
)

SNOW = {"cues": [Cue("snow", "after", ("ball", "man"))]}


def projector(lesson):
    return lesson.screen(lesson.teacher, "projector")


def rewrite(table, **changes):
    Table.objects.filter(pk=table.id).update(state=codec.dump(replace(table.state, **changes)))


@pytest.mark.parametrize("phase", ["link", "guess", "reveal", "challenge", "talk"])
def test_other_cards_and_hands_change_neither_the_projector_nor_the_dashboard(begin, teacher, phase):
    lesson = begin("alien", 3)
    lesson.play_until(phase)
    table = lesson.table()
    before = projector(lesson), lesson.screen(teacher, "dashboard")
    inside = lesson.screen(teacher, "table", table.id)
    rewrite(table, earth=table.state.earth[::-1], hands=table.state.hands[::-1])
    assert (projector(lesson), lesson.screen(teacher, "dashboard")) == before
    assert lesson.screen(teacher, "table", table.id) != inside


def test_a_mark_does_not_change_the_projector(begin):
    lesson = begin("alien", 3)
    student, _word = asked_to_spell(lesson)
    before = projector(lesson)
    lesson.move(student, "spell", word="zzz")
    assert projector(lesson) == before


def test_an_answer_is_only_behind_a_cover_until_the_reveal(begin, teacher):
    lesson = begin("pair", 3, cards=SNOW)
    answer_all(lesson, "giraffe")
    assert "giraffe" not in projector(lesson) + dashboard(lesson) + lesson.screen(lesson.students[1])
    page = lesson.client(teacher).get(reverse("play:table", args=[lesson.pk, lesson.table().id])).text
    uncovered, _, covered = page.partition("Uncover the answers so far")
    assert ("giraffe" in uncovered, "giraffe" in covered.partition("</details>")[0]) == (False, True)


def test_the_projector_says_how_to_join_and_who_sits_where(begin, teacher, school_class):
    lesson = begin("alien", 2)
    page = lesson.client(teacher).get(reverse("play:projector", args=[lesson.pk])).text
    assert (school_class.code in page, "QR code for joining" in page) == (True, True)
    assert "Table 1 Round 1 of 2 Kid000 Kid001" in reads(lesson, teacher, "projector")


def test_the_word_talk_waits_for_every_table_and_counts_as_having_seen_the_words(begin, teacher, time):
    lesson = begin("alien", 4, table_size=2)
    first = lesson.table()
    later = next(one for one in lesson.students if lesson.table(one).id != first.id)
    play_out(lesson, time)
    assert "when every table has finished" in refusal_of(lesson.control("slide", number=1))
    assert "Word talk" not in projector(lesson)
    play_out(lesson, time, later)
    assert "The winners!" in projector(lesson)
    time.jump(700)
    lesson.control("slide", number=1)
    words = lesson.snapshot.slides[0].card.spellings
    assert set(words) <= set(reads(lesson, teacher, "projector").split())
    assert {word.lower() for word in words} <= just_seen(later.pk, time.now)
    lesson.control("slide", number=999)
    assert "Word talk: 12 of 12" in projector(lesson)
    lesson.for_player(later, "move")
    assert "Word talk" not in projector(lesson)


def test_the_word_talk_begins_with_the_most_missed_card_and_names_nobody(begin):
    lesson = begin("alien", 3)
    student, word = asked_to_spell(lesson)
    lesson.move(student, "spell", word="zzz")
    lesson.control("end")
    lesson.control("slide", number=1)
    assert word in lesson.snapshot.slides[0].card.spellings
    assert [text in projector(lesson) for text in (word, "zzz", student.name)] == [True, False, False]


def test_the_word_talk_leaves_out_a_word_that_one_student_wrote(begin):
    lesson = begin("pair", 3, cards=SNOW)
    answer_all(lesson, "giraffe", "giraffe", "zzqx")
    lesson.control("end")
    lesson.control("slide", number=1)
    assert ["giraffe" in projector(lesson), "zzqx" in projector(lesson)] == [True, False]


def test_a_teacher_with_a_seat_learns_nothing_more_of_their_own_table(begin, teacher):
    lesson = begin("alien", 2, start=False)
    lesson.control("sit")
    lesson.control("start")
    table_id = lesson.table().id
    while (step := lesson.table().step.key) != "1-challenge":
        lesson.at_table(table_id, "move_on", step=step)
    state = lesson.table().state
    speller = lesson.at_seat(state.humans[0])
    lesson.move(speller, "accept")
    alien = [*lesson.students, teacher][state.alien]
    envelope = {**lesson.envelope(speller), "kind": "pick", "speller": state.humans[0]}
    assert lesson.send(alien, envelope).status_code == 204

    def seen():
        return [lesson.screen(teacher, *where) for where in (("dashboard",), ("table", table_id))]

    before = seen()
    assert "you see only what your seat sees" in before[1]
    lesson.move(speller, "spell", word="zzqx")
    rewrite(lesson.table(), hands=lesson.table().state.hands[::-1])
    assert seen() == before
    lesson.control("end")
    assert "zzqx" in dashboard(lesson)


def test_a_teacher_with_a_seat_still_looks_into_other_tables(begin, teacher):
    lesson = begin("alien", 3, table_size=2, start=False)
    lesson.control("sit")
    lesson.control("start")
    for table in lesson.snapshot.tables.values():
        assert ("Uncover the hands" in lesson.screen(teacher, "table", table.id)) != (
            teacher.name in table.names
        )


def test_students_and_outsiders_get_none_of_the_teachers_screens(begin, colleague, outsider):
    lesson = begin("alien", 2)
    for person, role in ((lesson.students[0], "student"), (colleague, "teacher"), (outsider, "teacher")):
        for kind, pk in (("dashboard", lesson.pk), ("projector", lesson.pk), ("table", lesson.table().id)):
            poll = reverse("play:poll", args=[kind, pk])
            assert lesson.client(person).get(poll, {"who": f"{role}:{person.pk}"}).status_code == 404
