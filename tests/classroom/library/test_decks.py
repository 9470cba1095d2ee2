"""The shelf, a deck's page, and who may do what with a deck."""

import pytest
from django.urls import reverse

from classroom.library import urls
from classroom.library.access import decks_for
from classroom.library.models import Share
from classroom.library.readiness import uses
from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.models import CardRow, Deck
from decks.starter import load_starter_decks, starter_cards
from tests.classroom.library.conftest import NIGHT, PAIR, SEA
from tests.clients import client_for
from tests.factories import ClassFactory, DeckFactory

OPEN_TO_READERS = {"deck", "copy", "draft", "export", "preview", "print"}


def answering_routes(person, deck):
    ids = {"deck_id": deck.pk, "card_id": deck.rows.first().pk}
    client = client_for(person)
    routes = [route for route in urls.urlpatterns if route.pattern.converters]
    paths = {
        route.name: reverse(f"library:{route.name}", args=[ids[name] for name in route.pattern.converters])
        for route in routes
    }
    return {name for name, path in paths.items() if client.post(path).status_code != 404}


def test_a_private_deck_is_nobody_elses(deck, colleague, outsider):
    assert answering_routes(colleague, deck) == answering_routes(outsider, deck) == set()


def test_sharing_lets_the_school_read_and_copy_until_it_stops(client, deck, colleague, outsider):
    client.post(f"/decks/{deck.pk}/share/")
    assert answering_routes(colleague, deck) == OPEN_TO_READERS
    assert answering_routes(outsider, deck) == set()
    assert deck.cards() == [NIGHT, PAIR, SEA]

    client.post(f"/decks/{deck.pk}/share/", {"stop": ""})
    (copy,) = decks_for(colleague)
    assert (copy.owner, copy.title, copy.cards()) == (colleague, "Week 1 (my copy)", deck.cards())


def test_a_starter_deck_is_read_only_and_says_who_wrote_it(client, teacher):
    load_starter_decks()
    starter = decks_for(teacher).first()
    assert answering_routes(teacher, starter) == OPEN_TO_READERS
    assert "model-written" in client.get(f"/decks/{starter.pk}/").text


def test_own_decks_come_first_then_shared_then_starters(deck, teacher, colleague):
    load_starter_decks()
    shared = Share.objects.create(deck=DeckFactory(owner=colleague)).deck
    first, second, third, *_ = decks_for(teacher)
    assert (first, second, third.starter) == (deck, shared, "homophones/grade-2")


def test_an_archived_deck_is_out_of_use_until_restored(client, deck, teacher, colleague):
    Share.objects.create(deck=deck)
    client.post(f"/decks/{deck.pk}/archive/")
    assert not decks_for(teacher)
    assert answering_routes(colleague, deck) == set()
    assert client.get("/decks/").context["archived"] == [deck]
    assert client.post(f"/decks/{deck.pk}/cards/add/", {"word0": "sun"}).status_code == 404

    client.post(f"/decks/{deck.pk}/archive/", {"restore": ""})
    assert list(decks_for(colleague)) == [deck]


def test_delete_takes_a_post(client, deck):
    assert client.get(f"/decks/{deck.pk}/delete/").status_code == 405
    client.post(f"/decks/{deck.pk}/delete/")
    assert (Deck.objects.count(), CardRow.objects.count()) == (0, 0)


@pytest.mark.parametrize("title", ["", " \u200b ", "x" * 101, "a\x00b"])
def test_a_bad_name_is_refused_and_the_description_kept(client, deck, title):
    page = client.post(f"/decks/{deck.pk}/rename/", {"title": title, "description": "For Friday"})
    assert "title" in page.context["form"].errors
    assert "For Friday" in page.text
    assert Deck.objects.get().title == "Week 1"


def test_a_name_stays_text_in_pages_and_headers(client, deck):
    title = '<b>"50%s"\r\n café</b>'
    page = client.post(f"/decks/{deck.pk}/rename/", {"title": title}, follow=True)
    assert "&lt;b&gt;&quot;50%s&quot; café" in page.text
    assert '<b>"50' not in page.text + client.get("/decks/").text
    header = client.get(f"/decks/{deck.pk}/export/")["Content-Disposition"]
    assert header == "attachment; filename*=utf-8''b50s-caf%C3%A9b.csv"


def test_the_longest_name_can_be_copied(client, teacher):
    deck = DeckFactory(owner=teacher, title="x" * 100)
    client.post(f"/decks/{deck.pk}/copy/")
    assert len(Deck.objects.last().title) == 100


@pytest.mark.parametrize(
    ("query", "titles"),
    [("KNIGHT", ["Week 1"]), ("week", ["Week 1"]), ("café", ["Food"]), ("word", []), ("%\x00", [])],
)
def test_the_shelf_finds_decks_by_name_or_word(client, deck, teacher, query, titles):
    DeckFactory(owner=teacher, title="Food", kind="words", cards=[Word("café")])
    assert [found.title for found in client.get("/decks/", {"q": query}).context["own"]] == titles


def test_a_long_deck_is_paged_and_searched_whole(client, teacher, django_assert_max_num_queries):
    deck = DeckFactory(owner=teacher, kind="words", cards=[Word(f"word{n}") for n in range(200)])

    def names(**query):
        return [shown.name for shown in client.get(f"/decks/{deck.pk}/", query).context["cards"]]

    with django_assert_max_num_queries(8):
        assert len(names()) == 48
    assert names(page="9" * 30)[-1] == "word199"
    assert names(page="nonsense")[0] == "word0"
    assert names(q="WORD150") == ["word150"]


def test_only_cards_to_check(client, deck):
    deck.add([HomophoneSet((Word("cat"), Word("dog")))])
    cards = client.get(f"/decks/{deck.pk}/?doubts=on").context["cards"]
    assert [shown.name for shown in cards] == ["cat / dog"]


def test_us_and_uk_classes_are_told_apart():
    everywhere = [card for card in starter_cards("homophones") if card.sound == "same"][:5]
    cards = [*everywhere, HomophoneSet((Word("saw"), Word("sore")), "uk")]
    game, lift_off, practice = uses("homophones", cards)
    assert [finding.text for finding in lift_off.findings] == ["Ready for tables of up to 6."]
    us, uk = game.findings
    assert (us.ready, uk.ready, practice.findings[0].ready) == (False, True, True)
    assert "Needs 1 more: it has 5 of 6" in us.text
    assert "24 more" in uk.text


def test_signals_limit_the_size_of_a_table():
    (game,) = uses("signals", starter_cards("signals")[:22])
    assert game.findings[0].text == "Ready for tables of up to 3. Add 13 more for tables of 5."


@pytest.mark.parametrize(
    ("kind", "cards", "target"),
    [
        ("cues", [Cue("snow", "after")], "/teach/?deck={deck}"),
        ("words", [Word("island")], "/classes/{school_class}/assignments/new/?deck={deck}"),
        ("signals", [Signal("castle")], "/decks/{deck}/import/"),
        ("words", [], "/decks/{deck}/import/"),
    ],
)
def test_the_biggest_button_is_the_next_step(client, teacher, school_class, kind, cards, target):
    deck = DeckFactory(owner=teacher, kind=kind, cards=cards)
    page = client.get(f"/decks/{deck.pk}/").text
    assert page.count("primary big") == 1
    assert f'primary big" href="{target.format(deck=deck.pk, school_class=school_class.pk)}"' in page


def test_assign_offers_each_open_class(client, deck, teacher, school_class):
    other = ClassFactory(school=teacher.school, teachers=[teacher])
    ClassFactory(school=teacher.school, teachers=[teacher], archived_at="2020-01-01T00:00Z")
    page = client.get(f"/decks/{deck.pk}/").text
    assert page.count("/assignments/new/") == 2
    assert f"/classes/{other.pk}/assignments/new/?deck={deck.pk}" in page


def test_filling_in_leaves_the_teachers_clues(client, deck):
    client.post(f"/decks/{deck.pk}/fill/")
    night, pair, _sea = deck.cards()
    assert night == NIGHT
    assert all(word.meaning and word.word in word.sentence for word in pair.words)


def test_the_preview_gaps_the_sentence_and_marks_a_try(client, deck):
    path = f"/decks/{deck.pk}/preview/"
    assert "The _____ rode off." in client.get(path, {"page": 2}).text
    assert client.get(path, {"page": 2, "typed": "night"}).context["verdict"].kind == "twin"
    assert client.get(path, {"page": 2, "typed": "Knight\x00"}).context["verdict"].correct


@pytest.mark.parametrize("kind", Deck.KINDS)
@pytest.mark.parametrize("size", [0, 3])
def test_every_page_opens_for_every_kind(client, teacher, kind, size):
    deck = DeckFactory(owner=teacher, kind=kind, cards=starter_cards(kind)[:size])
    parts = [f"print/?part={part}&with=x&page=0" for part in (*Deck.KINDS, "list", "sheet", "board", "../x")]
    for page in ("", "preview/", "import/", "rename/", *parts):
        assert deck.title in client.get(f"/decks/{deck.pk}/{page}").text


def test_a_box_shows_its_size_and_its_top_words(client, deck, teacher):
    DeckFactory(owner=teacher)
    empty, full = client.get("/decks/").context["own"]
    assert (empty.peeking, full.peeking, full.size) == ([], ["night", "knight"], 3)


def test_playable_sets_count_wherever_they_lie_in_a_long_deck():
    near = [HomophoneSet((Word(f"a{n}"), Word(f"b{n}")), "near") for n in range(150)]
    everywhere = [card for card in starter_cards("homophones") if card.sound == "same"][:40]
    (finding,) = uses("homophones", near + everywhere)[0].findings
    assert finding.text == "Ready for tables of up to 5. 150 sets are for practice only."
