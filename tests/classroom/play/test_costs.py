"""What a move and a lobby may cost. Time is the benchmark's to measure."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.play import card_copies
from classroom.play.models import SessionCards
from classroom.play.tables.moves import submit
from classroom.progress.models import Standing
from decks.cards import Cue, Word
from games.models import DealtCards, Table
from tests.classroom.play.helpers import FIRST_ANSWER, asked_to_spell
from tests.classroom.play.set_up import SetUp
from tests.factories import DeckFactory

# Who it is, the table, its players, the move and the new state.
QUERIES_A_MOVE = 5
# Also the class's lock, the row's lock and the notice to other workers.
MORE_ON_POSTGRESQL = 4
MORE_FOR_A_SPELLING = 7


def queries_of(lesson, student, move):
    player_id = lesson.player(student).pk
    with CaptureQueriesContext(connection) as captured:
        submit(player_id, {name: str(value) for name, value in move.items()})
    made = [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]
    return made, QUERIES_A_MOVE + MORE_ON_POSTGRESQL * (connection.vendor == "postgresql")


def test_a_move_keeps_to_its_budget_of_queries(begin, game):
    lesson = begin(game, 4)
    lesson.play_until(FIRST_ANSWER[game])
    made, budget = queries_of(lesson, lesson.students[0], lesson.likely_move(lesson.students[0]))
    assert len(made) <= budget, made


def test_so_does_a_spelling(begin):
    lesson = begin("alien", 3)
    student, word = asked_to_spell(lesson)
    made, budget = queries_of(lesson, student, {**lesson.envelope(student), "kind": "spell", "word": word})
    assert len(made) <= budget + MORE_FOR_A_SPELLING, made


def test_the_state_that_each_move_writes_holds_no_dealt_card(begin, game):
    begin(game, 4)
    assert 5 * len(Table.objects.get().state) < len(DealtCards.objects.get().data)


def test_a_lobby_copies_only_the_cards_that_it_can_use(teacher, school_class, time):
    cues = [Cue(f"word{number}", "after", ("ball",)) for number in range(1000)]
    SetUp(teacher, school_class).send("pair", cues=DeckFactory(owner=teacher, kind="cues", cards=cues).pk)
    assert len(SessionCards.objects.get().cards()["cues"]) == card_copies.MOST_CARDS["cues"]


@pytest.mark.parametrize("place", [0, 500, 999])
def test_a_word_that_is_due_is_among_them(student, time, place):
    cards = [Word(f"word{number}") for number in range(1000)]
    counts = {"right": 0, "tries": 1, "misses": 1}
    Standing.objects.create(student=student, key=cards[place].word, due=time.now, card={}, **counts)
    assert cards[place] in card_copies.usable("words", cards, student.school_class_id)
