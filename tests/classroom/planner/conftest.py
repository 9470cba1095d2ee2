import pytest

from tests.classroom.planner.term import Term


@pytest.fixture
def term(teacher, school_class, monkeypatch):
    return Term(teacher, school_class, monkeypatch)


@pytest.fixture
def planned(term):
    """Three weeks from `MONDAY`, planned on the Friday before."""
    term.plan_weeks(3)
    return term
