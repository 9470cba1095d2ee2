"""Planning weeks, and one child's way from Monday's test to Friday's growth.

       Monday   Friday   Gain
Ann    1 of 3   3 of 3   +2
Bo     away     3 of 3
Cy     2 of 3   3 of 3   +1
"""

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classroom.planner.models import WeekList
from classroom.play.lessons import session_controls
from classroom.play.models import Session
from classroom.progress import log
from decks.cards import HomophoneSet, Word
from decks.starter import load_starter_decks
from tests.browser.checks import check_page
from tests.browser.test_practice import button
from tests.browser.test_spelling_week import link, rows
from tests.classroom.planner.term import FRI, MON, MONDAY, SUN, THU, TUE, Term, day
from tests.classroom.planner.test_keeping_up import FINAL, FIRST, GAME, STUDY
from tests.factories import StudentFactory

MOST_CLICKS = 15


def task(page, title):
    return page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=title))


def take_test(page, term, title, missing=()):
    words = term.tasks(term.ann)[title].activity.test.words
    task(page, title).get_by_role("button").click()
    for number, word in enumerate(words, 1):
        expect(page.get_by_text(f"Word {number} of {len(words)}")).to_be_visible()
        page.get_by_label("Your spelling").fill(word[:-1] if word in missing else word)
        page.keyboard.press("Enter")
    expect(page.get_by_label("Your spelling")).to_have_count(0)


def test_two_weeks_for_two_groups_from_monday_to_friday(open_page, teacher, school_class, monkeypatch):
    term = Term(teacher, school_class, monkeypatch)
    desk = open_page(teacher, "/teach/")
    link(desk, "Plan").click()
    for name in term.groups:
        desk.get_by_role("group", name=name).get_by_label("Lists").select_option(label=f"{name} level 1")
    expect(desk.get_by_label("First week")).to_have_value(MONDAY.isoformat())
    desk.get_by_label("How many weeks").fill("2")
    button(desk, "Plan these weeks").click()
    expect(desk.get_by_text("2 weeks are planned.")).to_be_visible()

    def home_on(weekday, week=1, person=term.ann):
        term.go_to(weekday, week)
        page = open_page(person, "/teach/" if person == teacher else "/home/")
        assert person == teacher or "Acorns" not in page.content()
        return page

    assert "Week 1" not in home_on(SUN, week=0).content()
    take_test(home_on(MON), term, FIRST, missing=["shop", "fish"])
    term.take(term.cy, FIRST, missing=["nation"])

    child = home_on(TUE)
    expect(task(child, GAME)).to_have_count(0)
    task(child, STUDY).get_by_role("button").click()
    expect(child).to_have_url(term.ann.drills.latest("pk").get_absolute_url())
    desk = home_on(TUE, person=teacher)
    expect(desk.locator(".behind")).to_have_text("First test: Bo")
    check_page(desk, "planner-home")
    link(desk, "See this week").click()
    expect(desk.get_by_text("ship, shop, fish")).to_be_visible()
    check_page(desk, "planner-week")

    expect(task(home_on(THU), GAME)).to_be_visible()
    desk = home_on(THU, person=teacher)
    with desk.expect_navigation():
        button(desk, "Start Lift-off").click()
    session = Session.open_in(school_class.pk)
    assert (session.game, session.options.own_lists) == ("liftoff", True)
    expect(desk).to_have_url(reverse("play:dashboard", args=[session.pk]))
    session_controls.end(session.pk)

    take_test(home_on(FRI), term, FINAL)
    term.take(term.bo, FINAL)
    term.take(term.cy, FINAL)
    desk = home_on(FRI, person=teacher)
    link(desk, "See week 1’s growth").click()
    expect(desk.locator("#growth")).to_contain_text("2 students who took both tests")
    expect(desk.locator("#growth")).to_contain_text("(+3 words)")
    assert rows(desk, ".week-growth") == [
        "Ann Sample 1 of 3 3 of 3 +2",
        "Bo Sample Not taken 3 of 3",
        "Cy Sample 2 of 3 3 of 3 +1",
    ]
    check_page(desk, "planner-growth")

    child = home_on(MON, week=2)
    expect(task(child, "Week 2: first test")).to_be_visible()
    expect(task(child, STUDY)).to_have_count(0)


def test_six_weeks_for_three_new_groups_take_at_most_15_clicks(open_page, teacher, school_class, monkeypatch):
    """A list box counts as two: one to open it and one to choose."""
    term = Term(teacher, school_class, monkeypatch)
    load_starter_decks()
    school_class.groups.all().delete()
    give_results([term.ann, term.bo, term.cy, *StudentFactory.create_batch(3, school_class=school_class)])
    desk, clicks = open_page(teacher, f"/classes/{school_class.pk}/students/"), []
    desk.expose_function("counted", clicks.append)
    desk.add_init_script("addEventListener('click', () => counted(1), true)")
    desk.reload()

    link(desk, "Plan").click()
    link(desk, "Make groups").click()
    link(desk, "Suggest from results").click()
    expect(desk.get_by_text("not saved yet")).to_be_visible()
    check_page(desk, "planner-groups")
    button(desk, "Save the groups").click()
    for number, lists in enumerate(("Grade 3, easier", "Grade 3", "Grade 3, harder"), 1):
        desk.get_by_role("group", name=f"Group {number}").get_by_label("Lists").select_option(label=lists)
        clicks.append(2)
    check_page(desk, "planner-add-weeks")
    button(desk, "Plan these weeks").click()
    expect(desk.get_by_text("6 weeks are planned.")).to_be_visible()

    assert 11 == sum(clicks) <= MOST_CLICKS
    planned = WeekList.objects.values_list(
        "week__monday", "group__name", "deck__deck__week", "deck__deck__level"
    )
    assert set(planned) == {
        (day(MON, week), f"Group {number}", week, level)
        for week in range(1, 7)
        for number, level in enumerate(("easier", "usual", "harder"), 1)
    }
    assert [group.students.count() for group in school_class.groups.all()] == [2, 2, 2]
    check_the_other_pages(desk)


def give_results(students):
    words = ["cat", "ship", "train", "bright", "because", "friend", "station"]
    words += ["believe", "surprise", "necessary", "rhythm"]
    for known, student in enumerate(students, 4):
        for place, word in enumerate(words):
            asked = {"word": word, "card": HomophoneSet((Word(word),)), "prompt": "", "at": timezone.now()}
            typed = word if place < known else word[:-1]
            log.record(student.pk, typed=typed, source="review", activity_id=None, **asked)


def check_the_other_pages(desk):
    desk.get_by_text("Add days off").click()
    desk.get_by_label("First day off").fill(day(MON, 3).isoformat())
    desk.get_by_label("Last day off").fill(day(FRI, 3).isoformat())
    button(desk, "Leave them out").click()
    expect(desk.locator(".holiday + .week-row")).to_contain_text("Mar 23 to Mar 27")
    check_page(desk, "planner-plan")
    for name, route in (("Change the routine", "routine"), ("Copy to a class", "copy")):
        link(desk, name).click()
        check_page(desk, f"planner-{route}")
        link(desk, "Plan").click()
    link(desk, "Week 2").click()
    link(desk, "Other lists").click()
    check_page(desk, "planner-change-lists")
