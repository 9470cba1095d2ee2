import pytest

from classroom import changes


@pytest.fixture
def announced(monkeypatch):
    """What open screens would hear, on either database."""
    topics = []
    real = changes.topic
    monkeypatch.setattr(changes, "listeners", [lambda topic: None])
    monkeypatch.setattr(changes, "topic", lambda *what: topics.append(what) or real(*what))
    return topics
