"""A group's practice of one feature. Each student's words are chosen when they start, so all are new."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain, islice, zip_longest

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.changes import announce
from classroom.practice.choosing import Pick, without_twins
from classroom.practice.drills import accent_of
from classroom.practice.models import Assignment, Work
from classroom.progress.features.groups import patterns_missed
from classroom.progress.features.level import grade_for
from classroom.progress.features.profiles import profile_of
from classroom.progress.features.word_bank import checking_words
from classroom.progress.log import just_seen
from classroom.progress.models import Activity, FeatureLesson
from classroom.rosters.models import SchoolClass, Student
from decks.cards import HomophoneSet, Word
from decks.spelling import FEATURES
from decks.spelling.word_sums import parts_of

WORDS = 8
MOST_PATTERNS = 3
# Within this time, the same lesson for the same students is a second click.
SAME_CLICK = timedelta(minutes=10)


@transaction.atomic
def assign(school_class: SchoolClass, feature: str, students: Sequence[Student], due: datetime) -> Assignment:
    SchoolClass.objects.select_for_update(no_key=True).order_by().values("pk").get(pk=school_class.pk)
    same = school_class.assignments.filter(activity__lesson__feature=feature, closed_at=None)
    for earlier in same.select_related("activity"):
        is_fresh = timezone.now() - earlier.activity.started_at < SAME_CLICK
        is_untouched = not earlier.work.exclude(started_at=None).exists()
        if (is_fresh or is_untouched) and set(earlier.activity.given_to.all()) == set(students):
            return earlier
    title = _("New words: %(feature)s") % {"feature": FEATURES[feature].label}
    activity = Activity.objects.create(school_class=school_class, title=title, whole_class=False)
    activity.given_to.set(students)
    FeatureLesson.objects.create(activity=activity, feature=feature)
    assignment = school_class.assignments.create(
        activity=activity, deck_kind="words", card_data=[], word_count=WORDS, whole_class=False, due_at=due
    )
    Work.objects.bulk_create(Work(assignment=assignment, student=student) for student in students)
    announce("class", school_class.pk)
    return assignment


def new_words(student: Student, feature: str, count: int) -> list[Pick]:
    """Near the student's grade, on the patterns that they miss, and then on any of the feature's."""
    accent, profile = accent_of(student), profile_of(student)
    grade = grade_for(profile)
    met = set(student.attempts.values_list("key", flat=True).distinct())
    met |= just_seen(student.pk, timezone.now())
    # A homophone's pattern is its own twins, which are no longer new.
    evidence = profile[feature]
    missed = [] if feature == "homophone" else evidence.weak_patterns or patterns_missed([evidence], accent)
    by_pattern = [checking_words(feature, one, grade, accent, met) for one in missed[:MOST_PATTERNS]]
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_pattern)))
    words = _one_for_each_base(chain(in_turn, checking_words(feature, "", grade, accent, met)))
    picks = (Pick(word, HomophoneSet((Word(word),))) for word in islice(words, 2 * count))
    return without_twins(picks, count, accent)


def _one_for_each_base(words: Iterator[str]) -> Iterator[str]:
    """The feedback on "hopped" would give "hopping" away."""
    bases = set()
    for word in words:
        if (base := parts_of(word).base) not in bases:
            bases.add(base)
            yield word
