"""P4, and P9's tagging."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType

PAIR_POINTS = 3
CROWD_POINTS = 1
TAG_POINTS = 1


def score_round(answers: Sequence[str | None], tags: Mapping[int, int] = MappingProxyType({})) -> list[int]:
    """`answers` holds each seat's word in matching form, or None. `tags` is {tagger: tagged}."""
    counts = Counter(word for word in answers if word)
    points = [
        0 if not word or counts[word] == 1 else PAIR_POINTS if counts[word] == 2 else CROWD_POINTS
        for word in answers
    ]
    for tagger, tagged in tags.items():
        if tagger != tagged and answers[tagger] and answers[tagger] == answers[tagged]:
            points[tagger] += TAG_POINTS
    return points
