from django.utils import timezone
from playwright.sync_api import expect

from classroom.ops.demo.sample import make_sample_class
from classroom.practice.models import Question
from classroom.progress.models import FeatureLesson
from decks.starter import load_starter_decks
from tests.browser.checks import check_page
from tests.browser.test_progress import printed


def test_from_a_need_to_its_lesson_and_new_words(site, open_page):
    load_starter_decks()
    school_class = make_sample_class(timezone.now())
    page = open_page(school_class.teachers.get(), f"/classes/{school_class.pk}/report/")
    check_page(page, "features-overview")
    page.get_by_role("link", name="Five-minute lesson : Vowel teams").first.click()
    check_page(page, "features-lesson")

    page.get_by_role("link", name="Print the sort").click()
    check_page(page, "features-sort")
    for paper in ("A4", "Letter"):
        cards, key = printed(page, "sort", paper)
        assert "Cut out the cards" in cards
        assert "Answer key" in key
        assert "Acorn" not in cards + key
    page.get_by_role("link", name="Back to the lesson").click()
    page.get_by_role("button", name="Assign new words").dblclick()
    expect(page.get_by_role("heading", name="On new words")).to_be_visible()
    assert FeatureLesson.objects.filter(feature="vowel_team").count() == 1

    page = open_page(school_class.teachers.get(), f"/classes/{school_class.pk}/report/features/")
    check_page(page, "features-grid")
    page.locator("tbody .need").first.click()
    expect(page.get_by_role("dialog").get_by_role("heading", name="This part was missed")).to_be_visible()
    check_page(page, "features-peek")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Doubling before endings (simulated)").click()
    expect(page.locator("tfoot")).to_contain_text("Better")
    check_page(page, "features-transfer")
    page.get_by_role("link", name="Badger Sample").click()
    expect(page.get_by_text("Correct letter sequences")).to_be_visible()
    check_page(page, "features-student")


def test_a_placement_check(site, open_page, teacher, school_class, student):
    page = open_page(teacher, f"/classes/{school_class.pk}/assignments/new/")
    page.get_by_role("radio", name="Placement check").check()
    expect(page.locator("#id_deck")).to_be_hidden()
    check_page(page, "placement-new")
    page.get_by_role("button", name="Assign").click()
    expect(page.get_by_text("Not started")).to_be_visible()

    child = open_page(student, "/")
    child.get_by_role("button", name="Start").click()
    check_page(child, "placement-word")
    for number in range(1, 26):
        expect(child.get_by_text(f"Word {number} of 25")).to_be_visible()
        word = Question.objects.get(outcome="").word
        child.get_by_label("Your spelling").fill(word if len(word) < 8 else word[:-1])
        child.keyboard.press("Enter")
    expect(child.get_by_role("heading", name="All done!")).to_be_visible()
    check_page(child, "placement-end")
    page.reload()
    expect(page.get_by_role("row", name=student.full_name)).to_contain_text("Grade")
    check_page(page, "placement-results")
