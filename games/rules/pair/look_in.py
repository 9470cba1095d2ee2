"""What the teacher sees on looking in at a table of Perfect Pair."""

from msgspec import Struct

from games.rules.pair.rulings import unapproved
from games.rules.pair.state import Answer, Round, State


class Overview(Struct, frozen=True):
    cue: str
    answers: tuple[Answer | None, ...]
    unapproved: tuple[str, ...]
    played: tuple[Round, ...]
    screen: str = "teacher"

    @property
    def newest_first(self) -> list[tuple[int, Round]]:
        return list(enumerate(self.played))[::-1]


def overview(state: State) -> Overview:
    open_round = state.phase in ("answer", "approve")
    return Overview(state.cue.text if open_round else "", state.answers, unapproved(state), state.played)
