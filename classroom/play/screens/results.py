"""Spelling results as they arrive, beside the running tables."""

from django.db.models import Count, Q
from django.utils.translation import gettext as _
from msgspec import Struct

from classroom.play.models import HeldWord
from classroom.play.people import Person
from classroom.play.rooms import Room
from classroom.play.screens.regions import Region
from classroom.progress.models import Attempt

LATEST = 12


class Result(Struct, frozen=True):
    name: str
    word: str
    typed: str
    correct: bool
    evidence: str
    aid: str
    didnt_know: bool

    @property
    def how(self) -> str:
        if self.aid == Attempt.Aid.TILES:
            return _("with letter tiles")
        unaided = self.evidence == Attempt.Evidence.RECALLED
        return "" if unaided else str(Attempt.Evidence(self.evidence).label).lower()


class Results(Region, frozen=True):
    class_id: int | None
    activity_id: int | None
    right: int
    tries: int
    with_tiles: int
    latest: tuple[Result, ...]
    # Name, cue and word.
    held: tuple[tuple[str, str, str], ...]
    own_table_hidden: bool


def results(room: Room, own_seat: Person | None) -> Results:
    session = room.session
    own_table = room.table(own_seat.table_id) if own_seat and own_seat.table_id else None
    # A teacher who is playing must not learn their own table's words from here.
    tablemates = list(own_table.seated.values()) if own_table and not own_table.summary.over else []
    attempts = Attempt.objects.counted().filter(activity_id=session.activity_id or 0)
    held = HeldWord.objects.filter(player__session=session, player__teacher=None)
    if tablemates:
        attempts = attempts.exclude(student_id__in=[one.student_id for one in tablemates if one.student_id])
        held = held.exclude(player_id__in=[one.id for one in tablemates])
    unaided = attempts.filter(evidence=Attempt.Evidence.RECALLED)
    counts = unaided.aggregate(
        tries=Count("pk"),
        right=Count("pk", filter=Q(correct=True)),
        with_tiles=Count("pk", filter=Q(aid=Attempt.Aid.TILES)),
    )
    latest = attempts.order_by("-pk").values_list(
        "student__name", "word", "typed", "correct", "evidence", "aid", "didnt_know"
    )
    return Results(
        "play/teach/results.html",
        class_id=session.school_class_id,
        activity_id=session.activity_id,
        latest=tuple(Result(*row) for row in latest[:LATEST]),
        held=tuple(
            dict.fromkeys(
                held.order_by("-pk").values_list("player__student__name", "prompt", "word")[:LATEST]
            )
        ),
        own_table_hidden=bool(tablemates),
        **counts,
    )
