"""What can change in a session. `live.hub` turns each into drawings."""

from classroom.changes import Change
from classroom.play.tables.snapshot import TableSnapshot


class SessionChanged(Change, frozen=True):
    session_id: int
    # For a class's own session, which its home pages show too.
    class_id: int | None = None


class PlayerChanged(Change, frozen=True):
    session_id: int
    player_id: int


class TableChangedElsewhere(Change, frozen=True):
    session_id: int
    table_id: int


class TableChanged(Change, frozen=True):
    """It carries its result, so the worker that made it draws without reading anything."""

    table: TableSnapshot

    def for_other_workers(self) -> Change:
        return TableChangedElsewhere(self.table.session_id, self.table.id)
