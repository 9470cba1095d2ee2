from datetime import timedelta

import pytest
from django.utils import timezone

from tests.classroom.play.helpers import Time, enrol
from tests.lessons import Lesson


@pytest.fixture(autouse=True)
def no_limit_on_moves(settings):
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
