"""Who sits where."""

import random
from itertools import combinations

import pytest
from django.urls import reverse

from classroom.play.lessons import (
    seating,
)
from classroom.play.models import ClassPlan
from classroom.rosters.models import MAX_STUDENTS
from games.registry import GAMES
from tests.classroom.play.helpers import dashboard, reads, seating_of, text_of


def test_every_class_size_gives_legal_tables_as_equal_as_possible(game):
    smallest, most = GAMES[game].min_seats, GAMES[game].max_seats
    for wanted in range(smallest, most + 1):
        for size in range(1, MAX_STUDENTS + 1):
            tables = seating.at_random(range(size), seating.table_count(size, wanted, smallest, most))
            sizes = [len(table) for table in tables]
            assert sorted(player for table in tables for player in table) == list(range(size))
            assert min(size, smallest) <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
            assert abs(len(tables) - size / wanted) < 1
            assert size % wanted or set(sizes) == {wanted}


def test_keeping_a_few_apart_needs_no_more_tables():
    chance = random.Random(1)
    for _ in range(500):
        players = chance.sample(range(12), 12)
        apart = [(player, player + 1) for player in range(0, 12, 2)]
        tables = seating.at_random(players, chance.choice([2, 3, 4]), apart)
        assert len({len(table) for table in tables}) == 1
        assert not [pair for pair in apart for table in tables if set(pair) <= set(table)]


def test_students_are_kept_apart_however_many_tables_it_takes():
    assert sorted(seating.at_random(range(4), 1, list(combinations(range(4), 2)))) == [[0], [1], [2], [3]]


def test_any_plan_by_hand_seats_everyone_once_at_a_legal_table():
    chance = random.Random(2)
    for size in range(1, MAX_STUDENTS + 1):
        plan = {player: chance.randint(1, 9) for player in range(size) if chance.random() < 0.6}
        tables = seating.by_hand(range(size), plan, 4, 5)
        assert sorted(player for table in tables.values() for player in table) == list(range(size))
        assert all(1 <= len(table) <= 5 for table in tables.values())
        for number in set(plan.values()):
            assert set([player for player in plan if plan[player] == number][:5]) <= set(tables[number])


def test_students_with_no_place_in_the_plan_make_equal_tables():
    assert sorted(map(len, seating.by_hand(range(26), {0: 1, 1: 1}, 6, 8).values())) == [6, 6, 7, 7]


@pytest.mark.parametrize("size", [1, MAX_STUDENTS])
def test_the_smallest_and_largest_class_start(begin, game, size):
    lesson = begin(game, size, start=False)
    assert f"{size} of {size} here" in dashboard(lesson)
    assert lesson.control("start").status_code == 204
    tables = lesson.snapshot.tables.values()
    assert sum(len(table.seated) for table in tables) == size
    assert {table.summary.seats for table in tables} == {
        GAMES[game].min_seats if size == 1 else GAMES[game].usual_seats
    }


def test_the_lobby_shows_who_is_missing_and_the_tables_that_will_start(begin, time):
    lesson = begin("alien", 9, start=False)
    time.leaves(lesson.students[8])
    first = dashboard(lesson)
    lesson.control("shuffle")
    lobby = dashboard(lesson)
    assert lobby != first
    assert "8 of 9 here" in lobby
    assert "Not here yet Kid008" in lobby
    lesson.control("start")
    assert len(seating_of(lesson)) == 2
    for number, names in seating_of(lesson).items():
        assert f"Table {number} {' '.join(names)}" in lobby


@pytest.mark.parametrize(("fill", "seats"), [(False, 3), (True, 6)])
def test_computers_fill_short_tables(begin, fill, seats):
    lesson = begin("pair", 2, fill=fill, start=False)
    assert f"{seats - 2} computer" in dashboard(lesson)
    lesson.control("start")
    assert lesson.table().free_seats == list(range(2, seats))


def plan(lesson, **fields):
    address = reverse("play:seating", args=[lesson.session.school_class_id])
    return lesson.client(lesson.teacher).post(address, fields, follow=True)


def test_seating_by_hand_holds_for_a_latecomer_too(begin, time):
    lesson = begin("alien", 6, start=False)
    places = zip(lesson.students, (7, 2, 7, 2, "", 7), strict=True)
    plan(lesson, done="", **{f"table-{student.pk}": number for student, number in places})
    time.leaves(lesson.students[5])
    lesson.control("start")
    time.returns(lesson.students[5])
    tables = {
        number: [name for name in names if name != "Kid004"] for number, names in seating_of(lesson).items()
    }
    assert tables == {2: ["Kid001", "Kid003"], 7: ["Kid000", "Kid002", "Kid005"]}
    assert lesson.player(lesson.students[4]).table


@pytest.mark.parametrize("number", ["0", "61", "-1", "two", "\0", "9" * 30])
def test_a_bad_table_number_is_named_and_the_rest_are_kept(begin, school_class, number):
    lesson = begin("alien", 2, start=False)
    good, bad = lesson.students
    page = plan(lesson, done="", **{f"table-{good.pk}": 1, f"table-{bad.pk}": number})
    assert f"left blank: {bad.name}" in text_of(page.text)
    assert ClassPlan.of(school_class.pk).tables == [[good.pk, 1]]


def test_students_kept_apart_never_share_a_table_and_nobody_is_told(begin, school_class):
    lesson = begin("alien", 4, table_size=2, start=False)
    one, other = lesson.students[:2]
    screens = lesson.screen(one), lesson.screen(lesson.teacher, "projector")
    assert "Choose two different" in plan(lesson, keep_apart="", one=one.pk, other=one.pk).text
    plan(lesson, keep_apart="", one=other.pk, other=one.pk)
    assert (lesson.screen(one), lesson.screen(lesson.teacher, "projector")) == screens
    for _ in range(12):
        lesson.control("shuffle")
        assert f"{one.name} {other.name}" not in dashboard(lesson)
    plan(lesson, together=f"{one.pk}-{other.pk}")
    assert ClassPlan.of(school_class.pk).apart == []


def test_the_teacher_takes_a_seat_gives_it_up_and_takes_one_late(begin, teacher):
    lesson = begin("pair", 2, start=False)
    lesson.control("sit")
    assert teacher.name in dashboard(lesson)
    lesson.control("stand")
    lesson.control("start")
    assert teacher.name not in seating_of(lesson)[1]
    lesson.control("sit")
    assert teacher.name in seating_of(lesson)[1]
    assert "Table 1" in reads(lesson, teacher)
