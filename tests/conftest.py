"""The cast that most tests share: a teacher with a class, a colleague, and an outsider."""

import itertools
import random
from types import SimpleNamespace

import pytest
from hypothesis import settings

from classroom.play import models
from classroom.play.tables import moves
from tests.factories import ClassFactory, StudentFactory, TeacherFactory

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_deals_every_run(monkeypatch):
    """So that a failure can be replayed, in a browser too."""
    random.seed(0)
    numbers = itertools.count()
    monkeypatch.setattr(models, "secrets", SimpleNamespace(token_hex=lambda _size: f"seed{next(numbers)}"))


@pytest.fixture(autouse=True)
def no_moves_counted(monkeypatch):
    """A rolled-back student's id is used again, and would bring their count of moves along."""
    monkeypatch.setattr(moves, "_moves_in_window", {})


@pytest.fixture
def teacher(db):
    return TeacherFactory(is_admin=True)


@pytest.fixture
def colleague(teacher):
    """At the same school, but not a teacher of the class."""
    return TeacherFactory(school=teacher.school)


@pytest.fixture
def outsider(db):
    """The admin of another school."""
    return TeacherFactory(is_admin=True)


@pytest.fixture
def school_class(teacher):
    return ClassFactory(school=teacher.school, teachers=[teacher])


@pytest.fixture
def student(school_class):
    return StudentFactory(school_class=school_class)
