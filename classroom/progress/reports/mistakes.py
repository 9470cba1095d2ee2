"""What the misses have in common: words to reteach, confused pairs, and groups to teach together."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from classroom.progress.reports.selection import Selection
from classroom.progress.reports.words import WordResult, cards_of, hardest_words
from classroom.progress.review import ReviewWord
from classroom.rosters.models import Student
from decks.spelling import KINDS, PATTERNS, Advice, differences
from decks.text import normalise

WORDS_TO_RETEACH = 5
PAIRS_SHOWN = 5


class Miss(NamedTuple):
    student_id: int
    key: str
    kind: str
    pattern: str
    typed: str
    didnt_know: bool


class Lesson(NamedTuple):
    result: WordResult
    asked: ReviewWord
    # The word, with the letters marked that its commonest misspelling gets wrong.
    runs: tuple[tuple[str, bool], ...]
    typed: list[tuple[str, int]]
    didnt_know: int
    advice: Advice | None


class Pair(NamedTuple):
    words: tuple[str, ...]
    times: int
    students: int


class Group(NamedTuple):
    kind: str
    advice: Advice
    pattern: Advice | None
    # Each with their misses of this kind, and of all kinds.
    members: list[tuple[Student, int, int]]
    # Most missed first.
    keys: list[str]


def misses_in(selection: Selection) -> list[Miss]:
    return list(map(Miss._make, selection.counted().filter(correct=False).values_list(*Miss._fields)))


def lessons(selection: Selection, misses: list[Miss]) -> list[Lesson]:
    hardest = hardest_words(selection, WORDS_TO_RETEACH)
    cards = cards_of(selection, (word.key for word in hardest))
    found = []
    for word in hardest:
        own = [miss for miss in misses if miss.key == word.key]
        # Empty only if the miss arrived between the two queries.
        if own:
            typed = commonest(miss.typed for miss in own if miss.typed)[:3]
            spelling = cards[word.key].word
            runs = differences(spelling, typed[0][0] if typed else spelling)
            found.append(
                Lesson(
                    word,
                    cards[word.key],
                    runs,
                    typed,
                    sum(miss.didnt_know for miss in own),
                    KINDS.get(_main_kind(own)),
                )
            )
    return found


def confused_pairs(misses: list[Miss]) -> list[Pair]:
    """Either way round: night for knight and knight for night are one confusion."""
    writers = defaultdict(list)
    for miss in misses:
        if miss.kind == "twin":
            writers[tuple(sorted((miss.key, normalise(miss.typed))))].append(miss.student_id)
    pairs = [Pair(words, len(students), len(set(students))) for words, students in writers.items()]
    return sorted(pairs, key=lambda pair: (-pair.students, -pair.times, pair.words))[:PAIRS_SHOWN]


def groups(students: list[Student], misses: list[Miss]) -> list[Group]:
    """Each student who missed a word is in one group: that of their commonest kind of mistake."""
    by_student = defaultdict(list)
    for miss in misses:
        by_student[miss.student_id].append(miss)
    members = defaultdict(list)
    shared: dict[str, list[Miss]] = defaultdict(list)
    for student in students:
        own = by_student[student.pk]
        if kind := _main_kind(own):
            alike = [miss for miss in own if miss.kind == kind]
            members[kind].append((student, len(alike), len(own)))
            shared[kind] += alike
    found = []
    for kind, alike in shared.items():
        pattern, times = commonest(miss.pattern for miss in alike)[0]
        keys = [key for key, _times in commonest(miss.key for miss in alike)]
        usual = PATTERNS.get(pattern) if 2 * times >= len(alike) else None
        found.append(Group(kind, KINDS[kind], usual, members[kind], keys))
    return sorted(found, key=lambda group: (-len(group.members), group.kind))


def kinds_of(misses: list[Miss]) -> list[tuple[Advice, int]]:
    counts = commonest(miss.kind for miss in misses if miss.kind not in ("right", ""))
    return [(KINDS[kind], times) for kind, times in counts]


def patterns_of(misses: list[Miss]) -> list[tuple[Advice, int]]:
    counts = commonest(miss.pattern for miss in misses if miss.pattern)
    return [(PATTERNS[pattern], times) for pattern, times in counts]


def commonest(values: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(values).items(), key=lambda item: (-item[1], item[0]))


def _main_kind(misses: list[Miss]) -> str:
    """Ties go to the earlier kind. A right spelling that the teacher marked as missed is of no kind."""
    counts = Counter(miss.kind for miss in misses)
    return max(
        (kind for kind in KINDS if counts[kind] and kind != "right"), key=counts.__getitem__, default=""
    )
