"""One damaged table stops no other."""

import json

import pytest

from games import registry
from games.models import Table
from tests.classroom.play.helpers import dashboard, plays, reads, refusal_of, tap


def past_its_last_round(stored):
    data = json.loads(stored)
    return json.dumps({**data, "state": {**data["state"], "round": 99}})


DAMAGE = {
    "cut short": lambda stored: stored[:100],
    "from a newer release": lambda stored: stored.replace('"version":1', '"version":999', 1),
    "making no sense": past_its_last_round,
}


@pytest.fixture(params=DAMAGE)
def lesson(request, begin):
    lesson = begin("alien", 4, table_size=2, minutes=10)
    table = Table.objects.get(pk=lesson.snapshot.table_ids[0])
    lesson.students.sort(key=lambda student: lesson.player(student).table_id)
    lesson.lost_move = lesson.likely_move(lesson.students[0])
    Table.objects.filter(pk=table.pk).update(state=DAMAGE[request.param](table.state))
    return lesson


def test_the_other_table_plays_on_and_the_teacher_moves_the_students(lesson, time):
    unlucky, lucky = lesson.students[0], lesson.students[3]
    assert "damaged" in refusal_of(lesson.send(unlucky, lesson.lost_move))
    assert "Tell your teacher" in reads(lesson, unlucky)
    assert tap(lesson, unlucky, "exit_check")["HX-Redirect"]
    assert "cannot be read" in dashboard(lesson)
    assert "Table 2" in reads(lesson, lesson.teacher, "projector")
    assert "Damaged" in reads(lesson, lesson.teacher, "table", lesson.table().id)
    time.passes(181)
    assert lesson.table(lucky).step.key == "1-guess"
    lesson.for_player(unlucky, "move")
    plays(lesson, unlucky)
    assert lesson.table().step.key == "1-guess"


def test_pause_all_and_end_now_reach_the_other_table(lesson):
    lesson.control("pause")
    assert Table.objects.get(pk=lesson.snapshot.table_ids[1]).paused_at
    lesson.control("end")
    assert lesson.snapshot.finished


@pytest.mark.parametrize("fault", [TypeError, AttributeError, KeyError, RuntimeError])
def test_a_fault_in_a_time_out_closes_nothing_and_stops_no_other_table(
    begin, time, monkeypatch, caplog, fault
):
    lesson = begin("alien", 4, table_size=2)
    first, _second = lesson.snapshot.tables.values()
    real = registry.COMPUTER_PLAYERS["alien"]

    def faulty(view, knowledge, dice, standing_in):
        if dice.prefix.startswith(first.state.seed):
            raise fault
        return real(view, knowledge, dice, standing_in)

    with monkeypatch.context() as patch:
        patch.setitem(registry.COMPUTER_PLAYERS, "alien", faulty)
        time.passes(190)
    assert [table.step.key for table in lesson.snapshot.tables.values()] == ["1-link", "1-guess"]
    assert "cannot be read" not in dashboard(lesson)
    assert caplog.text.count("met a fault") == 1
    time.passes(6)
    assert lesson.snapshot.table(first.id).step.key == "1-guess"
