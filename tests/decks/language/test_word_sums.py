import pytest

from decks.spelling import word_sum


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("hopping", "hop + p + ing"),
        ("hoping", "hope - e + ing"),
        ("Babies", "baby - y + i + es"),
        ("disagree", "dis + agree"),
        ("unhappiness", "un + happy - y + i + ness"),
        ("hopefully", "hope + ful + ly"),
        ("replayed", "re + play + ed"),
        ("overcoming", "over + come - e + ing"),
        ("singing", "sing + ing"),
        ("added", "add + ed"),
        ("stepped", "step + p + ed"),
        ("travelled", "travel + l + ed"),
        ("houses", "house + s"),
        ("tomatoes", "tomato + es"),
        ("knives", "knife - fe + v + es"),
        ("lying", "lie - ie + y + ing"),
        ("gently", "gentle - le + ly"),
        ("musician", "music + ian"),
        ("basically", "basic + ally"),
        ("unbearable", "un + bear + able"),
        ("corners", "corner + s"),
    ],
)
def test_word_sums(word, expected):
    assert word_sum(word) == expected


def test_a_word_that_only_looks_built_is_not_split():
    words = """mother uncle ring corner number string bed seed hundred news this bus reach remember under dish
    display forest only family pretty morning station table moment present insect island better"""
    assert {word: word_sum(word) for word in words.split()} == dict.fromkeys(words.split(), "")
