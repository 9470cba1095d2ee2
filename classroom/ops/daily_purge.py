"""The purge that nobody asked for. It doubts the clock, and leaves anything unusual to an admin."""

import logging
import threading
import time
from datetime import date, datetime, timedelta

from django.db import connection
from django.db.models import Max
from django.utils import timezone

from classroom.accounts.models import AuditEntry, School
from classroom.ops import retention

logger = logging.getLogger(__name__)

# Longer than a winter holiday with the laptop off, and shorter than a clock set to the wrong month.
LONGEST_BELIEVED_GAP = timedelta(days=21)
# Purges that keep up never find anything this far past the period.
LONG_OVERDUE = timedelta(days=31)
MANY_ATTEMPTS = 1000


def purge_unattended(school: School, now: datetime) -> str:
    """Returns what was deleted, as `retention.purge` does."""
    earlier = school.believed_time or last_sign_of_use(school) or now
    believed = believed_time(earlier, school.clock_read_at or earlier, now)
    School.objects.filter(pk=school.pk).update(clock_read_at=now, believed_time=believed)

    agreed = min(earlier, now)
    if is_unusually_large(school, retention.cutoff(school, agreed)):
        wait_for_admin(school, "Unusually much is old enough to delete")
        return ""
    deleted = retention.purge(school, agreed)
    if believed < now and retention.has_anything_before(school, retention.cutoff(school, now)):
        wait_for_admin(school, f"The date jumped from {believed:%Y-%m-%d} to {now:%Y-%m-%d}")
    else:
        School.objects.filter(pk=school.pk).update(purge_is_waiting=False)
    return deleted


def believed_time(believed: datetime, last_reading: datetime, now: datetime) -> datetime:
    """Follows the clock, but leaves out its jumps forward: a summer and a wrong year look the same."""
    if now - believed <= LONGEST_BELIEVED_GAP:
        return now
    step = now - last_reading
    return believed + step if timedelta(0) < step <= LONGEST_BELIEVED_GAP else believed


def last_sign_of_use(school: School) -> datetime | None:
    """Stands in for the last reading of the clock, where none was kept."""
    attempt = retention.attempts_of(school).aggregate(at=Max("at"))["at"]
    sign_in = school.teachers.aggregate(at=Max("last_login"))["at"]
    return max(filter(None, [attempt, sign_in]), default=None)


def is_unusually_large(school: School, before: datetime) -> bool:
    if retention.has_anything_before(school, before - LONG_OVERDUE):
        return True
    attempts = retention.attempts_of(school)
    old = attempts.filter(at__lt=before).count()
    return old > MANY_ATTEMPTS and 2 * old > attempts.count()


def wait_for_admin(school: School, reason: str) -> None:
    logger.warning("The purge of school %d is waiting for an admin, at /school/data/", school.pk)
    if School.objects.filter(pk=school.pk, purge_is_waiting=False).update(purge_is_waiting=True):
        school.audit_entries.create(action=AuditEntry.Action.PURGE, detail=f"Waiting for an admin. {reason}")


def purge_if_due(last: date | None) -> date | None:
    """Returns the day of the last purge that finished."""
    now = timezone.now()
    if last == now.date():
        return last
    try:
        retention.purge_every_school(now, purge_unattended)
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
