"""A computer player for Perfect Pair."""

from collections.abc import Iterator
from math import log

from games.rules.dice import Dice
from games.rules.pair.screens import Answering, Drawing
from games.rules.shared import Move

# An answer on the card is less likely than the one before it by this, divided by the seats. So a small
# table goes for the obvious word, and a large one spreads out to keep clear of a crowd.
FALL_OFF = 1.6
# From here down the card, answers are equally likely.
LONG_SHOT = 20
# For a cue that neither its card nor the dictionary has answers for.
ALL_PURPOSE = ("time", "day", "house", "water", "light", "game")


def choose(
    view: Drawing | Answering, answers: tuple[str, ...], dice: Dice, standing_in: bool
) -> Iterator[Move]:
    if isinstance(view, Drawing):
        yield Move("draw")
        return
    if view.own and view.own.suggestion and not view.cue.pattern:
        yield Move("keep")
    fields = {"tag": str(dice.pick(view.taggable, "tag"))} if view.taggable and not standing_in else {}
    # Ordering by an exponential roll over the weight draws without replacement, in proportion to the weights.
    ratio = 1 - FALL_OFF / view.seats
    weights = {word: ratio ** min(place, LONG_SHOT) for place, word in enumerate(answers or ALL_PURPOSE)}
    for word in sorted(weights, key=lambda word: -log(1 - dice.roll(word)) / weights[word]):
        yield Move("answer", fields={"word": word, **fields})
    yield Move("pass")
