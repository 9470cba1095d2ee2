import pytest

from classroom import changes


@pytest.fixture
def announced(monkeypatch):
    """The topics that open screens were told about."""
    topics = []
    monkeypatch.setattr(changes, "topic", lambda subject, pk: topics.append((subject, pk)) or "")
    monkeypatch.setattr(changes, "listeners", [str])
    return topics
