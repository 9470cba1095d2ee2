import pytest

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
