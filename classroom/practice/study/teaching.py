"""What the list teaches. It is kept with the first step, so a deck can change while it is studied."""

from collections.abc import Iterable

import msgspec

from classroom.practice.models import Question
from decks.spelling.highlights import Runs


class Teaching(msgspec.Struct, frozen=True):
    feature: str = ""
    rule: str = ""
    # The words that show it, with its letters marked.
    marks: dict[str, Runs] = {}

    @classmethod
    def of(cls, steps: Iterable[Question]) -> "Teaching":
        kept = [one.puzzle for one in steps if one.step == Question.Step.START and one.puzzle]
        return msgspec.convert(kept[0], cls) if kept else cls()

    def rule_for(self, word: str) -> str:
        return self.rule if word in self.marks else ""
