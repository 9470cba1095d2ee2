import pytest

from decks.cards import HomophoneSet, Word
from tests.clients import client_for
from tests.factories import DeckFactory

NIGHT = HomophoneSet(
    (
        Word("night", "the dark hours", "Owls hunt at night."),
        Word("knight", "a soldier", "The knight rode off."),
    )
)
PAIR = HomophoneSet((Word("pair"), Word("pear")))
SEA = HomophoneSet((Word("sea"), Word("see")))


@pytest.fixture
def client(teacher):
    return client_for(teacher)


@pytest.fixture
def deck(teacher):
    return DeckFactory(owner=teacher, title="Week 1", cards=[NIGHT, PAIR, SEA])
