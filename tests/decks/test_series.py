import shutil

import pytest

from decks.cards import Word
from decks.models import Deck
from decks.series import all_series, feature_label, full_title, weeks_of
from decks.starter import load_starter_decks


@pytest.fixture
def lists(db, settings, tmp_path):
    """A library whose only series are a sample grade and a sample published list."""
    settings.SEEDS_DIR = shutil.copytree(settings.SEEDS_DIR, tmp_path / "seeds")
    folder = settings.SEEDS_DIR / "lists"
    (folder / "series.toml").write_text(
        '[sample]\ntitle = "Grade 9"\ndescription = ""\ngrade = 9\n'
        '[known]\ntitle = "Known"\ndescription = ""\ncredit = "A sample"\n'
    )
    (folder / "sample.toml").write_text(
        '[[week]]\ntitle = "ck"\nfeature = "short_vowel_marker"\nrule = "Use ck."\n'
        'usual = "black stick"\nharder = "pocket"\neasier = "back"\n'
        '[[week]]\ntitle = "Joined up"\nfeature = "compound"\nusual = "sunset"\n'
    )
    (folder / "known.toml").write_text('[[week]]\ntitle = "Known words 1"\nusual = "the of"\n')
    load_starter_decks()
    return folder


def test_a_series_gives_its_weeks_in_order_with_a_deck_for_each_level(lists, django_assert_num_queries):
    with django_assert_num_queries(1):
        first, second = weeks_of("sample")
    assert list(all_series()) == ["sample", "known"]
    assert (first.number, second.number, list(first.decks)) == (1, 2, ["easier", "usual", "harder"])
    assert {(deck.feature, deck.rule) for deck in first.decks.values()} == {("short_vowel_marker", "Use ck.")}
    assert first.usual.cards() == [Word("black"), Word("stick")]
    assert first.deck("harder").cards() == [Word("pocket")]
    assert weeks_of("") == weeks_of("unknown") == []


def test_a_published_list_serves_every_level(lists):
    (week,) = weeks_of("known")
    assert week.deck("easier") == week.usual
    assert full_title(week.usual) == "Known, list 1"


def test_only_the_teachers_title_tells_the_grade_and_level(lists):
    week = weeks_of("sample")[0]
    assert {deck.title for deck in week.decks.values()} == {"ck"}
    assert full_title(week.deck("easier")) == "Grade 9, week 1: ck (easier)"
    assert full_title(week.usual) == "Grade 9, week 1: ck"


def test_features_have_labels():
    assert [feature_label(key) for key in ("blend", "compound", "")] == ["Blends", "Compound words", ""]


def test_an_upgrade_rewrites_only_the_cards_that_changed_and_hides_a_withdrawn_week(lists):
    first, second = weeks_of("sample")
    untouched = first.usual.cards_by_id()
    (lists / "sample.toml").write_text(
        '[[week]]\ntitle = "ck"\nrule = "Write ck."\nusual = "black stick"\neasier = "duck"\n'
    )
    load_starter_decks()
    (now,) = weeks_of("sample")
    assert (now.usual.pk, now.usual.rule) == (first.usual.pk, "Write ck.")
    assert now.usual.cards_by_id() == untouched
    assert now.deck("easier").cards() == [Word("duck")]
    assert Deck.objects.get(pk=second.usual.pk).archived
