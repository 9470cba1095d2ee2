"""Letters lined up with sounds. The right answers are model-labelled."""

import pytest

from decks.spelling import graphemes
from decks.wordtable import table


def cut(word, accent="us"):
    return ".".join(one.letters for one in graphemes(word, accent))


def said(word, accent="us"):
    return " ".join(sound for one in graphemes(word, accent) for sound in one.sounds)


@pytest.mark.parametrize(
    "expected",
    [
        "n.igh.t",
        "p.l.a.n.e",
        "b.o.x",
        "kn.ee",
        "th.u.mb",
        "c.a.tch",
        "j.u.dge",
        "b.ir.d",
        "c.a.r",
        "q.u.ee.n",
        "s.t.a.ti.o.n",
        "p.i.c.t.ure",
        "l.i.tt.le",
        "j.u.m.p.ed",
        "w.a.n.t.e.d",
        "f.ee.d",
        "t.r.ie.d",
        "th.ough.t",
        "eigh.t",
        "s.ch.oo.l",
        "sc.i.e.n.c.e",
        "gu.e.ss",
        "w.i.ll.i.ng.n.e.ss",
        "n.i.ck.n.a.m.e",
        "M.o.n.d.ay",
        "c.a.f.é",
        "d.i.d.n.’.t",
        "i.c.e.-.c.r.ea.m",
    ],
)
def test_words_are_cut_as_in_phonics(expected):
    assert cut(expected.replace(".", "")) == expected


def test_a_grapheme_may_have_no_sound_or_two():
    assert graphemes("plane")[-1] == ("e", ())
    assert graphemes("box")[-1] == ("x", ("K", "S"))
    assert graphemes("cube")[1] == ("u", ("Y", "UW"))


@pytest.mark.parametrize(
    ("word", "american", "british"),
    [
        ("car", "K AA R", "K AA"),
        ("teacher", "T IY CH ER", "T IY CH AH"),
        ("they're", "DH EH R", "DH EH AH"),
        ("very", "V EH R IY", "V EH R IY"),
        ("bath", "B AE TH", "B AA TH"),
        ("mass", "M AE S", "M AE S"),
        ("dog", "D AO G", "D AA G"),
        ("caught", "K AA T", "K AO T"),
        ("tune", "T UW N", "T Y UW N"),
        ("hurry", "HH ER IY", "HH AH R IY"),
        ("tomatoes", "T AH M EY T OW Z", "T AH M AA T OW Z"),
    ],
)
def test_each_accent(word, american, british):
    assert (said(word), said(word, "uk")) == (american, british)


def test_in_britain_an_unspoken_r_belongs_to_its_vowel():
    assert [cut(word, "uk") for word in ("card", "care", "carry")] == ["c.ar.d", "c.are", "c.a.rr.y"]


@pytest.mark.parametrize(
    ("word", "sounds"),
    [
        ("unfriended", "AH N F R EH N D IH D"),
        ("moonbridge", "M UW N B R IH JH"),
        ("strope", "S T R OW P"),
        ("blorfed", "B L AO R F T"),
        ("snibes", "S N AY B Z"),
    ],
)
def test_an_unknown_word_gets_a_reasoned_guess(word, sounds):
    assert table("sounds").get(word) is None
    assert said(word) == sounds


@pytest.mark.parametrize("word", ["", " ", "123", "ночь", "pssth", "a" * 1000])
def test_what_cannot_be_read_has_no_graphemes(word):
    assert graphemes(word) == ()


def test_common_words_join_up_and_keep_their_recorded_sounds():
    for word, recorded in list(table("sounds").rows())[::40]:
        ways = ["".join(char for char in way if not char.isdigit()) for way in recorded.split(",")]
        assert said(word) in ways, word
        assert cut(word).replace(".", "") == cut(word, "uk").replace(".", "") == word
