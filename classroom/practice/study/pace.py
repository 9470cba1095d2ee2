"""When a student has studied for long enough to be offered a break."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import pairwise

# A break is offered between rounds, and the next round would take this well past ten minutes.
LONG_ENOUGH = timedelta(minutes=7)
A_BREAK = timedelta(minutes=5)


def needs_a_break(answered: Iterable[datetime], now: datetime) -> bool:
    sitting = timedelta(0)
    for earlier, later in pairwise([*sorted(answered), now]):
        sitting = timedelta(0) if later - earlier >= A_BREAK else sitting + (later - earlier)
    return sitting >= LONG_ENOUGH
