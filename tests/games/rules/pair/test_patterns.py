"""Pattern cues (P10)."""

import pytest

from decks.cards import Cue
from games import codec
from games.rules.pair.patterns import MUST_FIT, ONLY_PART, UNKNOWN
from games.rules.shared import Held, Refused, Shown, Spelt, WordLists
from tests.games.rules.pair.tables import answering, dealt, points, seen_by, write

TION = Cue("tion", "before", ("station", "nation"), pattern=True)
KN = Cue("kn", "after", pattern=True)
CK = Cue("ck", "before", ("duck",), pattern=True)


def test_whole_words_are_matched_and_shown():
    table = write(dealt(cues=[TION]), "Station", "station ", "lotion")
    assert points(table) == [3, 3, 0]
    assert seen_by(table, 2) == ["station", "station", "lotion"]
    assert table.game.slides(table.state)[0].title == "___tion"
    table.rule("advance")
    assert table.events[0] == Shown(0, ("station", "station", "lotion"))


def test_the_cue_need_not_be_heard_and_one_letter_may_fill_the_blank():
    table = write(dealt(cues=[Cue("he", "after", pattern=True)]), "heart", "hen", "heart")
    assert points(table) == [3, 0, 3]


@pytest.mark.parametrize(
    ("cue", "typed", "reason"),
    [
        (TION, "sta", ONLY_PART),
        (TION, "tion", MUST_FIT["before"]),
        (TION, "stations", MUST_FIT["before"]),
        (TION, "mansion", MUST_FIT["before"]),
        (KN, "ife", ONLY_PART),
        (Cue("each", "before", pattern=True), "b", ONLY_PART),
        (Cue("ee", "before", pattern=True), "b", ONLY_PART),
        (Cue("each", "before", pattern=True), "z", MUST_FIT["before"]),
        (TION, "zorbklaxtion", UNKNOWN),
        (TION, "train station", "That is two words. Write just one."),
    ],
)
def test_what_completes_no_word_is_refused(cue, typed, reason):
    with pytest.raises(Refused) as refusal:
        answering(cues=[cue]).play(0, "answer", word=typed)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    ("cue", "typed", "meant"),
    [
        (TION, "stashun", "station"),
        (TION, "qestion", "question"),
        (KN, "nife", "knife"),
        (KN, "night", "knight"),
    ],
)
def test_a_misspelling_is_offered_its_word(cue, typed, meant):
    table = answering(cues=[cue])
    table.play(0, "answer", word=typed)
    table.play(0, "take")
    assert table.state.answers[0].word == meant
    assert [(one.word, one.typed) for one in table.events if isinstance(one, Spelt)] == [(meant, typed)]


def test_a_misspelling_cannot_be_kept_even_by_a_stand_in():
    table = answering(cues=[TION])
    for seat in (0, 1):
        table.play(seat, "answer", word="stashun")
    table.play(0, "keep")
    table.computer(1, standing_in=True)
    assert table.view(0).own is None
    assert table.state.answers[1].word in TION.answers
    assert set(table.step.waits) == {0, 2}


def test_the_filter_and_the_teachers_lists_judge_the_whole_word():
    table = answering(cues=[CK], words=WordLists(allowed=("zorbick",), blocked=("sick",)))
    for word in ("fuck", "sick"):
        with pytest.raises(Held):
            table.play(0, "answer", word=word)
    write(table, "zorbick", "peacock", "duck")
    table.rule("words", blocked="duck")
    assert seen_by(table, 0) == ["zorbick", "peacock", ""]


def test_a_cards_answers_are_dealt_as_whole_words():
    cue = Cue("tion", "before", ("sta", "Nation", "mansion"), pattern=True)
    assert dealt(cues=[cue]).state.cue.answers == ("station", "nation")


def test_computer_players_complete_a_pattern_that_lists_no_answers():
    table = dealt(seats=6, cues=[KN]).run_to("reveal")
    assert all(word.startswith("kn") for word in seen_by(table, 0))
    assert codec.load(table.game, codec.dump(table.state)) == table.state
