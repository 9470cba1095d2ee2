"""A computer player for Perfect Pair."""

from collections.abc import Iterator

from games.rules.dice import Dice
from games.rules.pair.views import Answering, Drawing
from games.rules.shared import Move

# Each answer on the card is this much less likely than the one before it.
FALL_OFF = 0.62
# For a cue that neither its card nor the dictionary has answers for.
ALL_PURPOSE = ("time", "day", "house", "water", "light", "game")


def choose(
    view: Drawing | Answering, answers: tuple[str, ...], dice: Dice, standing_in: bool
) -> Iterator[Move]:
    if isinstance(view, Drawing):
        yield Move("draw")
        return
    if view.own and view.own.suggestion:
        yield Move("keep")
    fields = {"tag": str(dice.pick(view.others, "tag"))} if view.rules.tagging and not standing_in else {}
    # Ordering by roll ** (1 / weight) draws without replacement, in proportion to the weights.
    ranked = enumerate(answers or ALL_PURPOSE)
    for _, word in sorted(
        ranked, key=lambda entry: -(dice.roll(entry[1]) ** (FALL_OFF ** -min(entry[0], 9)))
    ):
        yield Move("answer", fields={"word": word, **fields})
    yield Move("pass")
