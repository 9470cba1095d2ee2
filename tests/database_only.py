"""A pytest plugin for the run on PostgreSQL: only the site's tests that use the database and no browser."""

from pathlib import Path

SITE_TESTS = [Path(__file__).resolve().parent / name for name in ("classroom", "access")]


def uses_database(item):
    fixtures = set(item.fixturenames)
    asks = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
    return bool(asks) and "open_page" not in fixtures and any(map(item.path.is_relative_to, SITE_TESTS))


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
    items[:] = filter(uses_database, items)
