import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.practice.spelling_tests.paper_marks import Miss, Unclear, read_line, write_line

WORDS = ["station", "nation", "there", "their", "ice cream", "rabbit"]
BLANK = Miss(didnt_know=True)


@pytest.mark.parametrize(
    ("line", "misses"),
    [
        ("", None),
        (" Absent ", None),
        ("0", {}),
        ("None", {}),
        ("1 3", {1: Miss(), 3: Miss()}),
        ("1,3;3", {1: Miss(), 3: Miss()}),
        ("2-4", {2: Miss(), 3: Miss(), 4: Miss()}),
        ("1 5 - 6?", {1: Miss(), 5: BLANK, 6: BLANK}),
        ("1. stashun 2) nashun", {1: Miss("stashun"), 2: Miss("nashun")}),
        ("6rabit", {6: Miss("rabit")}),
        ("rabit stashun", {6: Miss("rabit"), 1: Miss("stashun")}),
        ("3, rabit", {3: Miss(), 6: Miss("rabit")}),
        ("3 rabit", {3: Miss(), 6: Miss("rabit")}),
        ("3 their", {3: Miss("their")}),
        ("1 nation", {1: Miss("nation")}),
        ("5 ice creem", {5: Miss("ice creem")}),
        ('6 "rab bit"', {6: Miss("rab bit")}),
    ],
)
def test_a_line_is_read_as_the_teacher_means_it(line, misses):
    assert read_line(line, WORDS) == misses


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7", "no word 7"),
        ("0 2", "no word 0"),
        ("5/6", "not the score"),
        ("80%", "not the score"),
        ("ther", "Which word is “ther”"),
        ("their", "as in 3 their"),
        ("all", "Which word is “all”"),
        ("1 Station", "is right for word 1"),
        ("rabit rabbet", "two spellings for word 6"),
        (",", "or 0 if none"),
        ("1\0", "could not be read"),
        ("1 " * 1000, "could not be read"),
    ],
)
def test_what_is_not_clear_is_refused_with_its_cause(line, cause):
    with pytest.raises(Unclear, match=cause):
        read_line(line, WORDS)


PIECES = ["1", "2", "5", "6", "?", "-", ",", '"', "rabit", "ice", "creem", "stashun", "their", "x"]


@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_whatever_is_saved_is_shown_again_as_a_line_that_reads_the_same(pieces):
    try:
        misses = read_line(" ".join(pieces), WORDS)
    except Unclear:
        return
    assert misses is None or read_line(write_line(misses), WORDS) == misses
