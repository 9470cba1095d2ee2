import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.spelling import differences, same_spelling
from decks.spelling.chunks import hardest_chunk, taught_chunk
from decks.spelling.focus import Focus
from decks.spelling.sorting import focus_of, sort_list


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


@pytest.mark.parametrize(
    ("focus", "words", "headings"),
    [
        (
            Focus("blend"),
            "strip stream scrub screen spray spread throw thread shrub shrug",
            "scr, shr, spr, str, thr",
        ),
        (Focus("root", "", "port|form"), "support porter reform formula", "form, port"),
        (Focus("short_vowel_marker"), "back pack sick kick", "short a, short i"),
        (Focus("other_vowel"), "spoon tooth foot look", "as in book, as in moon"),
        (Focus("suffix_y_to_i"), "puppies ponies carried hurried", "-ed, -es"),
        (Focus("digraph"), "phrase phase graph triumph", "at the end, at the start"),
        (Focus("shun"), "mention action addition vacation", "2 syllables, 3 syllables"),
        (Focus("r_controlled"), "start shark barn card", ""),
    ],
)
def test_a_list_that_says_what_it_teaches_is_sorted_as_near_to_that_as_it_can_be(focus, words, headings):
    assert ", ".join(sort_list(words.split(), "us", focus)) == headings


@pytest.mark.parametrize(
    ("words", "feature"),
    [
        ("strip scrub scrap strap street spring", "blend"),
        ("back pack sick kick rock sock", "short_vowel_marker"),
        ("hopping hoping running making jumping smiling helping", ""),
        ("because friend people school said would every", ""),
    ],
)
def test_the_feature_that_runs_through_a_teachers_list(words, feature):
    assert focus_of(words.split(), "us").feature == feature


@pytest.mark.parametrize(
    ("word", "focus", "letters", "rival"),
    [
        ("strip", Focus("blend"), "str", "st"),
        ("square", Focus("blend"), "squ", "sq"),
        ("stand", Focus("blend", "", "nd$"), "nd", "n"),
        ("hoping", Focus("suffix_drop_e"), "ping", "peing"),
        ("finish", Focus("middle_double"), "n", "nn"),
    ],
)
def test_the_chunk_falls_on_what_the_list_teaches(word, focus, letters, rival):
    chunk = taught_chunk(word, "us", focus.marks(word, "us"), focus.feature)
    assert (chunk.letters, chunk.rivals[0]) == (letters, rival)
