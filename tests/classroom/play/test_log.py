"""What a game writes in the spelling log."""

import pytest
from django.db import DatabaseError
from django.urls import reverse

from classroom.play.tables import storage
from classroom.play.tables.locked_table import LockedTable
from classroom.progress import log, review
from classroom.progress.models import Attempt, Standing
from classroom.rosters.models import Student
from decks.cards import Cue, HomophoneSet, Word
from decks.starter import starter_cards
from games.models import Move
from games.rules.alien.challenge import favourites
from tests.classroom.play.helpers import asked_to_spell, dashboard, plays, reads, stored, text_of
from tests.classroom.progress.helpers import spell
from tests.lessons import starter_deal

SIX = (
    ("night", "knight"),
    ("flour", "flower"),
    ("sea", "see"),
    ("tail", "tale"),
    ("bear", "bare"),
    ("mail", "male"),
)


def deal_of(pairs, meaning="a sample clue"):
    sets = [HomophoneSet(tuple(Word(word, meaning) for word in pair)) for pair in pairs]
    return {"homophones": sets, "signals": starter_cards("signals")[:60]}


def test_a_challenge_is_logged_as_typed_and_shown_only_to_the_speller_and_teacher(begin, time):
    lesson = begin("alien", 3)
    student, word = asked_to_spell(lesson)
    lesson.move(student, "spell", word=" Zzqx")
    attempt = Attempt.objects.get()
    assert (attempt.student, attempt.word, attempt.typed, attempt.correct) == (student, word, " Zzqx", False)
    assert (attempt.at, attempt.activity_id, attempt.source) == (time.now, lesson.session.activity_id, "game")
    assert (attempt.evidence, attempt.aid) == ("recalled", "")
    assert f"{student.name}: Zzqx for {word}" in dashboard(lesson)
    assert "0 of 1 right" in dashboard(lesson)
    assert ["zzqx" in lesson.screen(one).lower() for one in lesson.students if one != student] == [False] * 2


def test_the_hidden_word_is_not_sent_while_it_is_asked(begin):
    lesson = begin("alien", 3, cards=deal_of(SIX))
    student, word = asked_to_spell(lesson)
    assert word not in reads(lesson, student).lower().split()
    lesson.move(student, "spell", word=word)
    assert Attempt.objects.get().correct


@pytest.mark.parametrize(
    ("in_deck", "typed", "correct"),
    [("they're", "They’re ", True), ("they’re", "they're", True), ("they're", "theyre", False)],
)
def test_a_tablets_apostrophe_is_right_and_none_is_not(begin, time, school_class, in_deck, typed, correct):
    lesson = begin("alien", 2, start=False, cards=deal_of([(in_deck, "there"), *SIX[:5]]))
    for student in lesson.students:
        spell(student, in_deck, "zzz")
    lesson.control("start")
    student, word = asked_to_spell(lesson)
    lesson.move(student, "spell", word=typed)
    attempt = Attempt.objects.latest("pk")
    assert (word, attempt.typed, attempt.correct) == (in_deck, typed, correct)


@pytest.mark.parametrize("broken", [(review, "refresh"), (storage, "write"), (LockedTable, "schedule")])
def test_a_failure_in_the_move_or_its_attempt_undoes_both(begin, monkeypatch, broken):
    lesson = begin("alien", 2)
    student, word = asked_to_spell(lesson)
    move, before = {**lesson.envelope(student), "kind": "spell", "word": word}, stored(lesson)

    def fail(*_args):
        assert Attempt.objects.exists()
        raise DatabaseError("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(*broken, fail)
        with pytest.raises(DatabaseError):
            lesson.send(student, move)
    assert (stored(lesson), Standing.objects.count()) == (before, 0)
    assert lesson.send(student, move).status_code == 204
    assert Attempt.objects.count() == 1


@pytest.mark.parametrize(
    ("aid", "evidence"), [("tiles", "recalled"), ("", "recalled"), ("just_seen", "aided")]
)
def test_only_having_just_seen_the_word_makes_a_challenge_aided(begin, aid, evidence):
    lesson = begin("alien", 2, cards=deal_of(SIX, "" if aid == "" else "a sample clue"))
    Student.objects.update(tiles=aid == "tiles")
    if aid == "just_seen":
        # With six sets, the second round's cards are those of the first round's word talk.
        lesson.play_until("2-link")
    student, word = asked_to_spell(lesson)
    lesson.move(student, "spell", word=word)
    attempt = Attempt.objects.latest("pk")
    assert (attempt.student, attempt.correct, attempt.evidence, attempt.aid) == (student, True, evidence, aid)


def test_a_word_seen_over_ten_minutes_ago_is_recalled(begin, time):
    lesson = begin("alien", 2, cards=deal_of(SIX))
    lesson.play_until("2-link")
    time.jump(log.JUST_SEEN.total_seconds() + 1)
    student, word = asked_to_spell(lesson)
    lesson.move(student, "spell", word=word)
    assert Attempt.objects.latest("pk").evidence == "recalled"


def test_a_written_guess_is_logged_as_copied(begin):
    lesson = begin("alien", 2, house_rules={"write_it": True})
    lesson.play_until("guess")
    move = lesson.likely_move(lesson.students[0])
    lesson.send(lesson.students[0], move)
    assert list(Attempt.objects.values_list("typed", "evidence", "aid")) == [(move["guess0"], "copied", "")]


def test_only_a_suggestion_that_was_taken_is_logged_and_as_free_writing(begin):
    lesson = begin("pair", 3, cards={"cues": [Cue("snow", "after", ("ball", "shovel"))]})
    lesson.play_until("answer")
    for student in lesson.students:
        lesson.move(student, "answer", word="shuvel")
        assert "Did you mean shovel?" in reads(lesson, student)
    taker, keeper, skipped = lesson.students
    lesson.move(taker, "take")
    lesson.move(keeper, "keep")
    lesson.for_player(skipped, "skip", step="1-answer")
    logged = Attempt.objects.values_list("student", "word", "typed", "evidence")
    assert list(logged) == [(taker.pk, "shovel", "shuvel", "free")]
    assert [answer.word for answer in lesson.table().state.played[0].answers] == ["shovel", *["shuvel"] * 2]


@pytest.mark.parametrize("how", ["pass", "time_out", "leave", "skip", "move_on", "replace", "end"])
def test_a_challenge_that_the_student_did_not_answer_is_never_their_record(begin, time, how):
    lesson = begin("alien", 2)
    student, _word = asked_to_spell(lesson)
    step = lesson.table().step.key
    if how == "pass":
        lesson.move(student, "pass")
        lesson.move(student, "done")
    elif how == "time_out":
        time.passes(61)
    elif how == "leave":
        time.leaves(student)
        time.passes(3)
    elif how == "move_on":
        lesson.at_table(lesson.table().id, how, step=step)
    elif how == "end":
        lesson.control(how)
    else:
        lesson.for_player(student, how, step=step)
    assert [table.step.key != step for table in lesson.snapshot.tables.values()] == [True]
    assert not Attempt.objects.exists()
    counted_beside = {"pass": ["passed"], "replace": [], "end": []}.get(how, ["timed_out"])
    assert list(student.unanswered.values_list("reason", flat=True)) == counted_beside


def test_a_computer_that_spells_in_a_seat_leaves_no_record(begin):
    lesson = begin("alien", 1, table_size=5, fill=True)
    while not (table := lesson.table()).summary.over:
        lesson.at_table(table.id, "move_on", step=table.step.key)
    assert Move.objects.filter(source="computer", data__contains='"spell"').exists()
    assert not Attempt.objects.exists()


def test_points_and_speed_never_become_marks(begin, time, school_class):
    lesson = begin("alien", 5, table_size=5)
    slow, winner = lesson.students[:2]
    asked = {slow: 0, winner: 0}
    for number in range(1, 6):
        lesson.play_until(f"{number}-guess")
        state = lesson.table().state
        for seat, student in enumerate(lesson.students):
            # The winner always guesses right and the others never do.
            cards = [(state.turns[owner].card + (student != winner)) % 6 for owner in state.mix(seat)]
            lesson.move(student, "guess", **{f"guess{place}": card for place, card in enumerate(cards)})
        for student in (one for seat, one in enumerate(asked) if seat != state.alien):
            _, word = asked_to_spell(lesson, student)
            asked[student] += 1
            time.passes(40 if student == slow else 0)
            lesson.move(student, "spell", word="zzz" if student == winner and asked[winner] > 2 else word)
        for seat in lesson.table().summary.waiting:
            lesson.for_player(lesson.at_seat(seat), "skip", step=f"{number}-challenge")
    lesson.play_until("over")
    assert lesson.table().summary.winners == (1,)
    for student, figure in ((slow, "4 of 4"), (winner, "2 of 4")):
        page = lesson.client(lesson.teacher).get(reverse("progress:student_report", args=[student.pk]))
        assert figure in text_of(page.text)


def test_a_due_word_lies_on_the_aliens_face_and_is_suggested(begin):
    lesson = begin("alien", 3, start=False)
    cards = [card for card in starter_deal("alien")["homophones"] if card.sound == "same"][20:23]
    for student, card in zip(lesson.students, cards, strict=True):
        spell(student, card.spellings[1], "zzz", card=card)
    lesson.control("start")
    plays(lesson, *lesson.students)
    state = lesson.table().state
    for seat in state.humans:
        assert state.table[favourites(state, seat)[0]].face(True).word == cards[seat].spellings[1]
