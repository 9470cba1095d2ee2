import pytest

from classroom import changes
from tests.clients import client_for


@pytest.fixture(autouse=True)
def voices_folder(tmp_path, monkeypatch, settings):
    """No server voice and no clips, whatever the developer has installed."""
    settings.DATA_DIR = tmp_path
    monkeypatch.delenv("HEARHERE_VOICES", raising=False)
    return tmp_path / "voices"


@pytest.fixture
def device(student):
    return client_for(student)


@pytest.fixture
def announced(monkeypatch):
    """Topics in the order announced, on either database."""
    topics = []
    real = changes.topic
    monkeypatch.setattr(changes, "listeners", [lambda topic: None])
    monkeypatch.setattr(changes, "topic", lambda *what: topics.append(what) or real(*what))
    return topics
