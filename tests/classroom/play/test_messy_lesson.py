"""A seeded lesson of 28 in which everything that can go wrong does."""

import random
from collections import Counter

from classroom.progress.models import Attempt
from games.computer.turn import computer_move
from games.models import Move
from tests.classroom.play.helpers import enrol, tap


class Mess:
    def __init__(self, lesson, time, latecomers):
        self.lesson, self.time, self.latecomers = lesson, time, latecomers
        self.chance = random.Random(28)
        self.students = {student.pk: student for student in (*lesson.students, *latecomers)}
        self.happened = Counter()
        # As the students themselves would count them.
        self.accepted, self.spelt, self.last_typed = [], [], {}

    def students_move(self):
        for table_id in self.lesson.snapshot.table_ids:
            table = self.lesson.snapshot.table(table_id)
            for seat in table.step.waits:
                student = self.students[table.seated[seat].student_id]
                if student not in self.time.away and self.chance.random() < 0.85:
                    self.move(table, seat, student)

    def move(self, table, seat, student):
        """From the screen as it was a moment ago, so that some moves are late."""
        move, _outcome = computer_move(table.game, table.state, seat, standing_in=False)
        token = f"tap{self.chance.random()}"
        data = {"table": table.id, "step": table.step.key, "id": token, "kind": move.kind, **move.fields}
        if move.kind == "keep" and self.chance.random() < 0.7:
            data["kind"] = "take"
        elif move.kind in ("answer", "spell") and self.chance.random() < 0.4:
            data["word"] += data["word"][-1]
        response = self.lesson.send(student, data)
        assert response.status_code in (204, 422)
        if response.status_code == 422:
            return
        self.accepted.append(token)
        self.last_typed[student] = data.get("word", self.last_typed.get(student))
        if data["kind"] in ("spell", "take"):
            self.spelt.append((student.pk, self.last_typed[student]))
        if self.chance.random() < 0.1:
            self.happened["double tap"] += 1
            assert self.lesson.send(student, data).status_code == 422

    def something_goes_wrong(self, beat):
        lesson, time = self.lesson, self.time
        seated = [one for one in lesson.snapshot.people.values() if one.table_id]
        student = self.students[self.chance.choice(sorted(one.student_id for one in seated))]
        if self.latecomers:
            self.happened["late"] += tap(lesson, self.latecomers.pop(), "join").status_code == 200
        if beat % 4 == 0:
            self.happened["left"] += 1
            time.leaves(student)
        elif beat % 4 == 1 and beat < 12:
            table = self.chance.choice([*lesson.snapshot.table_ids, ""])
            self.happened["moved"] += lesson.for_player(student, "move", table=table).status_code == 204
        elif beat % 8 == 2:
            self.happened["paused"] += lesson.control("pause").status_code == 204
            self.students_move()
            time.passes(200)
            lesson.control("resume")
        elif beat % 8 == 7:
            time.returns(*time.away)
            for person in seated:
                if person.resting:
                    tap(lesson, self.students[person.student_id], "wake")


def test_every_table_finishes_and_the_log_holds_what_the_students_sent(begin, game, time, school_class):
    lesson = begin(game, 24, house_rules={"target": 10}, minutes={"pair": 12, "alien": 20}[game])
    mess = Mess(lesson, time, enrol(school_class, 4))
    for beat in range(150):
        mess.something_goes_wrong(beat)
        mess.students_move()
        time.passes(65 if beat % 3 == 0 else 12)
        if lesson.snapshot.finished:
            break

    assert lesson.snapshot.finished
    assert all(table.state for table in lesson.snapshot.tables.values())
    assert len([person for person in lesson.snapshot.people.values() if person.table_id]) == 28
    assert set(+mess.happened) == {"late", "left", "moved", "paused", "double tap"}
    assert Move.objects.filter(source="stand_in").count() > 10
    assert (
        list(Move.objects.exclude(author=None).order_by("pk").values_list("token", flat=True))
        == mess.accepted
    )
    assert len(mess.spelt) > 10
    assert list(Attempt.objects.order_by("pk").values_list("student", "typed")) == mess.spelt
