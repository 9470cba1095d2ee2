"""The word bank, a house rule: some of the card's answers, to tap instead of spelling."""

from functools import lru_cache

from games.rules.pair.answers import checked
from games.rules.pair.state import State
from games.rules.shared import Refused

FEWEST_WORDS = 6
# With more words than seats, a pair still takes some thought.
SPARE_WORDS = 2


def word_bank(state: State) -> tuple[str, ...]:
    """The same for every seat. It is in ABC order, so it does not tell which answer is likeliest."""
    if not state.rules.word_bank:
        return ()
    # What the players have written is left out, so the bank cannot depend on it.
    card_alone = State("", state.rules, state.words, (state.cue,), (), 0, (), accent=state.accent)
    return tuple(sorted(_playable(card_alone)[: max(FEWEST_WORDS, state.seats + SPARE_WORDS)]))


@lru_cache(maxsize=512)
def _playable(state: State) -> tuple[str, ...]:
    words = []
    for answer in state.cue.answers:
        try:
            words.append(checked(state, answer))
        except Refused:
            continue
    return tuple(dict.fromkeys(words))
