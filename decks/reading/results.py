"""What reading a file gives back: a preview, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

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


@dataclass(frozen=True)
class Choice:
    """A point on which the list can fairly be read two ways."""

    key: str
    # How it was read, and the answer that reads it the other way, with a name for a button.
    note: str
    other: str
    other_name: str


@dataclass(frozen=True)
class Group(Generic[T]):
    """A week, a column or a sheet of the list."""

    name: str
    items: list[T]
    # Where its first item is.
    line: int


@dataclass
class Reading(Generic[T]):
    items: list[T] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    # Empty unless there are several. Every item is in at least one.
    groups: list[Group[T]] = field(default_factory=list)
    # What the list calls itself.
    title: str = ""


class Unreadable(Exception):
    """The message names the cause and the fix. `columns` is filled where picking columns may cure it.

    `reading` has no items, but has what was left out and any other way to read the file.
    """

    def __init__(
        self, message: str, columns: Sequence[Column] = (), reading: Reading[Any] | None = None
    ) -> None:
        super().__init__(message)
        self.columns = list(columns)
        self.reading = reading or Reading()
