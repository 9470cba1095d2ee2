"""A limit on how fast one person can send moves. Each worker counts for itself."""

import time

from django.conf import settings

WINDOW_SECONDS = 10
_window = 0
_counts: dict[str, int] = {}


def is_too_fast(who: str) -> bool:
    global _window
    if (window := int(time.monotonic() // WINDOW_SECONDS)) != _window:
        _window = window
        _counts.clear()
    count = _counts[who] = _counts.get(who, 0) + 1
    return bool(count > settings.MOVES_IN_TEN_SECONDS)
