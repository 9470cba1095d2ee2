import pytest

from tests.factories import StudentFactory


@pytest.fixture
def trio(school_class):
    names = [("Ava", "Sample", "007"), ("Björn", "Example", "0042"), ("Cy", "Test", "")]
    return [
        StudentFactory(school_class=school_class, first=first, last=last, external_id=external_id)
        for first, last, external_id in names
    ]
