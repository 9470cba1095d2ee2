"""Bringing in a list, as the browser would send each step."""

import io
import re
from html.parser import HTMLParser

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks import editing
from decks.cards import HomophoneSet, Word
from decks.models import Deck
from decks.starter import starter_cards
from tests.classroom.library.conftest import NIGHT, PAIR, SEA
from tests.factories import DeckFactory

NEW = "/decks/new/"


class HiddenFields(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.values = {}
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if found.get("type") == "hidden":
            self.values[found["name"]] = found["value"]


def resend(client, page, **fields):
    form = page.context["form"]
    typed = {name: form[name].value() or "" for name in ("kind", "title", "text")}
    typed["group"] = re.findall(r'name="group" value="([^"]*)"\s+checked', page.text)
    roles = [column.role for column in page.context.get("columns") or ()]
    return client.post(
        page.request["PATH_INFO"], typed | HiddenFields(page).values | {"role": roles} | fields
    )


def test_a_preview_saves_nothing_and_explains_each_skipped_row(client):
    text = "snow ___\nno blank here\n___ light\nsnow ___"
    page = client.post(NEW, {"kind": "cues", "title": "Winter", "text": text})
    assert not Deck.objects.exists()
    assert "There is no blank" in page.text
    assert "This repeats line 1" in page.text

    for _press in range(2):
        resend(client, page, action="save")
    deck = Deck.objects.get()
    assert (deck.title, [card.text for card in deck.cards()]) == ("Winter", ["snow ___", "___ light"])


def test_a_list_changed_since_its_preview_is_previewed_again(client):
    page = client.post(NEW, {"kind": "words", "text": "island"})
    page = resend(client, page, action="save", text="island\nqueue")
    assert not Deck.objects.exists()
    resend(client, page, action="save")
    assert Deck.objects.get().cards() == [Word("island"), Word("queue")]


def test_a_workbook_is_chosen_once_and_its_columns_picked(client):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["Word", "Meaning"], ["a big cat", "lion"], ["a striped horse", "zebra"]):
        book.active.append(row)
    book.save(content)
    page = client.post(
        NEW, {"kind": "words", "file": SimpleUploadedFile("Zoo_words.xlsx", content.getvalue())}
    )

    page = resend(client, page, role=["", "meaning"])
    assert "No column of words" in page.context["refusal"]
    page = resend(client, page, role=["meaning", "word"])
    resend(client, page, action="save")
    deck = Deck.objects.get()
    assert deck.title == "Zoo words"
    assert deck.cards() == [Word("lion", "a big cat"), Word("zebra", "a striped horse")]


def test_columns_picked_for_one_list_are_not_applied_to_the_next(client):
    page = client.post(NEW, {"kind": "words", "text": "Word,Meaning\nlion,a big cat"})
    page = resend(client, page, text="Meaning,Sentence,Word\na bird,The owl hoots.,owl")
    assert [shown.name for shown in page.context["new"]] == ["owl"]


def test_a_file_can_be_put_aside_for_the_pasted_list(client):
    page = client.post(
        NEW, {"kind": "words", "text": "island", "file": SimpleUploadedFile("a.txt", b"queue")}
    )
    assert [shown.name for shown in page.context["new"]] == ["queue"]
    assert [shown.name for shown in resend(client, page, action="drop_file").context["new"]] == ["island"]


@pytest.mark.parametrize("replace", [False, True])
def test_cards_already_in_the_deck_are_skipped_or_replaced(client, deck, replace):
    text = "Word 1,Word 2,Meaning 1,Meaning 2\nsea,see,,\npear,pair,a fruit,two\nsun,son,,\nson,sun,,"
    page = client.post(f"/decks/{deck.pk}/import/", {"text": text})
    assert (page.context["in_deck"], page.context["repeats"]) == (["sea / see"], ["son / sun"])
    resend(client, page, action="save", replace=replace)
    pear = HomophoneSet((Word("pear", "a fruit"), Word("pair", "two")))
    assert deck.cards() == [NIGHT, pear if replace else PAIR, SEA, HomophoneSet((Word("sun"), Word("son")))]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7", "PDF is damaged"),
        (b"", "empty"),
        (b"a" * (5 * 2**20 + 1), "5 MB"),
        (b"sun,son\n" * 10_100, "10,000"),
    ],
    ids=["pdf", "empty", "large", "long"],
)
def test_a_refused_file_changes_nothing_and_loses_nothing(client, deck, content, cause):
    sent = {"text": "typed <by> me", "file": SimpleUploadedFile("list.csv", content), "action": "save"}
    page = client.post(f"/decks/{deck.pk}/import/", sent).text
    assert cause in page.partition('class="note error"')[2].partition("</p>")[0]
    assert "typed &lt;by&gt; me</textarea>" in page
    assert deck.cards() == [NIGHT, PAIR, SEA]


@pytest.mark.parametrize(
    "fault",
    [
        {"kind": "x"},
        {"title": "x" * 101},
        {"text": "a\x00"},
        {"kept_name": "a", "kept_file": "é"},
        {"text": " "},
    ],
)
def test_nonsense_gets_a_message(client, fault):
    page = client.post(NEW, {"kind": "words", "text": "island", "action": "save", **fault})
    assert "Nothing was saved." in page.text
    assert not Deck.objects.exists()


def test_a_deck_that_filled_up_since_the_preview_is_left_alone(client, deck, monkeypatch):
    page = client.post(f"/decks/{deck.pk}/import/", {"text": "sun/son\nmail/male\nknight/night"})
    monkeypatch.setattr(editing, "MAX_CARDS", 4)
    assert "at most 4 cards" in resend(client, page, action="save", replace=True).text
    assert deck.cards() == [NIGHT, PAIR, SEA]


def test_a_deck_can_start_empty(client):
    client.post(NEW, {"kind": "signals", "action": "empty"})
    assert [(deck.kind, deck.cards()) for deck in Deck.objects.all()] == [("signals", [])]


@pytest.mark.parametrize("kind", Deck.KINDS)
def test_an_export_imports_again_unchanged(client, teacher, kind):
    senses = [Word("bat", "a flying animal"), Word("bat", "=a stick")] if kind == "words" else []
    deck = DeckFactory(owner=teacher, kind=kind, cards=[*starter_cards(kind), *senses])
    exported = SimpleUploadedFile("again.csv", client.get(f"/decks/{deck.pk}/export/").content)
    resend(client, client.post(NEW, {"kind": kind, "file": exported}), action="save")
    assert Deck.objects.get(title="again").cards() == deck.cards()


@pytest.mark.parametrize("kind", Deck.KINDS)
def test_the_pages_own_example_reads_cleanly(client, kind):
    example = re.search(rf'class="example-{kind}"[^>]*>([^<]+)', client.get(NEW).text)[1]
    preview = client.post(NEW, {"kind": kind, "text": example}).context
    assert (len(preview["new"]), preview["reading"].skipped, preview["doubted"]) == (3, [], [])
