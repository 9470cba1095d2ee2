import pytest

from decks.cards import HomophoneSet, Word
from decks.reading import Unreadable, read_cards

DEFINED = [
    HomophoneSet((Word("pair", "two of a kind"), Word("pear", "a fruit"))),
    HomophoneSet((Word("mail", "some letters"), Word("male", "a boy"))),
]


def spellings(text):
    return [card.spellings for card in read_cards("homophones", text).items]


@pytest.mark.parametrize(
    "text",
    [
        "to/too/two\nsea/see",
        "to, too and two\nsea or see",
        "to - too - two\nsea vs. see",
        "to too two\nsea see",
        "to\ttoo\ttwo\nsea\tsee",
        "to,too,two\nsea,see,",
        "to/too/two, sea/see",
        "to/too/two\tsea/see",
        "to, too, two; sea, see",
        "Homophones\n1. to / too / two\n2. sea & see",
        "Year 2 homophones\n\n• to, too, two\n• sea, see",
        "to\nsea\ntoo\nsee\ntwo",
        "to, sea, too, see, two",
        "Word,Homophone 1,Homophone 2\nto,too,two\nsea,see,",
        "Word 3,Word 2,Word 1\ntwo,too,to\n,see,sea",
        "Set,Word\n1,to\n,too\n,two\n2,sea\n,see",
        "Word;Group\nto;A\nsea;B\ntoo;A\nsee;B\ntwo;A",
        "Set,Word,Sound\n1,to,\n１,too,\n1,two,\n2,sea,\n2,see,",
        "Set,Words\n1,to/too/two\n2,sea/see",
        "Set,Notes\nto/too/two,hard\nsea/see,easy",
        "1,to\n1,too\n1,two\n2,sea\n2,see",
        "Set,Word\nWeek 1,to\nWeek 1,too\nWeek 1,two\nWeek 1,sea\nWeek 1,see",
    ],
)
def test_sets_however_they_are_typed(text):
    assert spellings(text) == [("to", "too", "two"), ("sea", "see")]


@pytest.mark.parametrize(
    "text",
    [
        "pair\ttwo of a kind\nmail\tsome letters\npear\ta fruit\nmale\ta boy",
        "pair - two of a kind\npear - a fruit\n\nmail: some letters\nmale: a boy",
        "pair (two of a kind) / pear (a fruit)\nmail (some letters), male (a boy)",
        "pair,two of a kind,pear,a fruit\nmail,some letters,male,a boy",
        "pair,pear,two of a kind,a fruit\nmail,male,some letters,a boy",
        "pair / pear\ttwo of a kind / a fruit\nmail / male\tsome letters / a boy",
        "Word,Meaning,Word,Meaning\npair,two of a kind,pear,a fruit\nmail,some letters,male,a boy",
        "Word A,Word B,Meaning A,Meaning B\npair,pear,two of a kind,a fruit\nmail,male,some letters,a boy",
        "Meaning 2,Word 2,Meaning 1,Word 1\na fruit,pear,two of a kind,pair\na boy,male,some letters,mail",
        "Word,Definition\npair,two of a kind\npear,a fruit\nmail,some letters\nmale,a boy",
    ],
)
def test_meanings_stay_with_their_words(text):
    assert read_cards("homophones", text).items == DEFINED


def test_one_word_meanings_are_not_taken_for_twins():
    [card] = read_cards("homophones", "sea\tocean\nsee\tlook").items
    assert card.words == (Word("sea", "ocean"), Word("see", "look"))


def test_a_word_with_two_sounds_does_not_chain_its_twins():
    assert spellings("red\nread\nreed") == [("red", "read"), ("read", "reed")]


def test_a_word_with_no_twin_is_skipped_by_name():
    reading = read_cards("homophones", "sea\ngiraffe\nsee")
    assert [(row.line, "“giraffe”" in row.reason) for row in reading.skipped] == [(2, True)]


def test_a_list_with_no_twins_is_refused():
    with pytest.raises(Unreadable, match="twin"):
        read_cards("homophones", "giraffe\ntable")


@pytest.mark.parametrize(("text", "sound"), [("saw/sore", "uk"), ("saw\nsore", "uk"), ("ant/aunt", "us")])
def test_a_set_that_is_alike_in_one_accent_is_marked(text, sound):
    assert read_cards("homophones", text).items[0].sound == sound


def test_a_doubtful_set_stays_playable_with_a_note():
    reading = read_cards("homophones", "cat/dog\nzorp/zorpe")
    assert [card.sound for card in reading.items] == ["same", "same"]
    assert reading.notes == ["Line 1: cat / dog may not sound alike."]


def test_a_sound_column_is_believed():
    reading = read_cards(
        "homophones", "Word 1,Word 2,Sound\nsaw,sore,\nant,aunt,us ONLY\naccept,except,Near.\nsea,see,odd"
    )
    assert [card.sound for card in reading.items] == ["same", "us", "near", "same"]
    assert len(reading.notes) == 1
    assert "“odd”" in reading.notes[0]


def test_a_set_has_at_most_six_words():
    rows = "".join(f"1,{word},\n" for word in "abcdefg")
    with pytest.raises(Unreadable, match="at most 6"):
        read_cards("homophones", f"Set,Word,Sound\n{rows}")


@pytest.mark.parametrize("line", ['sail/sale - "A sail, on sale."', 'sail,sale,"A sail, on sale."'])
def test_a_sentence_for_the_whole_set_goes_to_each_word(line):
    [card] = read_cards("homophones", line).items
    assert card.words == (
        Word("sail", sentence="A sail, on sale."),
        Word("sale", sentence="A sail, on sale."),
    )
