import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.rosters.names import name_key, short_names


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ([("Ava", "Smith"), ("Ben", "Smith")], ["Ava", "Ben"]),
        ([("Ava", "Smith"), ("ava", "Jones")], ["Ava S", "ava J"]),
        ([("Ava", "Smith"), ("Ava", "Stone"), ("Ava", "Jones")], ["Ava Sm", "Ava St", "Ava J"]),
        ([("Ava", ""), ("Ava", "Smith")], ["Ava", "Ava S"]),
        ([("Ava S.", ""), ("Ava", "Smith"), ("Ava", "Jones")], ["Ava S.", "Ava Sm", "Ava J"]),
    ],
)
def test_classmates_see_no_more_of_a_name_than_it_takes(names, shown):
    assert short_names(names) == shown


NAMES = st.tuples(st.text("aAb .", min_size=1, max_size=3), st.text("aAb .", max_size=4))


@given(st.lists(NAMES, max_size=12, unique_by=lambda name: name_key(*name)))
def test_different_names_stay_different_when_shortened(names):
    assert len({name_key(name) for name in short_names(names)}) == len(names)
