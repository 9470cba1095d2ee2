"""Rude words here are in ROT13, as they are in the filter's own list."""

import codecs
import csv
import re
from pathlib import Path

import pytest

from decks.cards import Cue
from decks.safety import is_rude, is_rude_answer
from decks.safety.wordlist import rude_words

SEEDS = Path(__file__).parents[3] / "seeds"
PLAIN = (
    "fuvg shpx Shpxvat nffubyr zbgureshpxre ohyyfuvg ovgpurf jnaxre penccl cravf znfgheongvat frkl "
    "avttre snttbg ergneq qvpxsnpr qhzoovgpu fuvgfgbez oybj_wbo xvyy_lbhefrys jung_gur_uryy! "
    "lbh_ner_na_nff "
)
DISGUISED = (
    "fu1g 5U!G $uvg! f.u.1.g s.h.p.x s_h_p_x n_o_v_g_p_u fu_vg shhhpx nfff s*px s**x s@px n$$ n55 "
    "o00of fuyg cuhpx sipx fuvg123 f-r-k sh\u00adpx "
)
INNOCENT = (
    "grass class cockpit assess assassin cocktail peacock butter title cucumber analysis therapist grape "
    "spicy raccoon shell hello he'll who're as? Bob balls snigger shiitake 455 *** x-ray U.S.A. gay "
    "Scunthorpe Essex Penistone Clitheroe Cockburn Hancock Dickens Cummings Yamashita Harshit Nazir Pakistan "
    "the_pen_is_red a_b_c assembley passtime"
)


def decoded(text):
    return codecs.decode(text, "rot13").replace("_", " ")


@pytest.mark.parametrize("text", (PLAIN + DISGUISED).split())
def test_rude_text_is_held(text):
    assert is_rude(decoded(text))


@pytest.mark.parametrize(
    "alphabet",
    [
        {"s": "ѕ", "h": "һ", "i": "і"},
        {"i": "ï"},
        {"s": "ꜱ", "h": "ʜ", "i": "ɪ", "t": "ᴛ"},
        {"s": "🆂", "h": "𝐡", "i": "ｉ", "t": "ⓣ"},
    ],
)
def test_look_alike_letters_are_read(alphabet):
    assert is_rude(decoded("fuvg").translate(str.maketrans(alphabet)))


def test_everything_on_the_list_is_held():
    assert [entry for entry in rude_words().words | rude_words().phrases if not is_rude(entry)] == []


def test_a_rude_word_is_found_at_the_end_of_a_long_text():
    assert is_rude("snow " * 5000 + decoded("fuvg"))


@pytest.mark.parametrize("text", INNOCENT.split())
def test_innocent_text_passes(text):
    assert not is_rude(text.replace("_", " "))


@pytest.mark.parametrize("pair", ["cra vf", "oybj wbo", "tbyqra fubjre", "juvgr cbjre", "onyy fnpx"])
def test_words_that_are_rude_only_together(pair):
    first, second = decoded(pair).split()
    assert not is_rude(first)
    assert not is_rude(second)
    assert is_rude_answer(Cue(first.upper(), "after"), second)
    assert is_rude_answer(Cue(second, "before"), first)
    assert not is_rude_answer(Cue(first, "before"), second)


def test_a_rude_answer_is_held_with_any_cue():
    assert is_rude_answer(Cue("snow", "after"), decoded("fu1g"))


@pytest.mark.parametrize("pair", ["fish it", "grass hole", "class hat", "tea bag", "but ton", "glass es"])
def test_letters_that_meet_by_chance_pass(pair):
    first, second = pair.split()
    assert not is_rude_answer(Cue(first, "after"), second)


def test_every_word_of_the_starter_decks_passes():
    words = {
        word for path in SEEDS.glob("*/*.csv") for word in re.findall(r"[\w'’]+", path.read_text("utf-8"))
    }
    assert len(words) > 1000
    assert [word for word in words if is_rude(word)] == []


def test_every_starter_answer_passes_with_its_cue():
    rows = [
        row for path in SEEDS.glob("cues/*.csv") for row in csv.reader(path.read_text("utf-8").splitlines())
    ]
    answers = [
        (Cue(text.strip("_ "), "before" if text.startswith("_") else "after"), answer.strip())
        for text, listed, *_ in rows
        if "_" in text
        for answer in listed.split(";")
    ]
    assert len(answers) > 1000
    assert [pair for pair in answers if is_rude_answer(*pair)] == []
