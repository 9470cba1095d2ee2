import pytest

from decks.sounds import homophones, pronunciations, sound_alike, sound_keys


@pytest.mark.parametrize(
    ("pairs", "us", "uk"),
    [
        ("night/knight there/They’re flour/flower which/witch profit/prophet higher/hire", True, True),
        ("complement/compliment carrot/carat whose/who's lead/led dog's/dogs grey/gray", True, True),
        ("saw/sore farther/father paw/poor court/caught tuna/tuner sauce/source", False, True),
        ("ant/aunt cot/caught do/due marry/merry", True, False),
        ("accept/except quite/quiet advice/advise cot/cart shot/short for/fur pin/pen", False, False),
    ],
)
def test_sound_alike_by_accent(pairs, us, uk):
    for pair in pairs.split():
        a, b = pair.split("/")
        assert [sound_alike(a, b, accent) for accent in ("us", "uk", None)] == [us, uk, us or uk], pair
        assert bool(sound_keys(a, "uk") & sound_keys(b, "uk")) == uk, pair


def test_an_unknown_word_gets_no_answer():
    assert sound_alike("zorp", "night") is None
    assert (pronunciations("zorp"), sound_keys("zorp"), homophones("zorp")) == ((), frozenset(), ())


def test_a_word_may_have_two_sounds():
    assert set(pronunciations("Read")) == {("R", "EH1", "D"), ("R", "IY1", "D")}


def test_homophones_are_real_common_and_clean():
    assert homophones("night") == ("knight",)
    assert set(homophones("to")) == {"too", "two"}
    assert "butt" not in homophones("but")
    assert homophones("colour") == ()


def test_homophones_follow_the_accent():
    assert "sore" in homophones("saw", "uk")
    assert "sore" not in homophones("saw", "us")
