from django.utils import timezone

from decks.cards import HomophoneSet, Word
from decks.models import Deck
from tests.classroom.progress.helpers import NIGHT, THERE, post, report, spell, text_of


def test_one_click_makes_a_deck_from_the_attempts_own_cards(teacher, school_class, trio):
    for student in trio:
        spell(student, "their", "there")
    spell(trio[0], "knight", "night")
    spell(trio[0], "night", "nite")
    spell(trio[0], "because")
    for _ in range(2):
        response = post(teacher, "use_misses", school_class.pk)
    deck = Deck.objects.get(owner=teacher)
    assert (deck.kind, deck.cards()) == ("homophones", [THERE, NIGHT])
    assert response.redirect_chain == [(f"/decks/{deck.pk}/", 302)]


def test_deleting_the_deck_changes_no_report(teacher, school_class, student):
    spell(student, "their", "there")
    before = text_of(report(teacher, "class_report", school_class.pk))
    post(teacher, "use_misses", school_class.pk)
    Deck.objects.all().delete()
    assert text_of(report(teacher, "class_report", school_class.pk)) == before


def test_misses_without_twins_make_a_spelling_list(teacher, school_class, student):
    spell(student, "knight", "night")
    spell(student, "because", "becos")
    post(teacher, "use_misses", school_class.pk)
    deck = Deck.objects.get()
    assert (deck.kind, deck.cards()) == ("words", [Word("because"), NIGHT.words[1]])


def test_a_group_is_assigned_its_own_words(teacher, school_class, trio):
    spell(trio[0], "knight", "night")
    spell(trio[1], "their", "thier")
    spell(trio[2], "night", "knight")
    form = post(teacher, "use_misses", school_class.pk, assign="", group="twin").context["form"]
    deck = Deck.objects.get(owner=teacher)
    assert deck.cards() == [NIGHT]
    assert form.initial["deck"] == str(deck.pk)
    assert form.initial["students"] == [str(trio[0].pk), str(trio[2].pk)]


def test_the_class_or_one_student_is_assigned_the_misses(teacher, school_class, trio):
    spell(trio[0], "knight", "night")
    spell(trio[1], "their", "thier")
    whole = post(teacher, "use_misses", school_class.pk, assign="").context["form"].initial
    one = post(teacher, "use_misses", school_class.pk, query=f"?student={trio[1].pk}", assign="")
    assert Deck.objects.get(pk=whole["deck"]).cards() == [NIGHT, THERE]
    assert not whole.get("students")
    assert Deck.objects.get(pk=one.context["form"].initial["deck"]).cards() == [THERE]
    assert one.context["form"].initial["students"] == [str(trio[1].pk)]


def test_no_deck_is_made_from_nothing_or_for_an_archived_class(teacher, school_class, student):
    assert "no misses" in text_of(post(teacher, "use_misses", school_class.pk))
    spell(student, "knight", "night")
    assert "no misses" in text_of(post(teacher, "use_misses", school_class.pk, group="ending"))
    school_class.archived_at = timezone.now()
    school_class.save()
    assert "takes no new work" in text_of(post(teacher, "use_misses", school_class.pk, assign=""))
    assert not Deck.objects.exists()


def test_the_worksheet_keeps_its_answers_for_the_key(teacher, school_class, student):
    card = HomophoneSet((Word("zorb", "one of the zorbs", "Zorb after zorb rolled by."),))
    spell(student, "zorb", "zob", card=card)
    spell(student, "knight", "night")
    spell(student, "qwop", "kwop")
    sheet, key = text_of(report(teacher, "worksheet", school_class.pk)).split("Answer key")
    assert "The _____ rode to the castle." in sheet
    assert "Ask a grown-up to read you this one." in sheet
    for word in ("zorb", "knight", "qwop"):
        assert word not in sheet.lower()
        assert word in key


def test_the_worksheet_fills_no_typed_gap_and_holds_no_other_answer_and_no_classmate(
    teacher, school_class, trio
):
    for word, meaning, sentence in [
        ("zorb", "", "We rolled in the ___ all day."),
        ("qwop", "a fast zorb", "AVA can qwop well."),
        ("Björn", "a name", "Hello, Björn."),
    ]:
        spell(trio[2], word, "x", card=HomophoneSet((Word(word, meaning, sentence),)))
    pages = text_of(report(teacher, "worksheet", school_class.pk)).split("Read each clue")[1]
    sheet, _key = pages.split("Answer key")
    assert "We rolled in the _____ all day." in sheet
    assert [word for word in ("zorb", "qwop") if word in sheet] == []
    assert [name for name in ("AVA", "Björn") if name in pages] == []


def test_each_deck_of_misses_has_a_name_of_its_own_that_names_no_student(teacher, school_class, trio):
    for student, last in zip(trio, ["yak", "zebra", "zoo"], strict=True):
        for word in ("ant", "bee", "cow", last):
            spell(student, word, "x")
        post(teacher, "use_misses", school_class.pk, query=f"?student={student.pk}")
    titles = set(Deck.objects.values_list("title", flat=True))
    assert len(titles) == 3
    assert all(title.startswith("ant, bee, cow… (") for title in titles)
