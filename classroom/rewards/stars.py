"""The one way to earn a star: for a finished piece of work, or for every few words learned or stuck with."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, tzinfo
from itertools import takewhile
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Count, Subquery
from django.utils import timezone

from classroom.progress.mastery import DAYS_THAT_COUNT
from classroom.progress.models import Attempt, Status
from classroom.rewards.effort import is_real_try
from classroom.rewards.goal import keep_goals
from classroom.rewards.models import CountedWord, Star
from classroom.rosters.models import Student

MOST_REPEATABLE_A_DAY = 3
WORDS_A_STAR = 5
FOR_WORDS = "words:"
# A word that is not secure yet counts all the same, once it has been tried on as many days as that takes.
DAYS_OF_STICKING_WITH = DAYS_THAT_COUNT
FROM_MEMORY = (Attempt.Evidence.RECALLED, Attempt.Evidence.AIDED)


def earn_star(student_id: int, work: str, repeatable: str = "", *, is_assigned: bool = False) -> None:
    """Call it when a student finishes something at which they really tried, whatever their marks.

    `work` names the piece, such as `table:12`, and earns once however often this is called. For work that the
    student can start again at will, `repeatable` names its sort, such as `game:pair`. Each sort earns once
    a day, and only a few sorts do. The first finish of what a teacher assigned is free of both limits.
    """
    student = Student.objects.select_related("school_class__school").get(pk=student_id)
    star = _new_star(student, work, repeatable)
    today = set(
        student.stars.filter(day=star.day).exclude(repeatable="").values_list("repeatable", flat=True)
    )
    if is_assigned and repeatable in today:
        star.repeatable = ""
    if is_assigned or not repeatable or len(today) < MOST_REPEATABLE_A_DAY:
        Star.objects.bulk_create([star], ignore_conflicts=True)
    _count_words(student)
    keep_goals(student.school_class)


def count_released_words(student_ids: Iterable[int]) -> None:
    """A test's words count from its release, which the students need not be there for."""
    for student in Student.objects.select_related("school_class__school").filter(pk__in=list(student_ids)):
        _count_words(student)


def earned_by(student: Student, work: str) -> int:
    """The work's own star, and those for words that came straight after it."""
    own = student.stars.filter(work=work).values("pk")
    since = list(student.stars.filter(pk__gte=Subquery(own)).order_by("pk").values_list("work", flat=True))
    return len(since[:1]) + len(list(takewhile(lambda name: name.startswith(FOR_WORDS), since[1:])))


def words_to_next_star(student: Student) -> int:
    return WORDS_A_STAR - student.counted_words.filter(has_star=False).count() % WORDS_A_STAR


def forget_purged_words(student_id: int) -> None:
    """Their stars stay."""
    still_logged = Attempt.objects.filter(student=student_id).values("key")
    CountedWord.objects.filter(student=student_id).exclude(key__in=still_logged).delete()


def stuck_with(tries: Iterable[tuple[str, str, datetime]], zone: tzinfo) -> set[str]:
    """Each try is a word's key, what was typed from memory, and when."""
    days: dict[str, set[date]] = defaultdict(set)
    for key, typed, at in tries:
        if is_real_try(key, typed):
            days[key].add(at.astimezone(zone).date())
    return {key for key in days if len(days[key]) >= DAYS_OF_STICKING_WITH}


def _newly_secure(student: Student) -> set[str]:
    # Standings leave out a test until it is released.
    secure = student.standings.filter(status=Status.SECURE)
    return set(secure.exclude(key__in=student.counted_words.values("key")).values_list("key", flat=True))


def _newly_stuck_with(student: Student) -> set[str]:
    tries = student.attempts.released().counted().filter(evidence__in=FROM_MEMORY)
    uncounted = tries.exclude(key__in=student.counted_words.values("key"))
    often = uncounted.values("key").annotate(tries=Count("key")).filter(tries__gte=DAYS_OF_STICKING_WITH)
    rows = tries.filter(key__in=often.values("key")).values_list("key", "typed", "at")
    return stuck_with(rows, _zone_of(student))


def _count_words(student: Student) -> None:
    keys = _newly_secure(student) | _newly_stuck_with(student)
    if not keys:
        return
    with transaction.atomic():
        words = [CountedWord(student=student, key=key) for key in sorted(keys)]
        CountedWord.objects.bulk_create(words, ignore_conflicts=True)
        waiting = student.counted_words.filter(has_star=False).order_by("pk")
        ids = list(waiting.select_for_update().values_list("pk", flat=True))
        if last_of_each_star := ids[WORDS_A_STAR - 1 :: WORDS_A_STAR]:
            stars = [_new_star(student, f"{FOR_WORDS}{pk}") for pk in last_of_each_star]
            Star.objects.bulk_create(stars, ignore_conflicts=True)
            waiting.filter(pk__lte=last_of_each_star[-1]).update(has_star=True)


def _new_star(student: Student, work: str, repeatable: str = "") -> Star:
    today = timezone.localdate(timezone=_zone_of(student))
    return Star(
        student=student, school_class_id=student.school_class_id, work=work, repeatable=repeatable, day=today
    )


def _zone_of(student: Student) -> tzinfo:
    return ZoneInfo(student.school_class.school.time_zone)
