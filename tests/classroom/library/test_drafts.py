"""One click from a spelling list to a deck for a game."""

import pytest

from decks.cards import Word
from decks.models import Deck
from tests.factories import DeckFactory


def draft(client, deck, kind):
    return client.post(f"/decks/{deck.pk}/draft/", {"kind": kind}, follow=True)


@pytest.fixture
def week(teacher):
    words = map(Word, ["knight", "station", "snowman", "lotion"])
    return DeckFactory(owner=teacher, kind="words", title="Week 3", cards=words)


def test_a_homophone_draft_is_ready_to_play_and_says_what_was_added(client, week):
    page = draft(client, week, "homophones")
    assert "1 set comes from your list. 29 more are starter sets" in page.text
    assert "Ready for tables of up to 5." in page.text
    assert (page.context["deck"].title, page.context["editable"]) == ("Week 3: homophones", True)


@pytest.mark.parametrize("kind", ["homophones", "cues"])
def test_a_double_click_makes_one_draft_and_an_edited_one_is_left_alone(client, week, kind):
    first, second = (draft(client, week, kind).context["deck"] for _click in range(2))
    assert first == second
    first.rows.first().delete()
    assert draft(client, week, kind).context["deck"].title == f"{first.title} (2)"
    assert Deck.objects.filter(kind=kind).count() == 2


@pytest.mark.parametrize(("kind", "reason"), [("homophones", "None of these words"), ("cues", "too few")])
def test_a_list_with_too_little_says_so_and_drafts_nothing(client, teacher, kind, reason):
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word("zebra"), Word("yoga")])
    assert reason in draft(client, deck, kind).text
    assert Deck.objects.count() == 1


def test_the_longest_name_can_be_drafted_from(client, week):
    Deck.objects.update(title="x" * 100)
    assert len(draft(client, week, "homophones").context["deck"].title) <= 100
