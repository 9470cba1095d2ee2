"""What a student's pages show of the class's session when they are not at its table."""

from datetime import timedelta

from django.utils import timezone

from classroom.play.models import Session
from classroom.play.screens.regions import NOTHING, Region, Regions, Screen
from classroom.practice.todo import class_work_signature

# A session that is paused until tomorrow must not cover tonight's homework.
COVERED_FOR = timedelta(minutes=20)


class Invitation(Region, frozen=True):
    session_id: int | None = None
    title: str = ""
    art: str = ""


class WorkNews(Region, frozen=True):
    """Draws nothing to see. When it changes, the home page fetches the student's own to-do list."""

    signature: str


class HomeScreen(Screen, frozen=True):
    def regions(self, now: object) -> Regions:
        template = "play/seat/join.html"
        work = WorkNews("play/seat/work_news.html", class_work_signature(self.class_id or 0))
        session = Session.open_in(self.class_id)
        paused = Session.objects.filter(
            school_class=self.class_id, paused_at__gt=timezone.now() - COVERED_FOR
        )
        return {
            "join": Invitation(
                template, *((session.pk, session.rules.title, session.rules.art) if session else ())
            ),
            "cover": Region("play/seat/paused.html") if paused.exists() else NOTHING,
            "work": work,
        }
