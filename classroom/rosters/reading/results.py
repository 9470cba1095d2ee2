"""What reading a roster gives back."""

from dataclasses import dataclass, field

from msgspec import Struct

from decks.reading import Reading, Skipped


class RosterRow(Struct, frozen=True):
    first: str
    last: str = ""
    id: str = ""


@dataclass(frozen=True)
class LeftOut(Skipped):
    # Who this would be, if the teacher says that it is a student after all.
    student: RosterRow | None = field(default=None, kw_only=True)


RosterReading = Reading[RosterRow]
