import subprocess
import sys

import pytest

from games.rules import alien, pair
from tests.games.cards import SEEDS

LINKS = [2, 2, 5, 0]
GUESSES = [{1: 2, 2: 5, 3: 1}, {0: 2, 2: 4, 3: 0}, {0: 2, 1: 3, 3: 0}, {0: 2, 1: 2, 2: 1}]


@pytest.mark.parametrize(
    ("answers", "tags", "points"),
    [
        (["ball", "ball", "man", "man", "man", "day"], {}, [3, 3, 1, 1, 1, 0]),
        (["ball", None, None, "man"], {}, [0, 0, 0, 0]),
        (["ball", "ball", "man", "man", "man"], {0: 1, 1: 2, 2: 4}, [4, 3, 2, 1, 1]),
        (["ball"] * 8, {}, [1] * 8),
        (["", "", None, None], {0: 1, 2: 3}, [0, 0, 0, 0]),
        (["ball", "ball", "man"], {0: 1, 1: 0, 2: 2}, [4, 4, 0]),
    ],
)
def test_perfect_pair(answers, tags, points):
    assert pair.score_round(answers, tags) == points


@pytest.mark.parametrize(
    ("suspects", "alien_points"),
    [([1, 3, 0, None], 12), ([3, 3, 3, None], 4), ([None, 3, 3, None], 9), ([None, None, None, 0], 16)],
)
def test_the_alien_clones_whoever_did_not_name_it(suspects, alien_points):
    assert alien.score_round(3, LINKS, GUESSES, suspects) == [5, 4, 3, alien_points]


def test_nothing_is_cloned_with_two_seats():
    assert alien.score_round(0, [1, 4], [{1: 4}, {0: 1}], [None, None]) == [2, 2]


def test_missing_guesses_and_guessing_your_own_signal_score_nothing():
    assert alien.score_round(2, [0, 1, 2], [{0: 0}, {}, {1: 1}], [2, 2, None]) == [0, 1, 1]


def test_scoring_imports_without_django():
    program = (
        "import sys; from games.rules import alien, pair;"
        "print(pair.score_round(['a', 'a']), alien.score_round(0, [1, 4], [{1: 4}, {}], [None, None]),"
        "'django' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", program], cwd=SEEDS.parent, capture_output=True, text=True)
    assert ran.stdout.strip() == "[3, 3] [1, 1] False", ran.stderr
