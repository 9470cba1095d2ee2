import itertools
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from classroom.play import models
from tests.classroom.play.helpers import Time, enrol
from tests.lessons import Lesson


@pytest.fixture(autouse=True)
def same_deals_every_run(monkeypatch, settings):
    numbers = itertools.count()
    monkeypatch.setattr(models, "secrets", SimpleNamespace(token_hex=lambda _size: f"seed{next(numbers)}"))
    settings.MOVES_IN_TEN_SECONDS = 100_000


@pytest.fixture
def time(monkeypatch):
    # Models' defaults still read the real clock, and must not lie in this one's future.
    stopped = Time(timezone.now() + timedelta(minutes=10))
    monkeypatch.setattr(timezone, "now", lambda: stopped.now)
    return stopped


@pytest.fixture
def begin(school_class, time):
    """Starts a lesson with this many new students."""

    def lesson(game, students, **options):
        return Lesson(school_class, game, enrol(school_class, students), **options)

    return lesson


@pytest.fixture(params=["pair", "alien"])
def game(request):
    return request.param
