"""A pytest plugin for `bin/test --quick`: one case of each test that starts no browser, server or program."""

from pathlib import Path

from hypothesis import settings

TESTS = Path(__file__).parent
SLOW_PLACES = ("browser", "faults", "load", "released", "classroom/ops")
SLOW_FIXTURES = {"site", "transactional_db"}

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=10)


def pytest_sessionstart():
    """After conftest.py has loaded its own profile, and before any test is defined."""
    settings.load_profile("quick")


def pytest_ignore_collect(collection_path):
    return collection_path in [TESTS / place for place in SLOW_PLACES] or None


def pytest_collection_modifyitems(items):
    first_cases = {}
    for item in items:
        is_transactional = any(mark.kwargs.get("transaction") for mark in item.iter_markers("django_db"))
        if not (
            is_transactional or item.get_closest_marker("speech") or SLOW_FIXTURES & set(item.fixturenames)
        ):
            first_cases.setdefault(item.nodeid.partition("[")[0], item)
    items[:] = first_cases.values()
