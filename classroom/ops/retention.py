"""Deletes what is older than a school chooses to keep."""

import calendar
import logging
import threading
import time
from datetime import date, datetime
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from classroom.accounts.models import AuditEntry, School, User
from classroom.ops.erasure import erase_class, erase_student, scrub
from classroom.progress.log import JUST_SEEN
from classroom.progress.models import Activity, Attempt, Sighting
from classroom.rosters.models import Student

logger = logging.getLogger(__name__)

# Small transactions, so that moves get their turn in between.
BATCH = 500


def cutoff(school: School, now: datetime) -> datetime:
    year, month = divmod(now.year * 12 + now.month - 1 - school.retention_months, 12)
    return now.replace(year, month + 1, min(now.day, calendar.monthrange(year, month + 1)[1]))


def attempts_of(school: School) -> QuerySet[Attempt]:
    return Attempt.objects.filter(student__school_class__school=school)


def purge(school: School, now: datetime, teacher: User | None = None) -> str:
    """Returns what was deleted, as the audit log has it, or nothing."""
    from classroom.play.erasure import purge_sessions

    before = cutoff(school, now)
    counts = {
        "attempts": delete(attempts_of(school).filter(at__lt=before)),
        "sessions": purge_sessions(school, before),
    }
    classes = list(school.classes.filter(archived_at__lt=before))
    for school_class in classes:
        erase_class(school_class)
    students = list(Student.objects.filter(school_class__school=school, removed_at__lt=before))
    for student in students:
        erase_student(student)
    counts |= {"archived classes": len(classes), "removed students": len(students)}
    delete(Sighting.objects.filter(student__school_class__school=school, at__lt=now - JUST_SEEN))

    deleted = ", ".join(f"{what}: {count}" for what, count in counts.items() if count)
    if deleted:
        deleted = f"Before {before:%Y-%m-%d}. {deleted.capitalize()}"
        school.audit_entries.create(teacher=teacher, action=AuditEntry.Action.PURGE, detail=deleted)
    scrub()
    return deleted


def delete(rows: QuerySet[Any]) -> int:
    count = 0
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.model.objects.filter(pk__in=batch).delete()
        count += len(batch)
    return count


def purge_every_school(now: datetime) -> dict[School, str]:
    SessionStore.clear_expired()
    deleted = {school: purge(school, now) for school in School.objects.order_by("pk")}
    # Titles that outlived their class for the sake of work that has now gone too.
    delete(Activity.objects.filter(school_class=None, attempts=None))
    return deleted


def purge_if_due(last: date | None) -> date | None:
    """Returns the day of the last purge that finished."""
    now = timezone.now()
    if last == now.date():
        return last
    try:
        purge_every_school(now)
    except Exception:
        logger.exception("The daily purge failed, and will be tried again in an hour")
        return last
    finally:
        connection.close()
    return now.date()


def start_daily_purge() -> None:
    def keep_purging() -> None:
        last = None
        while True:
            last = purge_if_due(last)
            # By the hour, because a laptop's timers stop while it sleeps.
            time.sleep(3600)

    threading.Thread(target=keep_purging, name="purge", daemon=True).start()
