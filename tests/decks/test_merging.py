import pytest

from decks.cards import Cue, HomophoneSet, Signal, Word
from decks.merging import Change, changes, plan_merge

ISLAND = Word("island", "land in the sea", "We rowed to the island.", "eye-land")
SAW = HomophoneSet((Word("saw", "a tool"), Word("sore", "hurting")), "uk")


@pytest.mark.parametrize(
    ("stored", "bare"),
    [
        (ISLAND, Word("island")),
        (SAW, HomophoneSet((Word("sore"), Word("saw")))),
        (Cue("snow", "after", ("ball",)), Cue("snow", "after")),
        (Signal("castle", ("knight",)), Signal("castle")),
    ],
)
def test_a_bare_card_changes_nothing(stored, bare):
    merge = plan_merge({1: stored}, [bare])
    assert (merge.new, merge.changed, merge.in_deck) == ([], {}, [bare])


def test_only_what_the_list_gives_is_replaced():
    merge = plan_merge({1: ISLAND}, [Word("island", sentence="Crete is an island.")])
    assert merge.changed == {1: Word("island", "land in the sea", "Crete is an island.", "eye-land")}
    assert list(changes(ISLAND, merge.changed[1])) == [
        Change("sentence", "We rowed to the island.", "Crete is an island.")
    ]


def test_a_set_keeps_its_accent_and_its_other_words_clues():
    after = plan_merge({1: SAW}, [HomophoneSet((Word("saw", "did see"), Word("sore")))]).changed[1]
    assert after == HomophoneSet((Word("saw", "did see"), Word("sore", "hurting")), "uk")
    assert list(changes(SAW, after)) == [Change("meaning", "a tool", "did see", "saw")]


def test_an_accent_is_replaced_only_if_the_list_states_it():
    stored, listed = HomophoneSet(SAW.words, "near"), HomophoneSet((Word("saw"), Word("sore")), "uk")
    assert plan_merge({1: stored}, [listed]).changed == {1: SAW}
    assert plan_merge({1: stored}, [listed], guessed={listed}).changed == {}


def test_each_sense_of_a_word_finds_its_own_card():
    stored = {1: Word("bat", "an animal"), 2: Word("bat", "a stick")}
    merge = plan_merge(stored, [Word("bat", "to blink"), Word("bat", "an animal", "A bat flew.")])
    assert merge.changed == {1: Word("bat", "an animal", "A bat flew."), 2: Word("bat", "to blink")}
