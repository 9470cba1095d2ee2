"""A teacher looking into one table."""

from typing import Any

from classroom.play.rooms import Room
from classroom.play.screens.dashboard import tile
from classroom.play.screens.regions import NOTHING, Region, Regions, Screen
from games.rules.shared import TEACHER


class Inside(Region, frozen=True):
    view: Any
    names: tuple[str, ...]
    table_id: int


class OwnTable(Region, frozen=True):
    session_id: int


class TableScreen(Screen):
    def __init__(self, session_id: int, table_id: int, teacher_id: int) -> None:
        self.session_id = session_id
        self.table_id = table_id
        self.teacher_id = teacher_id

    def after_move(self, room: Room, table_id: int) -> Regions:
        return self.regions(room) if table_id == self.table_id else {}

    def regions(self, room: Room) -> Regions:
        table, own = room.table(self.table_id), room.player_of(self.teacher_id)
        inside = NOTHING
        if own and own.table_id == table.id and not table.summary.over:
            inside = OwnTable("play/teach/own_table.html", room.session.pk)
        elif table.state:
            view = table.game.view(table.state, TEACHER)
            inside = Inside(f"games/{table.game.key}/{view.screen}.html", view, table.names, table.id)
        return {"tile": tile(room, table), "inside": inside}
