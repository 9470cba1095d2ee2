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
