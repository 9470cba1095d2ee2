from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def next_day(monkeypatch):
    """Stops the clock. Each call moves it on a day."""
    days = [datetime(2026, 9, 7, 10, tzinfo=UTC)]
    monkeypatch.setattr(timezone, "now", lambda: days[-1])
    return lambda: days.append(days[-1] + timedelta(days=1))
