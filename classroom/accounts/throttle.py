"""Slows down guessing. It counts by account and never by address, because a school shares one."""

import math
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import Throttle

FREE_TRIES = 5
# Minutes to wait after the last free try, and after each one that follows.
WAITS = (1, 2, 5, 15, 30)
FORGOTTEN_AFTER = timedelta(days=1)


@transaction.atomic
def take_try(key: str, free_tries: int = FREE_TRIES) -> bool:
    """Whether a try is allowed now. It is counted first, so that guesses sent together all count."""
    throttle, _created = Throttle.objects.select_for_update().get_or_create(key=key)
    now = timezone.now()
    if throttle.open_at > now:
        return False
    throttle.tries = 1 if throttle.open_at < now - FORGOTTEN_AFTER else throttle.tries + 1
    over = throttle.tries - free_tries
    throttle.open_at = now + timedelta(minutes=WAITS[min(over, len(WAITS) - 1)] if over >= 0 else 0)
    throttle.save()
    return True


def minutes_to_wait(keys: Iterable[str]) -> dict[str, int]:
    """For those of the keys that are locked."""
    now = timezone.now()
    locked = Throttle.objects.filter(key__in=list(keys), open_at__gt=now)
    return {throttle.key: math.ceil((throttle.open_at - now) / timedelta(minutes=1)) for throttle in locked}


def clear(keys: Iterable[str]) -> None:
    Throttle.objects.filter(key__in=list(keys)).delete()
    Throttle.objects.filter(open_at__lt=timezone.now() - FORGOTTEN_AFTER).delete()


def clear_starting_with(prefix: str) -> None:
    Throttle.objects.filter(key__startswith=prefix).delete()
