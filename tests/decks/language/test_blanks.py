import pytest

from decks.blanks import BadFill, fill, matching_form
from decks.cards import Cue


def cue(text, *answers):
    return Cue(text.strip("_ "), "before" if text.startswith("_") else "after", answers)


@pytest.mark.parametrize(
    ("text", "typed", "word"),
    [
        *[("SNOW _", typed, "ball") for typed in (" Ball", "snowball", "snow ball", "Snow-Ball", "ball!")],
        *[("_ light", typed, "sun") for typed in ("sun", "sunlight", "sun light", "sun–light")],
        ("end _", "less", "less"),
        ("end _", "endless", "less"),
        ("snow _", "White", "white"),
        ("snow _", "zorp", "zorp"),
        ("snow _", "snowbal", "bal"),
        ("snow _", "snow", "snow"),
        ("color _", "colour blind", "blind"),
        ("_ man", "post", "post"),
        ("news _", "paper", "paper"),
        ("cup _", "board", "board"),
        ("break _", "fast", "fast"),
        ("red _", "t-shirt", "t-shirt"),
        ("hot _", "piñata", "piñata"),
        # These only share letters with the cue.
        ("sea _", "seal", "seal"),
        ("car _", "care", "care"),
        ("hot _", "hotel", "hotel"),
        ("_ ring", "spring", "spring"),
        ("_ pit", "cockpit", "cockpit"),
    ],
)
def test_fill(text, typed, word):
    assert fill(cue(text), typed) == word


@pytest.mark.parametrize(
    ("text", "typed", "reason"),
    [
        ("snow _", " \u200b", "empty"),
        ("snow _", "y", "one_letter"),
        ("snow _", "snowy", "one_letter"),
        ("snow _", "ball fight", "two_words"),
        ("snow _", "snowball fight", "two_words"),
        ("snow _", "ball-fight", "two_words"),
        ("he _", "art", "hides_cue"),
        ("he _", "heart", "hides_cue"),
        ("_ one", "st", "hides_cue"),
        ("snow _", "b4ll", "not_letters"),
        ("snow _", "⛄", "not_letters"),
        ("snow _", "a" * 41, "too_long"),
        ("snow _", "a" * 100_000, "too_long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_say_why(text, typed, reason):
    with pytest.raises(BadFill) as refusal:
        fill(cue(text), typed)
    assert refusal.value.reason == reason


def test_the_cues_own_answers_stand_as_listed():
    assert fill(cue("sea _", "Season"), "season") == "season"
    assert fill(cue("he _", "art"), "heart") == "art"


@pytest.mark.parametrize(
    ("a", "b"), [("Colour ", "color"), ("man’s", "man's"), ("yo-yo", "yoyo"), ("café", "cafe")]
)
def test_the_same_word(a, b):
    assert matching_form(a) == matching_form(b)


def test_plurals_match_only_by_house_rule():
    assert matching_form("balls") != matching_form("ball")
    assert matching_form("colours", plurals_match=True) == matching_form("color", plurals_match=True)
    assert matching_form("tails", plurals_match=True) != matching_form("tales", plurals_match=True)
