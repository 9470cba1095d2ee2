import pytest

from games.pacing import Clock, Pace, alerted, delayed, overdue, schedule
from games.registry import COMPUTER_PLAYERS, GAMES
from games.rules.shared import Step, Wait
from tests.games.cards import starter
from tests.games.playing import Table

HERE, AWAY, UNTIMED = Pace(), Pace(present=False), Pace(stretch=None)
DRAW = Step("1-draw", {0: Wait("draw", brief=True)})


def awaiting(*seats, timer=0, task="answer"):
    return Step("1-answer", dict.fromkeys(seats, Wait(task)), timer=timer)


def after(*moments, patient=False):
    """The clock after each (time, step, the seats' paces) in turn."""
    clock = Clock(patient=patient)
    for now, step, paces in moments:
        clock = schedule(clock, step, dict(enumerate(paces)), now)
    return clock


@pytest.mark.parametrize("key", COMPUTER_PLAYERS)
def test_a_reveal_runs_by_itself_and_is_not_put_off_by_other_changes(key):
    step = Table(key, 4, starter(4)).run_to("reveal").step
    clock = after((100, step, [HERE] * 4), (103, step, [AWAY] * 4))
    assert 105 < clock.deadline == 100 + step.seconds < 120


def test_the_draw_and_the_aliens_pick_take_themselves_after_15_seconds():
    alien = Table("alien", 2, starter(2)).run_to("challenge")
    alien.play(alien.state.humans[0], "accept")
    for table in (Table("pair", 3, starter(3)), alien):
        clock = after((100, table.step, [HERE] * 3))
        assert (overdue(clock, 114.9), overdue(clock, 115)) == ([], [table.summary.leader])


def test_perfect_pair_is_capped_at_12_minutes():
    assert GAMES["pair"].usual_minutes == 12


@pytest.mark.parametrize("stretch", [1, 1.5, 2])
def test_the_last_player_has_60_seconds_and_their_own_settings_stretch_every_limit(stretch):
    paces = [Pace(stretch=stretch), HERE]
    clock = after((0, awaiting(0, 1), paces), (30, awaiting(0), paces), (50, awaiting(0), paces))
    assert (clock.deadline, clock.seats[0].shown) == (30 + 60 * stretch, True)
    assert after((0, DRAW, paces)).deadline == 15 * stretch
    assert after((0, awaiting(0, 1, timer=20), paces)).seats[0].due == 20 * stretch


def test_two_idle_players_do_not_hold_the_table_for_good():
    clock = after((0, awaiting(0, 1), [HERE] * 3))
    assert (overdue(clock, 179), overdue(clock, 180), clock.seats[0].shown) == ([], [0, 1], False)


@pytest.mark.parametrize(("timer", "due"), [(20, 20), (90, 70)])
def test_the_house_timer_and_the_last_minute_whichever_ends_first(timer, due):
    paces = [HERE, HERE]
    assert (
        after((0, awaiting(0, 1, timer=timer), paces), (10, awaiting(0, timer=timer), paces)).deadline == due
    )


def test_a_new_task_or_step_starts_the_time_again():
    assert after((0, awaiting(0), [HERE]), (50, awaiting(0, task="spell"), [HERE])).deadline == 110
    assert after((0, DRAW, [HERE]), (10, awaiting(0), [HERE])).deadline == 70


def test_with_no_timer_there_is_no_countdown_and_the_teacher_is_alerted_once():
    clock = after((0, awaiting(0), [UNTIMED, HERE]))
    assert (overdue(clock, 60), clock.seats[0].untimed, clock.seats[0].shown) == ([0], True, False)
    clock = schedule(alerted(clock, 0), awaiting(0), {0: UNTIMED, 1: HERE}, 70)
    assert (clock.deadline, overdue(clock, 999), clock.seats[0].alerted) == (None, [], True)


def test_c3_an_absent_player_is_stood_in_for_as_late_as_holds_nobody_up():
    paces = [AWAY, HERE]
    clock = after((0, awaiting(0, 1), paces))
    assert (clock.seats[0].due, clock.seats[1].due) == (None, 60)
    assert after((0, awaiting(0, 1), paces), (30, awaiting(0), paces)).deadline == 32
    assert after((0, DRAW, paces)).deadline == 2


def test_a_table_with_nobody_present_waits_and_starts_afresh():
    empty = [(0, awaiting(0), [HERE, HERE]), (10, awaiting(0), [AWAY, AWAY])]
    assert after(*empty).deadline is None
    assert after(*empty, (500, awaiting(0), [HERE, AWAY])).deadline == 560


@pytest.mark.parametrize("pace", [AWAY, HERE])
def test_a_change_of_pace_never_sets_a_deadline_in_the_past(pace):
    clock = alerted(after((0, awaiting(0), [UNTIMED, HERE])), 0)
    for now in (300, 301):
        clock = schedule(clock, awaiting(0), {0: pace, 1: HERE}, now)
        assert clock.deadline == 300


def test_dropping_off_late_in_the_last_minute_is_due_at_once():
    assert after((0, awaiting(0), [HERE, HERE]), (40, awaiting(0), [AWAY, HERE])).deadline == 40


def test_a_deadline_that_was_really_missed_stays_where_it_was():
    assert after((0, awaiting(0), [HERE, HERE]), (500, awaiting(0), [HERE, HERE])).deadline == 60


def test_someone_playing_alone_is_hurried_only_in_brief_steps():
    assert after((0, awaiting(0, timer=20), [HERE]), patient=True).deadline is None
    assert after((0, awaiting(0), [HERE]), (5, DRAW, [HERE]), patient=True).deadline == 20


def test_a_pause_gives_the_time_back():
    clock = delayed(after((0, awaiting(0), [HERE, HERE])), 1000)
    assert schedule(clock, awaiting(0), {0: HERE, 1: HERE}, 1020).deadline == 1060
    assert delayed(Clock("1-reveal", 9), 100).deadline == 109
