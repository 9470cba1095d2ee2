"""Lists that can be read two ways, and files that hold several lists."""

import pytest

from decks.cards import Word
from decks.reading import read_cards
from tests.decks.reading.workbooks import xlsx


def spelled(reading):
    return ", ".join(card.word for card in reading.items)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("badge\tthumb\nhedge\tcomb", "badge, thumb, hedge, comb", "badge, hedge"),
        ("arid\tdry\nimmense\tbig", "arid, immense", "arid, dry, immense, big"),
        ("swift - fast\ntiny - small", "swift, tiny", "swift, fast, tiny, small"),
        ("word\nworse\nworker", "word, worse, worker", "worse, worker"),
        ("word\nbadge\nhedge", "badge, hedge", "word, badge, hedge"),
        ("Because\nfriend\npeople", "Because, friend, people", "friend, people"),
        ("Animals\ntiger\nzebra", "tiger, zebra", "Animals, tiger, zebra"),
        ("Foxes\tOwls\tBees\nrain\tpaint\ttail", "rain, paint, tail", "Foxes, Owls, Bees, rain, paint, tail"),
        ("badge thumb\nhedge comb", "badge, thumb, hedge, comb", "badge thumb, hedge comb"),
    ],
)
def test_a_close_call_is_offered_and_can_be_switched_and_switched_back(text, first, second):
    reading = read_cards("words", text)
    [choice] = reading.choices
    switched = read_cards("words", text, answers={choice.key: choice.other})
    back = read_cards("words", text, answers={choice.key: switched.choices[0].other})
    assert [spelled(one) for one in (reading, switched, back)] == [first, second, first]


@pytest.mark.parametrize(
    "text",
    [
        "badge\nhedge",
        "Week 1\nbadge, hedge",
        "Word,Meaning\nswift,fast",
        "hop\thopping\nmake\tmaking",
        "a\tb\tc",
    ],
)
def test_a_plain_list_raises_no_question(text):
    assert read_cards("words", text).choices == []


def test_each_sheet_is_a_group_and_a_word_may_be_in_two():
    sheets = {
        "Week 1": [["badge"], ["hedge"]],
        "Notes": [["Ask the office."]],
        "Week 2": [["comb"], ["badge"]],
    }
    reading = read_cards("words", xlsx(sheets))
    assert spelled(reading) == "badge, hedge, comb"
    assert [(group.name, spelled(group)) for group in reading.groups] == [
        ("Week 1", "badge, hedge"),
        ("Week 2", "comb, badge"),
    ]


def test_groups_are_named_by_what_tells_them_apart():
    week = "Week {}\nRed Group\tBlue Group\n{}\t{}\n{}\t{}\n"
    text = "Year 3 spellings\n" + week.format(1, "cat", "catch", "hat", "fetch")
    reading = read_cards("words", text + week.format(2, "pin", "pinch", "tin", "bench"))
    assert [group.name for group in reading.groups] == [
        f"Week {week} · {colour} Group" for week in (1, 2) for colour in ("Red", "Blue")
    ]


def test_a_list_names_itself():
    assert read_cards("words", "Oak School\nWeek 3 spellings\nbadge\nhedge").title == "Week 3 spellings"


def test_a_list_numbered_in_columns_is_put_in_order():
    assert spelled(read_cards("words", "1. crop 3. thing\n2. plan 4. smell")) == "crop, plan, thing, smell"


def test_roles_can_be_given_for_a_list_with_dashes():
    reading = read_cards("words", "lion - leo\nbear - ursa", ["meaning", "word"])
    assert reading.items == [Word("leo", "lion"), Word("ursa", "bear")]


@pytest.mark.parametrize(
    "text", ["Week 1\nbadge\nhedge", "badge\thedge\tlodge\nedge\tjudge\tfudge", "Word 1,Word 2\na,an\nin,on"]
)
def test_one_list_has_no_groups(text):
    assert read_cards("words", text).groups == []
