"""Small runs of the simulations, with room for chance. docs/features.md has the figures from large ones."""

from tests.load import placement, weak_features


def test_a_weekly_list_finds_the_weakness_and_seldom_invents_one():
    tally = weak_features.run(54, with_a_list=True)
    assert weak_features.share(tally, "found") >= 0.9
    assert weak_features.share(tally, "invented") <= 0.1


def test_a_feature_that_is_no_weaker_than_the_rest_is_seldom_found():
    tally = weak_features.run(36, with_a_list=True, weak_risk=weak_features.OTHER_RISK)
    assert weak_features.share(tally, "found") <= 0.1


def test_a_placement_check_lands_within_a_grade():
    assert placement.run(12)["within one grade"] >= 0.8
