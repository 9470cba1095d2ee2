from django.db import Error


def test_health_says_what_is_wrong(client, db, monkeypatch):
    assert client.get("/health").content == b"ok\n"
    monkeypatch.setattr("classroom.ops.health.LEAST_FREE_BYTES", 2**70)
    response = client.get("/health")
    assert (response.status_code, response.content) == (503, b"disk full\n")

    def lost():
        raise Error

    monkeypatch.setattr("classroom.accounts.models.School.objects.exists", lost)
    assert client.get("/health").content == b"database unavailable\n"
