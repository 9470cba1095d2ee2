import pytest

from decks.matching import suggest, suggest_from_dictionary

ANSWERS = ["ball", "man", "flake", "shovel", "storm", "White", "angel", "from", "color", "covered", "plough"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("shuvel", "shovel"), ("SHUVL ", "shovel"), ("flaik", "flake"), ("wite", "White"), ("anjul", "angel"),
        ("form", "from"), ("bawl", "ball"), ("cover", "covered"), ("angle", "angel"),
    ],
)  # fmt: skip
def test_a_misspelling_is_rescued(typed, meant):
    assert suggest(typed, ANSWERS) == meant


@pytest.mark.parametrize(
    "typed", ["ball", "white", "balls", "colour", "plow", "day", "fall", "zorp", "", "42"]
)
def test_an_answer_that_should_stand_gets_no_suggestion(typed):
    assert suggest(typed, ANSWERS) is None


def test_a_far_candidate_gives_way_to_a_much_nearer_everyday_word():
    cakes = ["birthday", "cup", "pan", "chocolate", "cheese", "carrot"]
    assert suggest("howse", cakes) is None
    assert suggest("chees", cakes) == suggest("cheez", cakes) == "cheese"


def test_a_near_candidate_beats_a_slightly_nearer_everyday_word():
    assert suggest("howse", ["horse", "fly"]) == "horse"


def test_a_real_word_is_not_taken_for_one_that_is_only_somewhat_like_it():
    assert suggest("waist", ["rubber", "rock", "head", "wrist"]) is None


def test_no_candidates():
    assert suggest("shuvel", []) is None
    assert suggest("shuvel", ["", "?"]) is None


def test_the_order_of_candidates_makes_no_difference():
    assert suggest("bot", ["bat", "bit"]) == suggest("bot", ["bit", "bat"]) == "bat"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("shuvel", "shovel"), ("becuz", "because"), ("skool", "school"), ("freind", "friend")],
)
def test_the_dictionary_rescues_a_clear_misspelling(typed, meant):
    assert suggest_from_dictionary(typed) == meant


@pytest.mark.parametrize("typed", ["shovel", "form", "colour", "zorp", "pikachu", "", "b4ll", "bastad"])
def test_the_dictionary_offers_nothing_doubtful_or_rude(typed):
    assert suggest_from_dictionary(typed) is None
