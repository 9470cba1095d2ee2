"""A3 to A7, A10 to A12, A16, A17, late seats, and the ways that a game ends."""

import pytest

from games import codec
from games.rules.shared import Refused, Shown
from tests.games.cards import odd, smallest, starter
from tests.games.playing import Table
from tests.games.rules.alien.tables import dealt, face, guess, link, place_of, spell
from tests.games.rules.test_scoring import GUESSES, LINKS

WRITE_IT = {"write_it": True}


def worked_round():
    table = link(dealt(alien=3), *LINKS)
    for seat, named in enumerate([1, 3, 0, None]):
        guess(table, seat, GUESSES[seat])
        if named is not None:
            table.play(seat, "name", suspect=place_of(table, named, seat))
    return table


def test_a3_a_link_takes_a_signal_from_the_hand_and_counts_once():
    table = dealt()
    hand = table.view(1).hand
    table.play(1, "link", signal=2, card=4)
    assert table.view(1).pairs == ((hand[2], face(table, 4, False)),)
    assert table.state.hands[1] == hand[:2] + hand[3:]
    with pytest.raises(Refused, match="already"):
        table.play(1, "link", signal=0, card=0)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"signal": 0}, "Earth card"),
        ({"card": 0}, "your signals"),
        ({"signal": 6, "card": 0}, "can't"),
        ({"signal": 0, "card": -1}, "can't"),
    ],
)
def test_a3_a_link_needs_a_card_and_a_signal(fields, why):
    with pytest.raises(Refused, match=why):
        dealt().play(0, "link", **fields)


def test_a4_the_mix_leaves_out_your_own_signal_and_ignores_seat_order():
    tables = (link(dealt(seed=str(seed)), 0, 0, 0, 0) for seed in range(40))
    orders = {(len(t.view(0).signals), *(place_of(t, owner, 0) for owner in (1, 2, 3))) for t in tables}
    assert len(orders) == 6
    assert {order[0] for order in orders} == {3}


def test_a5_everyone_guesses_each_signal_once_and_only_humans_name_one():
    table = link(dealt(3), 0, 1, 2)
    with pytest.raises(Refused, match="every signal"):
        guess(table, 1, {0: 0})
    with pytest.raises(Refused):
        table.play(1, "name", suspect=0)
    guess(table, 0, {1: 1, 2: 2})
    guess(table, 1, {0: 0, 2: 2})
    assert table.summary.waiting == (1, 2)
    assert table.state.turns[1].signal not in table.view(1).signals
    for seat, kind, suspect in ((0, "name", 0), (1, "name", 2), (1, "guess", 0)):
        with pytest.raises(Refused):
            table.play(seat, kind, suspect=suspect, guess0=0, guess1=0)


def test_a6_a7_the_worked_round():
    table = worked_round()
    view = table.view(0)
    assert [(one.owner, tuple(by.seat for by in one.guessers), one.points) for one in view.links] == [
        (0, (1, 2, 3), 5),
        (1, (0, 3), 4),
        (2, (0,), 3),
        (3, (1, 2), 12),
    ]
    assert ([by.seat for by in view.fooled], view.cloned) == ([0, 2], 8)
    assert table.summary.scores == (0, 0, 0, 0)
    table.rule("advance")
    assert table.summary.scores == (5, 4, 3, 12)


def test_a6_the_alien_is_revealed_last_and_each_viewer_sees_their_own_faces():
    table = link(dealt(alien=1), 0, 1, 2, 3).run_to("reveal")
    for viewer in (0, 1):
        shown = [(one.owner, one.face) for one in table.view(viewer).links]
        assert shown == [(seat, face(table, seat, viewer == 1)) for seat in (0, 2, 3, 1)]


def test_a10_both_faces_are_shown_with_the_links_until_all_are_ready():
    table = worked_round().run_to("talk")
    cards = table.view(0).cards
    assert [(one.human, one.alien) for one in cards] == [
        (c.face(False), c.face(True)) for c in table.state.table
    ]
    assert [[by.seat for by, _ in one.links] for one in cards] == [[3], [], [0, 1], [], [], [2]]
    for seat in range(3):
        table.play(seat, "ready")
    assert table.summary.waiting == (3,)
    with pytest.raises(Refused, match="already"):
        table.play(0, "ready")
    table.play(3, "ready")
    [shown] = [event.words for event in table.events if event.seat == 0]
    assert {cards[0].human.word, cards[0].alien.word, cards[0].links[0][1]} <= set(shown)


def test_the_answer_timer_does_not_cut_the_word_talk_short():
    table = dealt(house_rules={"timer": 20})
    assert [table.run_to(phase).step.timer for phase in ("link", "guess", "challenge", "talk")] == [
        20,
        20,
        20,
        0,
    ]


def test_a11_signals_are_discarded_earth_cards_go_to_the_back_and_hands_are_kept():
    table = worked_round().run_to("talk")
    before, after = table.state, table.run_to("link").state
    assert after.earth == before.earth[6:] + before.table
    assert {turn.signal for turn in before.turns} <= set(after.discards)
    assert (after.alien, after.hands) == (0, before.hands)


@pytest.mark.parametrize("seats", range(2, 6))
def test_a12_every_seat_is_the_alien_once_and_the_highest_total_wins(seats):
    table, aliens, points = dealt(seats, alien=1), [], []
    while table.run_to("reveal").state.phase != "over":
        aliens.append(table.summary.leader)
        points.append(table.state.points)
        table.tick()
    assert aliens == [*range(1, seats), 0]
    totals = tuple(map(sum, zip(*points, strict=True)))
    assert table.summary.scores == totals
    assert table.summary.winners == tuple(seat for seat in range(seats) if totals[seat] == max(totals))


def test_a16_a_human_who_names_nobody_is_fooled():
    table = link(dealt(3), 0, 1, 2)
    for seat in range(3):
        guess(table, seat, {owner: owner for owner in range(3) if owner != seat})
    table.play(1, "name")
    table.play(2, "name", suspect=place_of(table, 0, 2))
    assert table.state.points == (8, 4, 4)


def test_a16_two_seats_name_nobody_and_clone_nothing():
    table = link(dealt(2), 0, 1)
    guess(table, 1, {0: 0})
    guess(table, 0, {1: 1})
    assert (table.state.phase, table.state.points) == ("reveal", (2, 2))


@pytest.mark.parametrize("for_alien", [True, False])
def test_a17_either_face_counts_however_it_is_typed(for_alien):
    table = dealt(2, cards=odd(2) | {"homophones": odd(2)["homophones"][:6]}, house_rules=WRITE_IT)
    place = next(place for place, card in enumerate(table.state.table) if "Its" in card.twins.spellings)
    typed = f" {face(table, place, for_alien).upper().replace('’', chr(39))} "
    guess(link(table, place, 0), 1, {0: typed})
    assert table.view(1).pairs == ((table.state.turns[0].signal, typed),)
    guess(table, 0, {1: ""})
    assert table.state.points == (1, 1)


def test_a17_a_word_copied_from_the_screen_is_logged_and_a_twin_or_a_stray_word_is_not():
    table = link(dealt(house_rules=WRITE_IT), 0, 1, 2, 3)
    longest = max((one.word for one in table.view(1).faces), key=len)
    slip = longest + longest[-1]
    guess(table, 1, {0: slip, 2: face(table, 2, True), 3: "elephant"})
    assert [(one.word, one.typed, one.evidence) for one in table.events] == [(longest, slip, "copied")]
    assert table.state.turns[1].guesses == {2: 2}


def test_c2_a_late_seat_is_dealt_in_next_round_and_adds_no_round():
    table = dealt(2, cards=smallest(3))
    table.rule("add_seat")
    assert (table.view(2), table.summary.waiting, table.summary.seats) == (None, (0, 1), 3)
    with pytest.raises(Refused):
        table.play(2, "link", signal=0, card=0)
    table.run_to("talk").run_to("link")
    assert (len(table.view(2).hand), table.summary.scores[2]) == (6, 0)
    assert table.run_to("over").summary.round == 2


def test_no_seat_is_added_without_room_signals_or_a_round_to_come():
    for table in (dealt(5), dealt(3, cards=smallest(3)), dealt(2).run_to("talk").run_to("link")):
        assert not table.summary.can_add_seat
        with pytest.raises(Refused):
            table.rule("add_seat")


def test_the_last_round_is_played_out_and_can_be_called_off():
    table = dealt()
    table.rule("last_round")
    table.rule("more_rounds")
    table.run_to("talk").run_to("link").rule("last_round")
    assert table.run_to("over").summary.round == 2
    assert len(table.game.slides(table.state)) == 12


def test_ending_now_keeps_the_points_and_counts_only_the_faces_seen():
    table = worked_round()
    table.rule("end")
    assert (table.summary.winners, table.view(0)) == ((3,), None)
    [shown] = [event.words for event in table.events if isinstance(event, Shown) and event.seat == 0]
    assert face(table, 0, False) in shown
    assert face(table, 0, True) not in shown
    with pytest.raises(Refused):
        table.rule("advance")


def test_the_word_talk_has_one_slide_a_card_with_its_links():
    table = dealt(3, cards=smallest(3)).run_to("over")
    slides = table.game.slides(table.state)
    assert (len(slides), sum(len(slide.words) for slide in slides)) == (6, 9)


def test_the_word_talk_holds_only_words_from_the_decks():
    cards = smallest(3)
    table = dealt(3, cards=cards, house_rules={"write_it": True}).run_to("guess")
    for seat in range(3):
        table.play(seat, "guess", guess0="zorblax", guess1="zorblax")
    shown = {word for slide in table.game.slides(table.run_to("over").state) for word in slide.words}
    assert shown
    assert shown <= {signal.word for signal in cards["signals"]}


def test_forgetting_a_seat_erases_what_it_typed_and_its_due_words():
    due = {1: [starter(2)["homophones"][0].spellings[0]]}
    table = link(dealt(3, house_rules=WRITE_IT, due=due), 0, 1, 2)
    guess(table, 1, {0: "zorblax"})
    table.run_to("challenge").play(1, "accept")
    table.play(0, "pick", speller=1)
    table.play(1, "spell", word="quibblewick")
    spell(table, 2)
    table.rule("forget", seat=1)
    assert not any(word in codec.dump(table.state) for word in ("zorblax", "quibblewick"))
    assert (table.state.due, table.view(2).correct) == ({}, True)
    assert table.run_to("over").summary.round == 3


def test_a_practice_game_shows_the_learner_both_roles():
    table = Table("alien", 3, starter(3), practice=True)
    assert not table.view(0).is_alien
    assert table.run_to("talk").run_to("link").view(0).is_alien
    assert table.summary.last_round
