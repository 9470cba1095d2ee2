from decks.cards import Cue
from games.rules.shared import Shown, WordLists
from tests.games.playing import Table

ANSWERS = ("man", "ball", "shovel", "flake", "storm", "day", "plow", "fort", "suit", "angel", "drift")


def answering(seats=3, blocked=(), **rules):
    cards, words = {"cues": [Cue("snow", "after", ANSWERS)]}, WordLists(blocked=blocked)
    return Table("pair", seats, cards, house_rules={"word_bank": True, **rules}, words=words).run_to("answer")


def test_the_bank_is_the_cards_first_answers_in_abc_order_and_grows_with_the_table():
    assert answering().view(0).bank == ("ball", "day", "flake", "man", "shovel", "storm")
    assert len(answering(8).view(0).bank) == 10
    assert answering(word_bank=False).view(0).bank == ()


def test_the_bank_offers_no_word_that_would_be_refused():
    table = answering(shortest=5, blocked=("storm",))
    assert table.view(0).bank == ("angel", "drift", "flake", "shovel")


def test_what_others_write_does_not_change_the_bank():
    table = answering()
    before = table.view(0)
    table.play(1, "answer", word="ball")
    table.play(2, "answer", word="leopard")
    assert table.view(0) == before == answering().view(1)


def test_a_slip_in_a_word_from_the_bank_is_logged_as_a_copy():
    table = answering()
    for seat, typed, evidence in [(0, "shuvel", "copied"), (1, "anjel", "free")]:
        table.play(seat, "answer", word=typed)
        table.play(seat, "take")
        assert table.events[0].evidence == evidence


def test_the_banks_words_count_as_just_seen_however_the_round_ends():
    ended = answering()
    bank = ended.view(0).bank
    ended.rule("end")
    assert ended.events == tuple(Shown(seat, bank) for seat in range(3))
    played = answering().run_to("reveal")
    played.rule("advance")
    assert set(bank) < set(played.events[0].words)
