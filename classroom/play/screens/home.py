"""The Join button on a student's home page."""

from classroom.play.models import Session
from classroom.play.screens.regions import Region, Regions, Screen


class Invitation(Region, frozen=True):
    session_id: int | None = None
    title: str = ""
    art: str = ""


class HomeScreen(Screen):
    def __init__(self, class_id: int) -> None:
        self.class_id = class_id

    def regions(self, room: object) -> Regions:
        template = "play/seat/join.html"
        if session := Session.open_in(self.class_id):
            return {"join": Invitation(template, session.pk, session.rules.title, session.rules.art)}
        return {"join": Invitation(template)}
