from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders

from classroom.ops.erasure import erase_student
from classroom.rewards.constellations import FIGURES
from classroom.rewards.goal import PARTS, Station, station_of
from classroom.rewards.sky import STARS_IN_ALL_FIGURES, lay_out
from tests.classroom.rewards.helpers import give_stars
from tests.factories import ClassFactory, StudentFactory


@pytest.mark.parametrize("student_id", [1, 2, 77])
def test_every_star_is_somewhere_in_the_sky_and_no_picture_is_ever_lost(student_id):
    before = set()
    for stars in range(3 * STARS_IN_ALL_FIGURES):
        sky = lay_out(student_id, stars)
        assert sum(one.times_finished * one.figure.size + one.lit for one in sky.constellations) == stars
        assert sky.current.to_go > 0
        pictures = {one.figure for one in sky.constellations if one.times_finished}
        assert before <= pictures
        before = pictures


def test_the_picture_just_finished_comes_first_even_when_the_sky_goes_round_again():
    for stars in range(1, 2 * STARS_IN_ALL_FIGURES + 1):
        if (sky := lay_out(1, stars)).current.lit == 0:
            assert sky.finished[0].figure == lay_out(1, stars - 1).current.figure


def test_classmates_have_skies_of_their_own_and_each_begins_with_a_small_picture():
    skies = [lay_out(student_id, 0) for student_id in range(30)]
    assert len({tuple(sky.constellations) for sky in skies}) == 30
    assert max(sky.current.to_go for sky in skies) == 4


@pytest.mark.parametrize(("file", "things"), [("constellations", FIGURES), ("station", PARTS)])
def test_everything_has_its_art(file, things):
    drawn = ElementTree.parse(finders.find(f"art/{file}.svg")).getroot()
    assert [group.get("id") for group in drawn] == [thing.key for thing in things]


def test_the_first_goal_fits_the_roll_at_the_first_star(school_class):
    assert station_of(school_class).stars == 0
    students = StudentFactory.create_batch(10, school_class=school_class)
    give_stars(students[0], 1)
    assert station_of(school_class) == Station(0, 1, 30)
    StudentFactory(school_class=school_class)
    assert station_of(school_class) == Station(0, 1, 30)
    give_stars(students[1], 31)
    assert station_of(school_class) == Station(1, 2, 220)


def test_a_goal_stays_reached_when_a_student_is_erased(school_class):
    leaver, _classmate = StudentFactory.create_batch(2, school_class=school_class)
    give_stars(leaver, 50)
    assert station_of(school_class) == Station(2, 4, 40)
    erase_student(leaver)
    assert station_of(school_class) == Station(2, 0, 40)


def test_a_student_who_moves_keeps_their_sky_and_the_old_class_keeps_its_station(student):
    old_class = student.school_class
    give_stars(student, 2)
    student.school_class = ClassFactory(school=old_class.school)
    student.save()
    assert (student.stars.count(), station_of(old_class).stars, station_of(student.school_class).stars) == (
        2,
        2,
        0,
    )
