"""Where a table of Alien Signals has got to, and who it is waiting for."""

from games.rules.alien.challenge import waiting_for_card
from games.rules.alien.credit import earned
from games.rules.alien.state import State
from games.rules.shared import Step, Summary, Wait
from games.rules.shared import gettext_noop as _

SECONDS_PER_LINK = 2.5
SECONDS_TO_UNMASK = 7
PHASES = {
    "link": _("Linking"),
    "guess": _("Guessing"),
    "reveal": _("Revealing"),
    "challenge": _("Spelling challenge"),
    "talk": _("Word talk"),
    "over": _("Finished"),
}


def waiting(state: State) -> tuple[int, ...]:
    turns = enumerate(state.turns)
    match state.phase:
        case "link":
            return tuple(seat for seat, turn in turns if not turn.signal)
        case "guess":
            return tuple(seat for seat, turn in turns if turn.guesses is None or state.must_name(seat))
        case "challenge":
            return tuple(seat for seat in state.humans if state.turns[seat].challenge.stage != "done")
        case "talk":
            return tuple(seat for seat, turn in turns if not turn.ready)
    return ()


def step(state: State) -> Step:
    key = f"{state.round}-{state.phase}"
    if state.phase == "reveal":
        return Step(key, seconds=SECONDS_PER_LINK * state.seats + SECONDS_TO_UNMASK)
    waits = dict.fromkeys(waiting(state), Wait(state.phase))
    if state.phase == "challenge":
        stages = {seat: state.turns[seat].challenge.stage for seat in waits}
        waits = {seat: Wait(stage) for seat, stage in stages.items() if stage != "accepted"}
        if spellers := waiting_for_card(state):
            waits[state.alien] = Wait(f"pick for {spellers[0]}", brief=True)
    # The word talk asks for no answer, so the answer timer does not cut it short.
    return Step(key, waits, timer=0 if state.phase == "talk" else state.rules.timer)


def summary(state: State) -> Summary:
    scores = state.scores
    if state.phase == "reveal":
        # The totals would give the reveal away before the links are shown.
        scores = tuple(score - earned(state, seat) for seat, score in enumerate(scores))
    over = state.phase == "over"
    return Summary(
        phase=PHASES[state.phase],
        round=state.round,
        rounds=len(state.aliens),
        scores=scores,
        waiting=waiting(state),
        leader=None if over else state.alien,
        seats=state.seats + state.joining,
        can_add_seat=state.can_add_seat,
        last_round=state.is_last_round,
        over=over,
    )
