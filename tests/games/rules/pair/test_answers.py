"""P7, P8, P9 and the rude-word filter."""

import pytest

from decks.cards import Cue
from games.rules.pair.state import HOUSE_RULES, HouseRules
from games.rules.shared import Held, Refused, Shown, Spelt, WordLists
from tests.games.cards import library
from tests.games.playing import Table
from tests.games.rules.pair.tables import SNOW, answering, dealt, points, seen_by, write


def cue(word, blank="after", *answers):
    return [Cue(word, blank, answers)]


@pytest.mark.parametrize(
    ("word", "typed"),
    [("end", "less"), ("snow", "ball"), ("snow", "day"), ("snow", "White"), ("snow", "zorp")],
)
def test_p7_allows(word, typed):
    assert seen_by(write(dealt(cues=cue(word)), typed, None, None), 1)[0] == typed.lower()


@pytest.mark.parametrize(
    ("word", "typed", "why"),
    [
        ("snow", "y", "One letter"),
        ("he", "art", "hear the cue"),
        ("snow", "ball fight", "two words"),
        ("snow", "  ", "Type a word"),
        ("snow", "b4ll", "only letters"),
        ("snow", "la" * 300, "too long"),
    ],
)
def test_p7_refuses_and_says_why(word, typed, why):
    with pytest.raises(Refused, match=why):
        answering(cues=cue(word)).play(0, "answer", word=typed)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (" BALL ", "ball", True),
        ("queen’s", "queen's", True),
        ("colour", "color", True),
        ("snowball", "ball", True),
        ("snow ball", "Snow-Ball", True),
        (None, None, False),
        ("ball", "balls", False),
        ("tail", "tale", False),
    ],
)
def test_p8_which_answers_match(one, other, same):
    assert points(write(dealt(), one, other, None)) == ([3, 3, 0] if same else [0, 0, 0])


def test_p8_a_card_may_list_the_whole_result():
    table = dealt(cues=cue("Snow", "after", "Snowball", "snow day", "ball"))
    assert table.state.cue.answers == ("ball", "day")
    assert points(write(table, "snowball", "ball", None)) == [3, 3, 0]


def test_the_starter_cues_keep_their_answers_at_the_deal():
    for card in library("cues"):
        assert dealt(cues=[card]).state.cue.answers == tuple(answer.lower() for answer in card.answers)


def test_p8_a_suggestion_is_private_holds_the_reveal_and_is_logged_when_taken():
    table = write(dealt(), None, "shovel")
    table.play(2, "answer", word="Shuvel")
    assert (table.view(2).own.suggestion, table.view(1).own.suggestion) == ("shovel", "")
    assert table.summary.waiting == (2,)
    table.play(2, "take")
    [spelt] = [event for event in table.events if isinstance(event, Spelt)]
    assert (spelt.word, spelt.typed, spelt.evidence) == ("shovel", "Shuvel", "free")
    assert points(table) == [0, 3, 3]


def test_p8_a_kept_spelling_is_neither_corrected_nor_logged():
    table = write(dealt(), None, "shovel", "shuvel")
    assert (seen_by(table, 0)[2], points(table)) == ("shuvel", [0, 0, 0])
    assert table.events == (Shown(2, ("shovel",)),)


def test_p8_suggestions_come_from_the_dictionary_and_never_from_other_players():
    table = write(dealt(), "zorblax")
    table.play(1, "answer", word="zorblaks")
    table.play(2, "answer", word="mountian")
    assert [table.view(seat).own.suggestion for seat in (1, 2)] == ["", "mountain"]


@pytest.mark.parametrize(
    ("card", "typed", "offer"),
    [
        (cue("cake", "before", "birthday", "cup", "cheese"), "howse", "house"),
        (cue("band", "before", "rubber", "head", "wrist"), "waist", ""),
        (cue("band", "before", "rubber", "head", "wrist"), "rist", "wrist"),
        (cue("door", "after", "step", "bell"), "stop", ""),
        (cue("skate", "after", "boarding"), "board", ""),
        (cue("cup", "after", "cake", "final"), "ful", ""),
    ],
)
def test_p8_no_stranger_is_offered_and_no_real_compound_is_questioned(card, typed, offer):
    table = answering(cues=card)
    table.play(0, "answer", word=typed)
    assert table.view(0).own.suggestion == offer


def test_a_word_that_would_be_refused_is_never_suggested():
    for table in (answering(longest=5), answering(words=WordLists(blocked=("shovel",)))):
        table.play(0, "answer", word="shuvl")
        assert table.view(0).own.suggestion == ""


def test_p9_the_rules_on_offer_are_the_rules_played():
    assert HouseRules(**{rule.name: rule.default for rule in HOUSE_RULES}) == HouseRules()
    assert {rule.name for rule in HOUSE_RULES} == set(HouseRules.__struct_fields__)


def test_p9_who_selects_first():
    assert [dealt(5, first=first).summary.leader for first in ("first", "last")] == [0, 4]
    leaders = {Table("pair", 3, {"cues": [SNOW]}, str(seed)).summary.leader for seed in range(20)}
    assert leaders == {0, 1, 2}


def test_p9_a_cap_on_rounds():
    assert dealt(rounds=3).run_to("over").summary.round == 3


def test_p9_word_lengths_count_the_letters_in_the_blank():
    table = answering(shortest=4, longest=5)
    for typed, why in (("snowman", "too short"), ("shovel", "too long")):
        with pytest.raises(Refused, match=why):
            table.play(0, "answer", word=typed)
    assert points(write(table, "snowball", "ball", "king's")) == [3, 3, 0]


def test_p9_the_timer_and_the_talk_rule_reach_the_table():
    table = answering(timer=30, talk="none")
    assert (table.step.timer, table.view(1).rules.talk) == (30, "none")


def test_p9_plurals_match():
    assert points(write(dealt(4, plurals=True), "ball", "balls", "berry", "berries")) == [3, 3, 3, 3]


def test_p9_tags_are_open_and_score_in_a_pair_or_a_crowd():
    table = answering(5, tagging=True)
    for seat, (word, tag) in enumerate([("ball", 1), ("ball", 2), ("man", 4), ("man", "")]):
        table.play(seat, "answer", word=word, tag=tag)
    assert table.summary.tags == ((0, 1), (1, 2), (2, 4))
    table.play(4, "answer", word="man")
    assert points(table) == [4, 3, 2, 1, 1]


def test_p9_a_tag_waits_for_the_suggestion_and_outlasts_it():
    table = answering(tagging=True)
    table.play(0, "answer", word="shuvel", tag=2)
    assert table.summary.tags == ()
    table.play(0, "take")
    assert table.summary.tags == ((0, 2),)


@pytest.mark.parametrize(("tagging", "tag"), [(False, 1), (True, 0), (True, 3), (True, "x")])
def test_p9_a_tag_needs_the_rule_and_another_seat(tagging, tag):
    with pytest.raises(Refused):
        answering(tagging=tagging).play(0, "answer", word="ball", tag=tag)


@pytest.mark.parametrize(
    ("word", "typed"), [("snow", "sh1t"), ("snow", "Shit"), ("snow", "pusy"), ("blow", "job")]
)
def test_c8_a_rude_word_is_held_for_the_teacher(word, typed):
    with pytest.raises(Held, match="different word") as held:
        answering(cues=cue(word)).play(0, "answer", word=typed)
    assert (held.value.word, held.value.prompt) == (typed, f"{word} ___")


def test_c8_innocent_words_pass():
    table = write(dealt(cues=cue("pit", "before")), "grass", "class", "cockpit")
    assert seen_by(table, 0) == ["grass", "class", "cockpit"]


@pytest.mark.parametrize("blocked", ["ball", "Balls", "snowball", "snow ball"])
def test_c8_the_teacher_can_block_a_word(blocked):
    with pytest.raises(Held):
        answering(words=WordLists(blocked=(blocked,))).play(0, "answer", word="BALL")


@pytest.mark.parametrize("allowed", ["cock", "Cock", "weathercock", "weather cock"])
def test_c8_the_teacher_can_allow_a_word_while_the_table_plays(allowed):
    table = answering(cues=cue("weather"))
    with pytest.raises(Held):
        table.play(0, "answer", word="cock")
    table.rule("words", allowed=f"other\n{allowed}")
    table.play(0, "answer", word="cock")
    assert table.view(0).own.word == "cock"
