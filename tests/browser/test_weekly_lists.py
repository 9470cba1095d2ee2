"""A teacher browses the weekly lists, and chooses one from inside a form."""

from django.urls import reverse
from playwright.sync_api import expect

from decks.series import weeks_of
from decks.starter import load_starter_decks
from tests.browser.checks import check_page


def test_a_week_is_two_clicks_from_the_shelf(open_page, teacher, school_class):
    load_starter_decks()
    page = open_page(teacher, "/decks/")
    page.get_by_role("link", name="Grade 3 A year of lists").click()
    check_page(page, "weekly-lists")
    page.get_by_role("link", name="Easier catch").click()
    expect(page.get_by_text("The rule: Straight after a short vowel")).to_be_visible()
    check_page(page, "weekly-list")


def test_a_list_is_chosen_in_a_dialog_and_what_was_typed_stays(open_page, teacher, school_class):
    load_starter_decks()
    page = open_page(teacher, reverse("practice:new_assignment", args=[school_class.pk]))
    page.get_by_label("Title").fill("For Friday")
    page.get_by_role("link", name="Browse the weekly lists").click()
    dialog = page.get_by_role("dialog", name="Choose a weekly list")
    dialog.get_by_role("link", name="Published lists").click()
    dialog.get_by_role("link", name="Dolch").click()
    expect(dialog.get_by_text("Dolch, list 18")).to_be_visible()
    dialog.get_by_label("Find a feature").select_option("homophone")
    dialog.get_by_role("button", name="Show").click()
    expect(dialog.get_by_text("Grade 4, week 13")).to_be_visible()
    check_page(page, "weekly-lists-dialog")
    dialog.get_by_role("link", name="Harder allowed").click()
    expect(dialog).to_be_hidden()
    menu = page.get_by_label("Deck", exact=True)
    expect(menu).to_be_focused()
    expect(menu).to_have_value(str(weeks_of("grade-4")[12].deck("harder").pk))
    expect(page.get_by_label("Title")).to_have_value("For Friday")


def test_a_games_exit_check_can_take_a_weekly_list(open_page, teacher, school_class):
    load_starter_decks()
    page = open_page(teacher, reverse("play:set_up", args=[school_class.pk]) + "?game=pair")
    check_page(page, "set-up-with-weekly-lists")
    page.get_by_role("link", name="Browse the weekly lists").click()
    page.get_by_role("link", name="Usual flag").click()
    expect(page.get_by_label("Exit check words")).to_have_value(str(weeks_of("grade-2")[0].usual.pk))
