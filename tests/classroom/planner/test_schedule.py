from datetime import date, timedelta
from itertools import combinations

import pytest

from classroom.planner.schedule import Calendar, Step, usual_routine

MONDAY = date(2027, 1, 4)


def calendar_without(*offsets):
    return Calendar(usual_routine(), {MONDAY + timedelta(days=offset) for offset in offsets})


@pytest.mark.parametrize(
    ("days_off", "expected"),
    [
        ((), "Mon04 Tue05 Thu07 Fri08 Wed03"),
        ((0,), "Tue05 Wed06 Thu07 Fri08 Wed03"),
        ((4,), "Mon04 Tue05 Wed06 Thu07 Wed03"),
        ((0, 4), "Tue05 Wed06 Wed06 Thu07 Wed03"),
        ((28, 29, 30, 31, 32), "Mon04 Tue05 Thu07 Fri08 Mon08"),
    ],
)
def test_steps_go_round_days_off(days_off, expected):
    windows = calendar_without(*days_off).windows(MONDAY)
    assert " ".join(f"{window.opens:%a%d}" for window in windows.values()) == expected


@pytest.mark.parametrize("days_off", [off for size in range(3) for off in combinations(range(5), size)])
def test_there_is_always_a_day_to_study_between_the_tests(days_off):
    calendar = calendar_without(*days_off)
    windows = calendar.windows(MONDAY)
    assert all(calendar.is_school_day(window.opens) for window in windows.values())
    assert windows[Step.FIRST_TEST].opens < windows[Step.STUDY].opens < windows[Step.FINAL_TEST].opens
    assert windows[Step.FIRST_TEST].last < windows[Step.FINAL_TEST].opens


def test_a_week_of_two_days_is_left_out():
    assert calendar_without(2, 3, 4).week_with_room_from(MONDAY) == date(2027, 1, 11)
