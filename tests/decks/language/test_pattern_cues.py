"""Cues that are part of a word, in files."""

import pytest

from decks.cards import Cue
from decks.export import to_csv
from decks.pattern_cues import fits, likely_answers
from decks.reading import read_cards


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("___tion", "___tion"),
        ("KN_", "kn___"),
        ("re___", "re___"),
        ("___less", "___less"),
        ("___ice (pattern)", "___ice"),
        ("___ less", "___ less"),
        ("___light", "___ light"),
        ("snow___", "snow ___"),
        ("yak___", "yak ___"),
        ("Minecraft___", "Minecraft ___"),
    ],
)
def test_letters_that_touch_the_blank_are_a_pattern_unless_they_are_a_word(line, text):
    assert [cue.text for cue in read_cards("cues", f"rain ___\n{line}").items] == ["rain ___", text]


@pytest.mark.parametrize("line", ["___tion: station, nation", "___tion (station, nation)"])
def test_a_pattern_keeps_its_answers(line):
    assert read_cards("cues", line).items == [Cue("tion", "before", ("station", "nation"), pattern=True)]


def test_an_export_comes_back_with_each_cue_the_same_kind():
    cues = [
        Cue(word, blank, ("nice",), pattern)
        for word in ("ice", "tion", "re", "ically")
        for blank in ("before", "after")
        for pattern in (True, False)
    ]
    assert read_cards("cues", to_csv("cues", cues)).items == cues
    assert [Cue.from_text(cue.text).text for cue in cues] == [cue.text for cue in cues]


def test_likely_answers_are_easy_words_that_fit():
    cue = Cue("kn", "after", pattern=True)
    answers = likely_answers(cue)
    assert {"know", "knee", "knife"} <= set(answers)
    assert "knees" not in answers
    assert all(fits(cue, word) for word in answers)
