"""A student's home page and sky, and the class's station."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from classroom.play.models import Session
from classroom.practice.assignments import mark_done
from classroom.progress.models import Attempt
from classroom.rewards.collection import add_find
from classroom.rewards.sky import STARS_IN_ALL_FIGURES, lay_out
from games.rules.liftoff.planets import PLANETS
from tests.browser.checks import check_page
from tests.classroom.practice.helpers import FLOUR, RECEIVE, assign, drill_of
from tests.classroom.rewards.helpers import give_stars
from tests.factories import StudentFactory


def scrolls(page):
    return page.evaluate("document.documentElement.scrollHeight > innerHeight")


def test_a_new_student_has_things_to_do_and_a_sky_to_start(open_page, student):
    page = open_page(student, "/home/")
    expect(page.get_by_text("Finish some spelling to light your first star.")).to_be_visible()
    assert not scrolls(page)
    check_page(page, "home-new")
    page.get_by_role("link", name="My sky").click()
    expect(page.get_by_text("0 of 24 pictures")).to_be_visible()
    check_page(page, "sky-new")
    page.get_by_role("link", name="Home", exact=True).click()
    page.get_by_role("button", name="Perfect Pair").click()
    page.wait_for_url("**/play/*/")


def test_with_nothing_left_to_do_the_weeks_words_are_the_big_button(open_page, student):
    mark_done(assign(student.school_class), student)
    page = open_page(student, "/home/")
    study = page.get_by_role("region", name="This week’s words").get_by_role("button", name="Study")
    big = study.bounding_box()["height"]
    check_page(page, "home-all-done")
    assign(student.school_class)
    page.reload()
    assert (
        study.bounding_box()["height"]
        < big
        == page.get_by_role("button", name="Start").bounding_box()["height"]
    )
    study.click()
    page.wait_for_url("**/practice/*/")


def test_a_missed_word_earns_the_star_that_finishes_a_picture(open_page, student):
    first = lay_out(student.pk, 0).current.figure
    give_stars(student, first.size - 1)
    page = open_page(student, drill_of(student, RECEIVE, source=Attempt.Source.EXIT_CHECK).get_absolute_url())
    for button in ("Next", "Finish"):
        page.get_by_role("textbox").fill("reseev")
        page.keyboard.press("Enter")
        page.get_by_role("textbox", name="Write it again").fill("receive")
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("textbox", name="Write it again")).to_be_hidden()
    expect(page.get_by_text("You earned a star!")).to_be_visible()
    expect(page.get_by_text(f"{first.name} is now in your sky.")).to_be_visible()
    check_page(page, "ending-with-a-picture")
    for path in ("/home/", "/sky/", "/my-words/"):
        page.goto(path)
        expect(page.locator(".star-count")).to_have_text(f"{first.size} stars")
    check_page(page, "my-words-with-stars")


def test_the_middle_of_a_term(open_page, teacher, student):
    school_class = student.school_class
    give_stars(StudentFactory(school_class=school_class), 110)
    give_stars(student, 75)
    for key in list(PLANETS)[:8]:
        add_find(school_class.pk, key)
    assign(school_class)
    assign(school_class, [FLOUR], game="alien")

    page = open_page(student, "/home/")
    assert not scrolls(page)
    check_page(page, "home-mid-term")
    page.get_by_role("link", name="My sky").click()
    check_page(page, "sky-mid-term")
    page.go_back()
    page.get_by_role("link", name="Our class").click()
    expect(page.get_by_text("8 of 144 planets")).to_be_visible()
    check_page(page, "our-class")

    page = open_page(teacher, f"/classes/{school_class.pk}/students/")
    page.get_by_role("link", name="Class goal and collection").click()
    expect(page.get_by_text("19 of 40 stars")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text(student.name)
    check_page(page, "class-goal")


def test_a_full_sky_and_station_go_on_growing(open_page, student):
    give_stars(student, STARS_IN_ALL_FIGURES + 40)
    page = open_page(student, "/sky/")
    expect(page.get_by_text("24 of 24 pictures")).to_be_visible()
    expect(page.get_by_text("this picture gold")).to_be_visible()
    check_page(page, "sky-full")
    page.goto("/station/")
    expect(page.get_by_text("The station is built!")).to_be_visible()
    check_page(page, "station-built")


def test_join_comes_first_and_the_page_fits_a_small_phone_with_larger_text(open_page, school_class):
    student = StudentFactory(school_class=school_class, large_text=True, wide_spacing=True)
    give_stars(student, 30)
    add_find(school_class.pk, next(iter(PLANETS)))
    assign(school_class, due_at=timezone.now() - timedelta(days=1))
    Session.objects.create(school_class=school_class, game="pair", largest_table=8)
    page = open_page(student, "/home/", {"width": 320, "height": 640})
    expect(page.get_by_role("main").locator("a, button").first).to_have_text("Join")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    check_page(page, "home-join-large-text")
