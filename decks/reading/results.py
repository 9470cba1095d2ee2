"""What reading a file gives back: a preview, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Column:
    heading: str
    samples: tuple[str, ...]
    # A key of ROLES. "" means that the column is ignored.
    role: str


@dataclass
class Reading(Generic[T]):
    items: list[T] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)


class Unreadable(Exception):
    """The message names the cause and the fix. `columns` is filled where picking columns may cure it."""

    def __init__(self, message: str, columns: Sequence[Column] = ()) -> None:
        super().__init__(message)
        self.columns = list(columns)
