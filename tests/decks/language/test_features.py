"""Which feature a misspelling shows to be missing. The labels are model-labelled."""

import csv
from pathlib import Path

import pytest

from decks.spelling import FEATURES, features_of, judge

EXAMPLES = list(csv.DictReader((Path(__file__).parent / "features.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("row", EXAMPLES, ids=lambda row: row["typed"])
def test_the_examples_of_each_feature(row):
    verdict = judge(row["target"], row["typed"])
    assert verdict.features[0] in row["feature"].split()
    assert verdict.features[0] in features_of(row["target"])
    assert set(verdict.known).isdisjoint(verdict.features)


def test_every_feature_has_a_lesson_in_teaching_order():
    stages = [feature.stage for feature in FEATURES.values()]
    assert stages == sorted(stages)
    assert set(stages) == {1, 2, 3, 4, 5}
    for feature in FEATURES.values():
        assert all((feature.label, feature.examples, feature.rule))
        assert len(feature.steps) in (3, 4)


def pairs(text):
    return [tuple(pair.split("/")) for pair in text.split()]


@pytest.mark.parametrize(
    ("features", "examples"),
    [
        ("past_ed suffix_double", "stopped/stopt slipped/slipt"),
        ("suffix_double", "beginning/begining writing/writting visiting/visitting quizzes/quizes"),
        ("suffix_drop_e", "truly/truely noticeable/noticable shiny/shiney"),
        ("suffix_y_to_i", "cried/cryed monkeys/monkies carrying/carring lying/lieing"),
        ("plural", "leaves/leafs tomatoes/tomatos pages/pagis"),
        ("prefix", "unnecessary/unecessary irregular/iregular"),
        ("prefix middle_double", "disappear/dissapear"),
        ("suffix", "finally/finaly basically/basicly gently/gentlely famous/famus special/speshal"),
        ("middle_double", "finish/finnish hurry/hury arrive/arive"),
        ("vowel_team", "rain/rane boat/bote receive/recieve said/sed really/relly"),
        ("final_e", "hop/hope make/mack have/hav slide/slied"),
        ("soft_c_g", "dance/dans horse/horce except/exept"),
        ("short_vowel_marker", "much/mutch desk/desck bell/bel"),
        ("silent_letter", "could/cud two/tow government/goverment muscle/musle"),
        ("r_controlled", "girl/gril surprise/suprise care/cair"),
        ("blend", "from/form train/chrain split/spilit"),
        ("reversal", "quit/puit climb/climd dad/bab"),
        ("long_vowel", "find/fiend robot/roabot"),
        ("final_y", "happy/happe cry/cri"),
        ("unusual_vowel", "mother/muther want/wont"),
        ("ing_ending", "jumping/jumpin"),
        ("shun", "ocean/otion question/queschun"),
        ("unstressed_vowel", "every/evry business/buisness chocolate/choclit"),
        ("apostrophe homophone", "it's/its"),
        ("", "cat/vat bed/bwd colour/color a/xyz jump/jumps remember/rember"),
    ],
)
def test_the_features_missed(features, examples):
    found = {typed: judge(target, typed).features for target, typed in pairs(examples)}
    assert found == dict.fromkeys(found, tuple(features.split()))


def test_a_wrong_shun_is_not_called_a_missing_sound():
    assert judge("confusion", "confution").kind == "sounds_right"
    assert judge("station", "staton").kind != "sound_changed"


def test_what_a_spelling_shows_to_be_known():
    assert judge("station", "Station").known == features_of("station")
    assert "blend" in judge("station", "stashun").known
    assert "shun" not in judge("station", "stashun").known
    assert "past_ed" in judge("stopped", "stoped").known
    # No feature is named for this slip, but its short vowel was not right either.
    assert "short_vowel" not in judge("bed", "bwd").known
    assert "homophone" not in judge("piece", "peece").known
    assert judge("station", "asdf").known == judge("colour", "color").known == ()


@pytest.mark.parametrize(
    ("feature", "offered", "not_offered"),
    [
        ("homophone", "flour great their", "station when please colour"),
        ("reversal", "bed quit top", "station"),
        ("middle_double", "rabbit finish", "tiger swimming bell"),
        ("suffix_double", "swimming visiting hoping", "jumping making rabbit"),
        ("suffix_drop_e", "making hopeful", "hoped makes"),
        ("final_e", "plane have something", "jumped little every"),
        ("plural", "dogs foxes", "bus this glass"),
        ("prefix", "unhappy misspell", "uncle read"),
        ("shun", "station nationality", "lion cushion"),
        ("suffix", "careful possible", "table plant"),
    ],
)
def test_the_chances_that_a_word_offers(feature, offered, not_offered):
    words = (offered + " " + not_offered).split()
    assert [word for word in words if feature in features_of(word)] == offered.split()


@pytest.mark.parametrize(
    ("target", "typed"), pairs("bath/barth water/worter caught/cort doctor/docta tune/choon")
)
def test_a_british_child_is_judged_by_british_speech(target, typed):
    assert judge(target, typed, accent="uk").kind == "sounds_right"
    assert judge(target, typed, accent="uk").features
    assert judge(target, typed, accent="us").kind != "sounds_right"


def test_twins_follow_the_accent():
    assert judge("saw", "sore", accent="uk").features == ("homophone",)
    assert judge("saw", "sore", accent="us").kind != "twin"
    assert judge("accept", "except", ["except"]).features == ("homophone",)
