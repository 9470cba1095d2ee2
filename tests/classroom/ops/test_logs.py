import errno
import io
import logging
import sqlite3

import pytest

from classroom.ops.logs import PrivateFormatter, PrivateHandler

NAME = "Zebedee"


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(PrivateFormatter())
    return caplog


def test_a_failing_page_is_logged_by_its_route_and_its_place_in_the_code(client, log, monkeypatch):
    def fail(code):
        raise ValueError(code)

    monkeypatch.setattr("classroom.rosters.views.joining.open_class", fail)
    client.raise_request_exception = False
    assert client.get(f"/join/{NAME}/?key={NAME}").status_code == 500
    assert "500 at /join/<str:code>/" in log.text
    assert "in fail" in log.text
    assert "ValueError" in log.text
    assert NAME not in log.text


def test_a_refused_host_is_not_quoted(client, log, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    assert client.get("/", headers={"host": NAME}).status_code == 400
    assert "DisallowedHost" in log.text
    assert NAME not in log.text


def test_numbers_are_kept_and_text_is_not(log):
    logging.getLogger("classroom.play").error("Table %d refused %s", 7, NAME)
    logging.getLogger("asyncio").error(f"Exception in callback greet({NAME})")
    logging.getLogger("uvicorn.error").error(f"Traceback (most recent call last):\nKeyError: {NAME}")
    logging.getLogger("classroom.play").error(KeyError(NAME))
    assert "Table 7 refused <str>" in log.text
    assert len(log.text.splitlines()) == 4
    assert NAME not in log.text


def test_a_line_that_cannot_be_written_is_dropped(capsys):
    (full := io.StringIO()).close()
    PrivateHandler(full).handle(logging.makeLogRecord({"msg": "Failed for %s", "args": (NAME,)}))
    assert capsys.readouterr().err == ""


def test_the_systems_own_reason_is_kept_through_a_chain(log):
    try:
        try:
            sqlite3.connect(":memory:").execute(f"SELECT {NAME}")
        except sqlite3.Error as error:
            raise OSError(errno.ENOSPC, NAME, NAME) from error
    except OSError:
        logging.getLogger("classroom.ops").exception("Failed")
    assert "SQLITE_ERROR" in log.text
    assert "No space left" in log.text
    assert NAME not in log.text
