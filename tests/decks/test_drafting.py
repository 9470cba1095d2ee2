"""Decks for the table games, drafted from a spelling list."""

from statistics import mean

import pytest

from decks.cards import Word
from decks.dictionary import grade_of
from decks.doubts import doubts
from decks.drafting import SpellingList, draft_cues, draft_homophones
from decks.export import to_csv
from decks.identity import associations, card_name
from decks.reading import read_cards
from decks.safety import is_rude
from decks.starter import starter_cards
from games.rules.alien.deal import playable_sets


def listed(words, accent="us"):
    return SpellingList([Word(word) if isinstance(word, str) else word for word in words], accent)


def cues_from(words):
    return {cue.text: cue.answers for cue in draft_cues(listed(words.split())).from_list}


def own_sets(words, accent="us"):
    return [set(card.spellings) for card in draft_homophones(listed(words, accent), 30).from_list]


def test_each_word_with_a_twin_gives_one_set():
    sets = own_sets(["knight", "night", "tails", "island", "color", "doughnut"])
    assert sets == [{"night", "knight"}, {"tails", "tales"}]


def test_twins_follow_the_accent():
    assert (own_sets(["saw"], "us"), own_sets(["saw"], "uk")[0] >= {"saw", "sore"}) == ([], True)


def test_the_teachers_clues_come_along_unless_they_may_be_for_another_sound():
    words = [Word("knight", "a chess piece"), Word("lead", "to go first")]
    knight, lead = draft_homophones(listed(words), 30).from_list
    assert (knight.entry_for("knight").meaning, lead.entry_for("lead").meaning) == ("a chess piece", "")


def test_the_top_up_is_at_the_lists_level():
    def level(words):
        sets = draft_homophones(listed(words.split()), 30).top_up
        return mean(max(grade_of(word) or 8 for word in card.spellings) for card in sets)

    assert level("see cat bed") < 3 < 4.5 < level("principal accommodate aggressive")


def test_compounds_give_both_their_cues_and_chance_likenesses_none():
    cues = cues_from("snowflake carpet")
    assert cues["snow ___"][0] == "flake"
    assert not {"car ___", "___ pet"} & cues.keys()
    assert cues_from("bedroom")["___ room"][0] == "bed"


def test_the_pattern_that_most_words_share_leads_with_those_words():
    cues = cues_from("knee station lotion fraction")
    assert next(iter(cues)) == "___tion"
    assert cues["___tion"][:3] == ("station", "lotion", "fraction")
    assert "kn___" in cues


@pytest.mark.parametrize(
    ("word", "cue", "is_drafted"),
    [
        ("cake", "___ake", True),
        ("quickly", "___ly", True),
        ("butterfly", "___ly", False),
        ("unhappy", "un___", True),
        ("uncle", "un___", False),
        ("duck", "___uck", False),
    ],
)
def test_which_patterns_a_word_shows(word, cue, is_drafted):
    assert (cue in cues_from(word)) == is_drafted


@pytest.mark.parametrize(
    ("word", "cue", "wanted", "unwanted"),
    [
        ("jumping", "___ing", "running", "bring king housing listing morning"),
        ("jumped", "___ed", "asked", "bed red need listed"),
        ("quickly", "___ly", "slowly", "fly family only"),
        ("unhappy", "un___", "unlock", "under uncle until"),
        ("king", "___ing", "ring", "running going"),
    ],
)
def test_an_affix_is_answered_by_childrens_words_that_use_it_as_the_list_does(word, cue, wanted, unwanted):
    answers = cues_from(word)[cue]
    assert wanted in answers
    assert set(answers).isdisjoint(unwanted.split())


@pytest.mark.parametrize(("accent", "ours", "theirs"), [("us", "cart", "trolley"), ("uk", "trolley", "cart")])
def test_a_draft_leaves_out_the_other_countrys_phrases(accent, ours, theirs):
    cues = {cue.text: cue.answers for cue in draft_cues(listed(["shopping", "swimming"], accent)).from_list}
    assert ours in cues["shopping ___"]
    assert theirs not in cues["shopping ___"]
    assert ("costume" in cues["swimming ___"]) == (accent == "uk")


@pytest.mark.parametrize("accent", ["us", "uk"])
@pytest.mark.parametrize("start", range(0, 150, 30))
def test_drafts_of_whole_lists_are_clean_and_can_be_dealt_and_exported(start, accent):
    source = listed([*starter_cards("words")[start : start + 30], "shit", "?!", "x" * 40], accent)
    sets, cues = draft_homophones(source, 30), draft_cues(source).from_list
    assert len(playable_sets([*sets.from_list, *sets.top_up], accent)) == 30
    assert len(cues) >= 3
    for card in (*sets.from_list, *sets.top_up, *cues):
        assert doubts(card) == []
        assert not any(map(is_rude, (card_name(card), *associations(card))))
    assert read_cards("cues", to_csv("cues", cues)).items == cues
