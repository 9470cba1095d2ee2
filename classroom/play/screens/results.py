"""Spelling results as they arrive, beside the running tables."""

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from classroom.play.lessons.snapshot import SessionSnapshot
from classroom.play.models import HeldWord
from classroom.play.screens.regions import Listing, Region
from classroom.play.tables.people import Person
from classroom.progress.models import Attempt

LATEST = 12
COLUMNS = ("student__name", "word", "typed", "correct", "evidence", "aid", "didnt_know")


class Result(Region, frozen=True):
    name: str
    # Empty if they didn't know.
    typed: str
    # Empty if that is what they typed.
    word: str
    badge: str
    icon: str
    verdict: str
    how: str


class Results(Listing, frozen=True):
    is_empty: bool
    class_id: int | None
    activity_id: int | None
    right: int
    tries: int
    with_tiles: int
    # Name, cue and word.
    held: tuple[tuple[str, str, str], ...]
    own_table_hidden: bool


def results(now: SessionSnapshot, own_seat: Person | None) -> Results:
    session = now.session
    own_table = now.table(own_seat.table_id) if own_seat and own_seat.table_id else None
    # A teacher who is playing must not learn their own table's words from here.
    tablemates = list(own_table.seated.values()) if own_table and not own_table.summary.over else []
    attempts = Attempt.objects.counted().filter(activity_id=session.activity_id or 0)
    held = HeldWord.objects.filter(player__session=session, player__teacher=None)
    if tablemates:
        attempts = attempts.exclude(student_id__in=[one.student_id for one in tablemates if one.student_id])
        held = held.exclude(player_id__in=[one.id for one in tablemates])
    counts = attempts.filter(evidence=Attempt.Evidence.RECALLED).aggregate(
        tries=Count("pk"),
        right=Count("pk", filter=Q(correct=True)),
        with_tiles=Count("pk", filter=Q(aid=Attempt.Aid.TILES)),
    )
    latest_held = held.order_by("-pk").values_list("player__student__name", "prompt", "word")[:LATEST]
    rows = tuple(_result(*row) for row in attempts.order_by("-pk").values_list(*COLUMNS)[:LATEST])
    return Results(
        "play/teach/results.html",
        rows=rows,
        is_empty=not rows,
        class_id=session.school_class_id,
        activity_id=session.activity_id,
        held=tuple(dict.fromkeys(latest_held)),
        own_table_hidden=bool(tablemates),
        **counts,
    )


def _result(
    name: str, word: str, typed: str, correct: bool, evidence: str, aid: str, didnt_know: bool
) -> Result:
    if correct:
        mark = "success", "check", _("Right")
    elif evidence == Attempt.Evidence.FREE:
        mark = "neutral", "pencil", ""
    else:
        mark = "error", "cross", _("Missed")
    how = "" if evidence == Attempt.Evidence.RECALLED else str(Attempt.Evidence(evidence).label).lower()
    if aid == Attempt.Aid.TILES:
        how = _("with letter tiles")
    return Result(
        "play/teach/result.html", name, "" if didnt_know else typed, "" if correct else word, *mark, how
    )
