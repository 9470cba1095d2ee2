"""Results word by word, and the attempts' own copies of the cards."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet
from django.db.models.lookups import Exact

from classroom.progress.models import Attempt
from classroom.progress.reports.score import Score
from classroom.progress.reports.selection import Selection
from classroom.progress.review import CARD_TEXT, ReviewWord, best_card, review_word

RIGHT_AND_TRIES = {"right": Count("at", filter=Q(correct=True)), "tries": Count("at")}
_LATEST_WAS_MISSED: "Exact[bool]" = Exact(Max("at", filter=Q(correct=False)), Max("at"))


class WordResult(NamedTuple):
    key: str
    score: Score
    asked: int
    # Students whose latest try was a miss.
    still_missing: int

    @property
    def misses(self) -> int:
        return self.score.tries - self.score.right


def word_results(selection: Selection, keys: Iterable[str] | None = None) -> list[WordResult]:
    """Hardest first. A word that the class has since learned sinks, however often it was once missed."""
    cells = of_words(selection.counted(), keys).values_list("student_id", "key")
    sums: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for _student, key, right, tries, missing in cells.annotate(**RIGHT_AND_TRIES, missing=_LATEST_WAS_MISSED):
        word = sums[key]
        word[0] += right
        word[1] += tries
        word[2] += 1
        word[3] += bool(missing)
    results = [WordResult(key, Score(word[0], word[1]), *word[2:]) for key, word in sums.items()]
    return sorted(results, key=lambda word: (-word.still_missing, -word.misses / word.score.tries, word.key))


def hardest_words(selection: Selection, most: int) -> list[WordResult]:
    # Over a year, it is quicker to find the words that could lead before adding any up.
    cells = selection.counted().values_list("student_id", "key").annotate(missing=_LATEST_WAS_MISSED)
    missing = Counter(key for _student, key, _missing in cells.filter(missing=True))
    leaders = None
    if len(missing) >= most:
        fewest = missing.most_common(most)[-1][1]
        leaders = [key for key, students in missing.items() if students >= fewest]
    return [word for word in word_results(selection, leaders) if word.misses][:most]


def of_words(attempts: QuerySet[Attempt], keys: Iterable[str] | None) -> QuerySet[Attempt]:
    return attempts if keys is None else attempts.filter(key__in=list(keys))


def cards_of(selection: Selection, keys: Iterable[str] | None = None) -> dict[str, ReviewWord]:
    """Each word as it was asked, by key."""
    attempts = of_words(selection.logged(), keys)
    newest = attempts.values("key", "evidence", "aid").annotate(newest=Max("pk")).values("newest")
    copies = defaultdict(list)
    rows = Attempt.objects.filter(pk__in=newest).order_by("-pk").values_list("key", "word", CARD_TEXT)
    for key, word, card in rows:
        copies[key].append(review_word(word, card))
    return {key: best_card(newest_first) for key, newest_first in copies.items()}
