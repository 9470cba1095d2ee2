import pytest

from classroom import changes


@pytest.fixture
def announced(monkeypatch):
    """What open screens would hear, on either database."""
    topics = []
    monkeypatch.setattr(changes, "publish", lambda change: topics.append((change.subject, change.pk)))
    return topics
