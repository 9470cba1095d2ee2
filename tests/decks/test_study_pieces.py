import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.spelling import differences, same_spelling
from decks.spelling.chunks import hardest_chunk
from decks.spelling.sorting import sort_list


@pytest.mark.parametrize(
    ("words", "headings"),
    [
        ("rain play cake train day made stay paint snake wait", ["a_e", "ai", "ay"]),
        ("hopping hoping running making jumping smiling helping", ["double", "drop the e", "just add"]),
        ("action station vision musician decision magician", ["-cian", "-sion", "-tion"]),
        ("cat map pig sit ran win", ["short a", "short i"]),
        ("back pack sick kick rock sock", []),
        ("see sea meet meat night knight one won to two", []),
        ("because friend people school said would every", []),
        ("", []),
    ],
)
def test_a_list_is_sorted_by_what_it_teaches_or_not_at_all(words, headings):
    assert list(sort_list(words.split())) == headings


@pytest.mark.parametrize(
    ("word", "letters", "rival"),
    [
        ("night", "igh", "ie"),
        ("snake", "ake", "aik"),
        ("hopping", "pp", "p"),
        ("station", "tion", "sion"),
        ("jumped", "ed", "t"),
        ("fork", "or", "ar"),
        ("thumb", "mb", "m"),
        ("didn't", "n't", "'nt"),
        ("Knee", "Kn", "N"),
    ],
)
def test_the_hardest_chunk_and_a_likely_slip(word, letters, rival):
    chunk = hardest_chunk(word)
    assert (chunk.letters, chunk.rivals[0]) == (letters, rival)


def test_the_chunk_follows_a_miss():
    assert hardest_chunk("rabbit", within=differences("rabbit", "rebbit")).letters == "a"


def test_no_rival_is_rude_or_fits_as_well():
    assert "a" not in hardest_chunk("shut").rivals
    assert "ee" not in hardest_chunk("sea", also_fits=["see"]).rivals


@given(st.text("abcdeghiklnorstuyAÉé'’ -", max_size=14))
def test_only_the_words_own_letters_complete_it(word):
    if chunk := hardest_chunk(word):
        assert chunk.spelled_with(chunk.letters) == word
        assert not any(same_spelling(word, chunk.spelled_with(rival)) for rival in chunk.rivals)
