import csv
from pathlib import Path

import pytest

from decks.spelling import KINDS, PATTERNS, differences, judge

# Model-labelled.
EXAMPLES = list(csv.DictReader((Path(__file__).parent / "kinds.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("row", EXAMPLES, ids=lambda row: row["typed"])
def test_the_examples_of_each_kind(row):
    verdict = judge(row["target"], row["typed"], row["twins"].split())
    assert (verdict.kind, verdict.correct) == (row["kind"], row["kind"] == "right")


@pytest.mark.parametrize(
    ("kind", "pairs"),
    [
        ("twin", "whole/hole write/right"),
        ("apostrophe", "can't/cant dogs/dog's o'clock/oclock"),
        ("ending", "stopped/stoped carried/carryed boxes/boxs hopeful/hopefull walked/walk leaves/leafs"),
        ("letter_order", "from/form friend/freind was/saw"),
        ("sounds_right", "weather/wether phone/fone said/sed letter/leter año/ano boat/bote"),
        ("sounds_right", "enough/enuf station/stashun box/boks squish/skwish"),
        ("sound_changed", "hope/hop hop/hope ship/sip bed/bad jump/jup three/free"),
        ("unclear", "night/ night/123 night/idk cat/dog elephant/e night/ночь"),
    ],
)
def test_more_of_each_kind(kind, pairs):
    assert {pair: judge(*pair.split("/")).kind for pair in pairs.split()} == dict.fromkeys(
        pairs.split(), kind
    )


@pytest.mark.parametrize(
    ("pattern", "pairs"),
    [
        ("silent_letter", "knight/night lamb/lam write/rite listen/lisen island/iland walk/wak"),
        ("vowel_team", "rain/rane piece/peece boat/bote meat/meet"),
        ("doubling", "running/runing until/untill hoping/hopping"),
        ("final_e", "hoping/hopeing make/mak have/hav hopeful/hopful"),
        ("", "went/wet girl/gril laugh/laup night/night night/asdf"),
    ],
)
def test_patterns(pattern, pairs):
    found = {pair: judge(*pair.split("/")).pattern for pair in pairs.split()}
    assert found == dict.fromkeys(pairs.split(), pattern)


def test_every_kind_has_an_example_and_advice():
    assert set(KINDS) == {row["kind"] for row in EXAMPLES}
    assert all(advice.label and advice.for_child and advice.tip for advice in (KINDS | PATTERNS).values())


@pytest.mark.parametrize(
    ("target", "typed", "shown"),
    [
        ("knight", "night", "[kn]ight"),
        ("their", "thier", "th[eir]"),
        ("They’re", "theyre", "They[’]re"),
        ("Monday", "monday ", "Monday"),
        ("until", "untill", "unti[l]"),
        ("hoping", "hopeing", "ho[ping]"),
        ("rain", "rane", "r[ai]n"),
        ("question", "queschun", "ques[tion]"),
        ("question", "questoin", "ques[tion]"),
        ("Café", "cafè", "Caf[é]"),
        ("ice cream", "icecream", "ice[ ]cream"),
        ("3D", "3b", "3[D]"),
        ("soft", "softe", "sof[t]"),
        ("cat", "", "[cat]"),
    ],
)
def test_differences(target, typed, shown):
    assert "".join(f"[{run}]" if differs else run for run, differs in differences(target, typed)) == shown
