"""Decides between two readings by their evidence, and keeps the close calls for the teacher to switch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from decks.reading.cells import excerpt
from decks.reading.results import Choice
from decks.translation import gettext as _
from decks.translation import gettext_noop

YES, NO = "yes", "no"


@dataclass(frozen=True)
class Question:
    key: str
    # For each answer: what the preview says when it was taken, and the button that switches to it.
    yes: tuple[str, str]
    no: tuple[str, str]


SECOND_IS_MEANING = Question(
    "meanings",
    (
        gettext_noop("Words such as %(examples)s were read as meanings."),
        gettext_noop("Read them as meanings"),
    ),
    (
        gettext_noop("Words such as %(examples)s were read as words to spell. They could be meanings."),
        gettext_noop("Read them as words to spell"),
    ),
)
SPACES_PART_WORDS = Question(
    "spaces",
    (gettext_noop("Lines such as %(examples)s were split into words."), gettext_noop("Split them")),
    (gettext_noop("Lines such as %(examples)s were not split into words."), gettext_noop("Keep them whole")),
)
_AS_HEADING = gettext_noop("Read as a heading: %(examples)s."), gettext_noop("Make it a heading")
_AS_WORD = (
    gettext_noop("Read as a word to spell, though it could be a heading: %(examples)s."),
    gettext_noop("Make it a word to spell"),
)
# Two questions, so that switching the likely headings leaves the unlikely ones alone.
LIKELY_HEADING = Question("headings", _AS_HEADING, _AS_WORD)
UNLIKELY_HEADING = Question("first-words", _AS_HEADING, _AS_WORD)
TOP_ROW_IS_HEADINGS = Question(
    "top-row",
    (gettext_noop("%(examples)s were read as the columns' headings."), gettext_noop("Make them headings")),
    (
        gettext_noop("%(examples)s were read as words to spell. They could be the columns' headings."),
        gettext_noop("Make them words to spell"),
    ),
)
ROW_HAS_LINKS = Question(
    "links",
    (
        gettext_noop("Words such as %(examples)s were read as links of the first word in their row."),
        gettext_noop("Read them as links"),
    ),
    (
        gettext_noop("Words such as %(examples)s were read as signals. They could be links."),
        gettext_noop("Read them as signals"),
    ),
)
QUESTION_KEYS = tuple(
    question.key
    for question in (
        SECOND_IS_MEANING,
        SPACES_PART_WORDS,
        LIKELY_HEADING,
        UNLIKELY_HEADING,
        TOP_ROW_IS_HEADINGS,
        ROW_HAS_LINKS,
    )
)
_MOST_EXAMPLES = 3


class Chooser:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = dict(answers)
        self._asked: dict[Question, list[str]] = {}

    def decide(self, question: Question, likely: bool, examples: Sequence[str]) -> bool:
        """The teacher's answer, or else the likelier one. A file gets one answer to each question."""
        if self._answers.get(question.key) not in (YES, NO):
            self._answers[question.key] = YES if likely else NO
        shown = self._asked.setdefault(question, [])
        shown += examples[: _MOST_EXAMPLES - len(shown)]
        return self._answers[question.key] == YES

    def withdraw(self, question: Question) -> None:
        """For a question that the teacher has settled in another way."""
        self._asked.pop(question, None)

    @property
    def choices(self) -> list[Choice]:
        return [self._choice(question, examples) for question, examples in self._asked.items()]

    def _choice(self, question: Question, examples: list[str]) -> Choice:
        is_yes = self._answers[question.key] == YES
        taken, other = (question.yes, question.no) if is_yes else (question.no, question.yes)
        quoted = ", ".join(f"“{excerpt(example, 40)}”" for example in dict.fromkeys(examples))
        return Choice(question.key, _(taken[0]) % {"examples": quoted}, NO if is_yes else YES, _(other[1]))
