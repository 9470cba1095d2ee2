import re

import pytest
from django import forms

from classroom.library.chooser import deck_field
from classroom.progress.models import LoggedDeck
from decks.models import Deck
from decks.series import weeks_of
from decks.starter import load_starter_decks
from tests.factories import DeckFactory


@pytest.fixture
def weeks(client, teacher):
    load_starter_decks()
    client.force_login(teacher)
    return weeks_of("grade-3")


def linked(page):
    return [int(pk) for pk in re.findall(r'data-deck="(\d+)"', page.text)]


def options(html):
    return {int(pk): title for pk, title in re.findall(r'<option value="(\d+)"[^>]*>([^<]*)', html)}


def test_the_shelf_has_a_box_for_each_grade_and_finds_a_week_by_a_word(client, weeks):
    shelf = client.get("/decks/").text
    assert shelf.count('class="box ') < 35
    assert all(f"?series={key}" in shelf for key in ("grade-2", "grade-6", "england-years-3-4", "fry"))
    assert linked(client.get("/decks/?q=hopscotch")) == [weeks[6].deck("harder").pk]
    many = client.get("/decks/?q=e").text
    assert many.count('class="week"') == 12
    assert "more weeks match" in many


def test_lists_are_browsed_by_grade_and_by_feature(client, weeks, django_assert_max_num_queries):
    with django_assert_max_num_queries(8):
        page = client.get("/decks/weekly/?series=grade-3")
    assert linked(page) == [deck.pk for week in weeks for deck in week.decks.values()]
    assert weeks[0].usual.rule in page.text
    assert "model-written" in page.text
    found = Deck.objects.filter(pk__in=linked(client.get("/decks/weekly/?series=grade-3&feature=homophone")))
    assert {(deck.feature, deck.series) for deck in found} == {
        ("homophone", f"grade-{n}") for n in (3, 4, 5, 6)
    }
    unknown = client.get("/decks/weekly/?series=%00&feature=nothing")
    assert linked(unknown)[0] == weeks_of("grade-2")[0].deck("easier").pk


def test_a_list_shows_its_rule_and_neighbours_and_prints_without_its_level(client, weeks):
    deck = weeks[6].deck("easier")
    page = client.get(f"/decks/{deck.pk}/").text
    assert "<h1>Grade 3, week 7: tch and dge (easier)</h1>" in page
    assert deck.rule in page
    for near in (weeks[6].usual, weeks[5].deck("easier"), weeks[7].deck("easier")):
        assert f'href="/decks/{near.pk}/"' in page
    printed = client.get(f"/decks/{deck.pk}/print/?part=list").text
    assert deck.rule in printed
    assert "easier" not in printed.lower()
    assert "Grade 3" not in printed
    assert LoggedDeck.of(deck).full_title == "Grade 3, week 7: tch and dge (easier)"


def test_a_published_list_is_credited_on_screen_and_on_paper(client, weeks):
    deck = weeks_of("england-years-3-4")[0].usual
    for address in ("weekly/?series=england-years-3-4", f"{deck.pk}/", f"{deck.pk}/print/?part=list"):
        assert "Open Government Licence" in client.get(f"/decks/{address}").text


def test_a_copy_keeps_the_rule_for_its_owner_to_change_and_leaves_the_series(client, teacher, weeks):
    client.post(f"/decks/{weeks[6].usual.pk}/copy/")
    copy = teacher.decks.get()
    assert (copy.rule, copy.feature, copy.series) == (weeks[6].usual.rule, "short_vowel_marker", "")
    assert copy.rule in client.get(f"/decks/{copy.pk}/rename/").text
    client.post(f"/decks/{copy.pk}/rename/", {"title": "Mine", "rule": "Use <tch>."})
    assert "Use &lt;tch&gt;." in client.get(f"/decks/{copy.pk}/").text


def test_a_menu_offers_the_weeks_in_use_and_accepts_any_that_the_teacher_may_use(teacher, outsider, weeks):
    field = deck_field(teacher, ["words"], recent=[weeks[29].usual.pk])
    offered = options(field.widget.render("deck", weeks[3].deck("harder").pk))
    in_use = {deck.pk for week in (weeks[3], weeks[4], weeks[29]) for deck in week.decks.values()}
    assert set(offered) == in_use | {deck.pk for deck in Deck.objects.filter(kind="words", series="")}
    assert offered[weeks[3].deck("harder").pk].endswith("(harder)")
    assert field.clean(str(weeks[12].usual.pk)) == weeks[12].usual
    private = DeckFactory(owner=outsider, kind="words")
    for refused in (str(private.pk), "9" * 30, "x"):
        assert private.pk not in options(field.widget.render("deck", refused))
        with pytest.raises(forms.ValidationError):
            field.clean(refused)
    assert "Browse" not in deck_field(teacher, ["cues"]).widget.render("deck", None)


def test_assigning_a_list_brings_the_next_week_into_the_menu(client, school_class, weeks):
    address = f"/classes/{school_class.pk}/assignments/new/"
    assert len(options(client.get(address).text)) < 30
    work = {"task": "practice", "deck": weeks[0].usual.pk, "who": "class"}
    assert client.post(address, work).status_code == 302
    assert weeks[1].usual.pk in options(client.get(address).text)
