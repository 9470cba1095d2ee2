import pytest

from decks.tiles import FAMILY_OF, tiles_for, tiles_for_any_word, tiles_to_copy
from tests.games.cards import starter_sets


def chunks(tiles):
    return {tile for tile in tiles if len(tile) > 1}


@pytest.mark.parametrize(
    ("word", "own"), [("knight", {"kn", "igh"}), ("station", {"tion"}), ("teaching", {"ea", "ch", "ing"})]
)
def test_a_words_chunks_are_offered_each_with_a_rival(word, own):
    offered = chunks(tiles_for([word], "secret"))
    assert own <= offered
    assert all(offered & set(FAMILY_OF[chunk]) - {chunk} for chunk in own)


def test_tiles_give_no_starter_word_away():
    for twins in starter_sets():
        tiles = tiles_for(twins.spellings, "secret")
        assert tiles == tiles_for(twins.spellings[::-1], "secret")
        assert len(chunks(tiles)) >= 2
        assert not chunks(tiles) & {word.lower() for word in twins.spellings}
        assert set("".join(tiles)) <= set(tiles)


def test_a_doubled_consonant_is_no_chunk():
    assert not {"bb", "mm"} & chunks(tiles_for(["rabbit", "swimming"], "secret"))


def test_words_on_the_screen_get_their_own_tiles_and_no_decoys():
    assert tiles_to_copy(("Night", "shed")) == (*"deghinst", "igh", "sh")


def test_a_word_of_ones_own_gets_the_whole_alphabet():
    assert {*"abcdefghijklmnopqrstuvwxyz'", "sh", "tion"} < set(tiles_for_any_word("tion"))
