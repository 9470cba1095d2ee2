"""What clumsy users and broken browsers send gets an answer, and never a server error.

The fields are found by watching which ones each view reads, so a new field is tried without being listed.
"""

import re
from contextlib import contextmanager
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.urls import resolve

from classroom.accounts.forms import SchoolForm
from tests.access.asking import Ask, destination, prepared, send
from tests.access.checks import check_response
from tests.access.table import LIST, NOT_LOOKED_UP, TEACHERS, USUAL
from tests.access.world import MARKUP

LONG = "long " * 1000
ODD = [None, "a\0b", LONG, "9" * 30, "-1", "²٣", "0000-13-45T25:61", MARKUP + "\r\n\u202e😀"]
ODD_IN_PATHS = ["0", str(2**63 - 1), str(2**63), "9" * 5000, "-٣\0" + MARKUP]
ODD_COOKIES = ["", "short", "k" * 50, "é" * 10, r'"cut short\000\000"']
ASKS = [ask for ask in USUAL if ask.allowed]


@contextmanager
def noting_reads():
    reads = []

    def noting(method):
        return lambda data, name, *rest, **more: (
            reads.append((data, name)) or method(data, name, *rest, **more)
        )

    with pytest.MonkeyPatch.context() as patch:
        for method in ("__getitem__", "getlist"):
            patch.setattr(QueryDict, method, noting(getattr(QueryDict, method)))
        yield reads


def fields_read(world, ask):
    with noting_reads() as reads:
        request = send(world, ask.allowed[0], ask).wsgi_request
    parts = {"query": request.GET, "form": request.POST}
    found = [(part, name) for data, name in reads for part in parts if data is parts[part]]
    found += [(part, name) for part in parts for name in getattr(ask, part)]
    # `word0` stands for `word1` and the rest, and one house rule's field for the others.
    return {
        (part, re.sub(r"\d+|(?<=^rule_).*", "", name)): (part, name) for part, name in reversed(found)
    }.values()


def with_fields(ask, fields, value):
    changed = {"query": dict(ask.query), "form": dict(ask.form)}
    for part, name in fields:
        changed[part][name] = value
    return replace(ask, **changed)


@pytest.fixture(autouse=True)
def few_time_zones(monkeypatch):
    """Drawing the whole menu again with each refused form is slow."""
    monkeypatch.setattr(SchoolForm.base_fields["time_zone"], "choices", [("Europe/London", "London")])


@pytest.fixture(scope="module")
def tried():
    return set()


@pytest.mark.parametrize("ask", ASKS, ids=str)
def test_odd_fields(world, tried, ask):
    """Each field alone, the first time that a file of views reads it, and after that all at once."""
    views = resolve(send(world, "nobody", ask).wsgi_request.path).func.__module__
    with prepared(world, ask):
        fields = [one for one in fields_read(world, ask) if one[1] != "csrfmiddlewaretoken"]
        chooser = [ask.form.get(name) for name in ("form", "action")]
        keys = {one: (views, *one) for one in fields}
        new = [one for one in fields if keys[one] not in tried]
        old = [one for one in fields if one not in new and ask.form.get(one[1], "") not in chooser]
        tried.update(keys.values())
        for group in filter(None, [*([one] for one in new), old]):
            for value in ODD:
                print(group, repr(value)[:40])
                check_response(send(world, ask.allowed[0], with_fields(ask, group, value)))


@pytest.mark.parametrize("ask", {ask.route: ask for ask in ASKS if ask.path_values}.values(), ids=str)
def test_odd_paths(world, ask):
    for name in ask.path_values:
        for value in ODD_IN_PATHS:
            response = send(world, ask.allowed[0], replace(ask, path=ask.path | {name: value}))
            check_response(response)
            assert response.status_code == 404 or (ask.route, name) in NOT_LOOKED_UP, (name, value[:30])
            assert not response.written


@pytest.mark.parametrize("route", ["rosters:new_class", "library:new_deck"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.csv", b""),
        ("cut-short.xlsx", b"PK\3\4" + bytes(40)),
        ("photo.csv", bytes(range(256)) * 4),
        (f"{MARKUP}.csv", f"{MARKUP},{MARKUP}\na\0b,=1+1".encode()),
        ("n" * 300 + ".txt", LONG.encode("utf-16")),
    ],
    ids=["empty", "cut short", "binary", "markup", "long"],
)
def test_odd_files(world, route, name, content):
    form = LIST | {"text": "", "file": SimpleUploadedFile(name, content)}
    response = send(world, "teacher", Ask("POST", route, TEACHERS, form))
    check_response(response)
    assert (response.status_code, response.written) == (200, set())


@pytest.mark.parametrize("key", ODD_COOKIES)
def test_a_damaged_cookie_is_nobody(world, client, key):
    response = client.get("/teach/", headers={"Cookie": f"sessionid={key}; csrftoken={key}"})
    assert destination(response) == "/sign-in/"


def test_a_form_with_too_many_fields_is_refused_in_plain_words(world, settings):
    form = {"line": ["0"] * (settings.DATA_UPLOAD_MAX_NUMBER_FIELDS + 2)}
    response = send(world, "teacher", Ask("POST", "rosters:new_class", TEACHERS, form))
    assert (response.status_code, response.written) == (400, set())
    assert "We could not read that." in response.text


def test_moves_past_the_rate_limit_are_refused(world, settings):
    settings.MOVES_IN_TEN_SECONDS = 0
    response = send(world, "student", next(ask for ask in ASKS if ask.route == "play:move"))
    assert (response.status_code, response.written) == (429, set())
