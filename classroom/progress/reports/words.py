"""Results word by word, and the attempts' own copies of the cards."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Max, Q
from django.db.models.lookups import Exact

from classroom.progress.models import Attempt
from classroom.progress.reports.score import Score
from classroom.progress.reports.selection import Selection
from classroom.progress.review import CARD_TEXT, ReviewWord, best_card, review_word

RIGHT_AND_TRIES = {"right": Count("at", filter=Q(correct=True)), "tries": Count("at")}


class WordResult(NamedTuple):
    key: str
    score: Score
    asked: int
    # Students whose latest try was a miss.
    still_missing: int

    @property
    def misses(self) -> int:
        return self.score.tries - self.score.right


def word_results(selection: Selection) -> list[WordResult]:
    """Hardest first. A word that the class has since learned sinks, however often it was once missed."""
    latest_was_missed = Exact(Max("at", filter=Q(correct=False)), Max("at"))
    cells = selection.counted().values_list("student_id", "key")
    sums: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for _student, key, right, tries, missing in cells.annotate(**RIGHT_AND_TRIES, missing=latest_was_missed):
        word = sums[key]
        word[0] += right
        word[1] += tries
        word[2] += 1
        word[3] += bool(missing)
    results = [WordResult(key, Score(*word[:2]), *word[2:]) for key, word in sums.items()]
    return sorted(results, key=lambda word: (-word.still_missing, -word.misses / word.score.tries, word.key))


def hardest_words(selection: Selection, most: int) -> list[WordResult]:
    return [word for word in word_results(selection) if word.misses][:most]


def cards_of(selection: Selection, keys: Iterable[str] | None = None) -> dict[str, ReviewWord]:
    """Each word as it was asked, by key."""
    attempts = selection.logged() if keys is None else selection.logged().filter(key__in=list(keys))
    newest = attempts.values("key", "evidence", "aid").annotate(newest=Max("pk")).values("newest")
    copies = defaultdict(list)
    rows = Attempt.objects.filter(pk__in=newest).order_by("-pk").values_list("key", "word", CARD_TEXT)
    for key, word, card in rows:
        copies[key].append(review_word(word, card))
    return {key: best_card(newest_first) for key, newest_first in copies.items()}
