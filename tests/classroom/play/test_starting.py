"""From the teacher's home page to a lobby."""

import re

import pytest
from django.urls import reverse

from classroom.play.models import ClassPlan, Session
from classroom.progress.models import Activity, Attempt
from decks.starter import load_starter_decks, starter_cards
from games.registry import GAMES
from tests.classroom.play.helpers import (
    Alone,
    asked_to_spell,
    dashboard,
    play_out,
    refusal_of,
    tap,
    text_of,
)
from tests.classroom.play.set_up import Opened, SetUp
from tests.factories import DeckFactory


@pytest.fixture
def form(teacher, school_class):
    return SetUp(teacher, school_class)


@pytest.fixture
def decks(form):
    return {kind: form.deck(kind, 60) for kind in ("cues", "homophones", "signals")}


def test_three_clicks_from_home_open_a_lobby_of_any_game_with_the_starter_decks(form, school_class):
    load_starter_decks()
    for game in GAMES:
        assert f'href="{form.address}"' in form.client.get("/teach/").text
        assert f'href="?game={game}"' in form.client.get(form.address).text
        lobby = form.client.get(form.send(game).url)
        assert "0 of 0 here" in lobby.text
        assert school_class.code in lobby.text
        session = Session.open_in(school_class.pk)
        assert (session.game, "come up again" in lobby.text) == (game, False)
        assert session.options.minutes == {"pair": 12, "alien": 20, "liftoff": 15}[game]
        form.client.post(reverse("play:control", args=[session.pk]), {"action": "end"})


def test_the_last_settings_are_remembered_for_each_game(form, decks):
    second = form.deck("cues", 20)
    chosen = {"cues": str(second.pk), "table_size": "4", "minutes": "8", "exit_words": "5", "fill": "on"}
    chosen |= {"rule_target": "15", "rule_tagging": "on", "rule_talk": "none"}
    form.send("pair", **chosen)
    form.send("alien", rule_write_it="on")
    action, fields = form.shown()
    assert (action, fields["rule_write_it"]) == ("?game=alien", "on")
    assert chosen.items() <= form.shown("?game=pair")[1].items()


def test_house_rules_reach_the_table(form, decks, school_class):
    form.send("pair", rule_target=10, rule_first="last", rule_shortest=4, rule_talk="none")
    lesson = Opened(school_class, 3)
    lesson.control("start")
    assert (lesson.table().state.rules.target, lesson.table().summary.leader) == (10, 2)
    lesson.play_until("answer")
    assert "No talking" in lesson.screen(lesson.students[0])
    assert "too short" in refusal_of(lesson.move(lesson.students[0], "answer", word="dog"))


@pytest.mark.parametrize(("kind", "have", "need"), [("homophones", 5, 6), ("signals", 20, 28)])
def test_too_few_cards_are_named_before_starting_and_can_be_topped_up(
    form, decks, school_class, kind, have, need
):
    small = form.deck(kind, have)
    page = text_of(form.send("alien", **{kind: small.pk}).text)
    assert re.search(rf"This deck has \d+ cards .* It needs {need}\.", page)
    assert "Top up and open the lobby" in page
    assert not Session.objects.exists()
    form.send("alien", top_up="", **{kind: small.pk})
    lesson = Opened(school_class, 4)
    assert lesson.session.copy.cards()[kind][:have] == small.cards()
    assert (len(small.cards()), "come up again" in dashboard(lesson)) == (have, False)
    assert lesson.control("start").status_code == 204


def test_fewer_than_six_sets_a_seat_is_only_a_warning(form, decks, school_class):
    form.send("alien", homophones=form.deck("homophones", 10).pk)
    lesson = Opened(school_class, 4)
    assert "some cards will come up again" in dashboard(lesson)
    lesson.control("top_up")
    assert "come up again" not in dashboard(lesson)
    lesson.control("start")
    assert len(lesson.table().state.earth) == 24


def test_the_warning_and_the_top_up_follow_a_table_that_is_larger_than_wanted(form, decks, school_class):
    form.send("alien", homophones=form.deck("homophones", 26).pk, table_size=4)
    lesson = Opened(school_class, 4)
    assert "come up again" not in dashboard(lesson)
    lesson = Opened(school_class, 1)
    assert "come up again" in dashboard(lesson)
    lesson.control("top_up")
    assert "come up again" not in dashboard(lesson)
    lesson.control("start")
    assert len(lesson.table().state.earth) == 30


def test_no_table_is_larger_than_its_signals_can_deal(form, decks, school_class):
    form.send("alien", signals=form.deck("signals", 1).pk, top_up="", table_size=4)
    lesson = Opened(school_class, 5)
    lesson.control("start")
    assert sorted(table.summary.seats for table in lesson.snapshot.tables.values()) == [2, 3]


@pytest.mark.parametrize("change", [{"table_size": 9}, {"cues": "9" * 30}, {"cues": "\0"}, {"minutes": -1}])
def test_a_choice_that_is_not_offered_opens_nothing(form, decks, change):
    assert "errorlist" in form.send("pair", **change).text
    assert not Session.objects.exists()


def test_someone_elses_deck_cannot_be_played(form, decks):
    form.send("pair", cues=DeckFactory(kind="cues", cards=starter_cards("cues")[:20]).pk)
    assert not Session.objects.exists()


def test_an_empty_lobby_does_not_start_and_a_game_starts_once(begin):
    assert refusal_of(begin("pair", 0, start=False).control("start")) == "Nobody has joined yet."
    lesson = begin("pair", 3)
    assert refusal_of(lesson.control("start")) == "The game has already started."
    assert Activity.objects.count() == 1


def test_editing_or_deleting_the_deck_changes_no_game(form, decks, school_class, time):
    form.send("alien")
    lesson = Opened(school_class, 2)
    words = {word for card in decks["homophones"].cards() for word in card.spellings}
    for card_id in list(decks["homophones"].cards_by_id())[2:]:
        form.client.post(reverse("library:remove_card", args=[decks["homophones"].pk, card_id]))
    lesson.control("start")
    student, word = asked_to_spell(lesson)
    screen = lesson.screen(student)
    for deck in decks.values():
        assert form.client.post(reverse("library:delete", args=[deck.pk])).status_code == 302
    assert lesson.screen(student) == screen
    lesson.move(student, "spell", word=word)
    play_out(lesson, time)
    assert tap(lesson, student, "exit_check")["HX-Redirect"]
    assert set(student.drills.get().questions.values_list("word", flat=True)) <= words
    assert lesson.control("again")["HX-Redirect"]
    assert form.client.get(form.address).status_code == 200


def test_trying_it_alone_leaves_no_trace_in_the_class(form, decks, school_class, teacher, game, time):
    trial = Alone(teacher, form.send(game, alone="", table_size=3, rule_rounds=3))
    assert trial.table().free_seats == [1, 2]
    play_out(trial, time)
    assert "Go home" in trial.screen(teacher)
    assert Session.open_in(school_class.pk) is None
    assert (Attempt.objects.count(), Activity.objects.count(), ClassPlan.objects.count()) == (0, 0, 0)


def test_an_archived_class_opens_no_lobby(begin, form, decks, school_class):
    lesson = begin("pair", 3)
    lesson.control("end")
    fields = form.shown()[1]
    form.client.post(reverse("rosters:archive", args=[school_class.pk]))
    form.client.post(form.address, fields)
    assert refusal_of(lesson.control("again")) == "This class is archived."
    assert Session.objects.count() == 1
