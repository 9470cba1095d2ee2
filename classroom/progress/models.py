"""The log of what students spelt. It keeps its own copy of everything, so decks can change freely."""

from typing import Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.rosters.models import SchoolClass, Student
from decks.text import normalise

LONGEST_WORD = 60
LONGEST_PROMPT = 700
LONGEST_TYPED = 80


class WordKeyField(models.CharField):  # type: ignore[type-arg]
    """The row's word in matching form, so that `They’re` and `they're` are one word. Fills itself in."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = normalise(model_instance.word)[:LONGEST_WORD]
        setattr(model_instance, self.attname, key)
        return key


class Activity(models.Model):
    """A session or an assignment, as reports name it and filter by it."""

    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="activities")
    title = models.CharField(max_length=150)
    deck_title = models.CharField(max_length=100, blank=True)
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title


class Mark(models.TextChoices):
    RIGHT = "right", _("Right")
    WRONG = "wrong", _("Missed")
    VOID = "void", _("Not counted")

    @classmethod
    def of(cls, correct: bool, voided: bool) -> "Mark":
        return cls.VOID if voided else cls.RIGHT if correct else cls.WRONG


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def counted(self) -> Self:
        """All but those that a teacher has voided."""
        return self.filter(voided=False)


class Attempt(models.Model):
    class Source(models.TextChoices):
        GAME = "game", _("Game")
        EXIT_CHECK = "exit_check", _("Exit check")
        ASSIGNMENT = "assignment", _("Assignment")
        REVIEW = "review", _("Review")

    class Evidence(models.TextChoices):
        RECALLED = "recalled", _("Unaided")
        AIDED = "aided", _("Aided")
        COPIED = "copied", _("Copied")
        FREE = "free", _("Free writing")

    class Aid(models.TextChoices):
        TILES = "tiles", _("Letter tiles")
        RETRY = "retry", _("Retry")
        NO_CLUE = "no_clue", _("No clue on the card")
        JUST_SEEN = "just_seen", _("Just seen")

    student = models.ForeignKey(Student, models.CASCADE, related_name="attempts")
    activity = models.ForeignKey(Activity, models.SET_NULL, null=True, related_name="attempts")
    source = models.CharField(max_length=12, choices=Source)
    at = models.DateTimeField(default=timezone.now)

    word = models.CharField(max_length=LONGEST_WORD)
    key = WordKeyField(max_length=LONGEST_WORD, default="", editable=False)
    # The `decks.cards.HomophoneSet` that the word came from, or a set of just the word.
    card = models.JSONField()
    prompt = models.CharField(max_length=LONGEST_PROMPT, blank=True)
    typed = models.CharField(max_length=LONGEST_TYPED)

    # The mark in force. A teacher's changes are rows of `MarkChange`; `kind` stays as it was judged.
    correct = models.BooleanField()
    voided = models.BooleanField(default=False)
    kind = models.CharField(max_length=20)
    pattern = models.CharField(max_length=20, blank=True)
    evidence = models.CharField(max_length=10, choices=Evidence)
    aid = models.CharField(max_length=10, choices=Aid, blank=True)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        indexes = [
            # Holds all that reports count, so that they never read the wide rows.
            models.Index(
                fields=[
                    *("student", "key", "at", "evidence", "aid", "correct", "voided"),
                    *("activity", "kind", "pattern", "typed"),
                ],
                name="attempts_for_reports",
            )
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @property
    def mark(self) -> Mark:
        return Mark.of(self.correct, self.voided)


class MarkChange(models.Model):
    """A teacher's ruling on an attempt. Changing it back is another row."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="changes")
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    before = models.CharField(max_length=5, choices=Mark)
    after = models.CharField(max_length=5, choices=Mark)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Attempt {self.attempt_id}: {self.before} to {self.after}"


class Status(models.TextChoices):
    NEEDS_HELP = "needs_help", _("Needs help")
    LEARNING = "learning", _("Learning")
    SECURE = "secure", _("Secure")
    TOO_EARLY = "too_early", _("Too early to say")


class Standing(models.Model):
    """Where a student stands with a word. Worked out from the log by `review`, and nowhere else."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="standings")
    key = models.CharField(max_length=LONGEST_WORD)
    word = models.CharField(max_length=LONGEST_WORD)
    status = models.CharField(max_length=10, choices=Status)
    # Unaided tries only.
    right = models.PositiveIntegerField()
    tries = models.PositiveIntegerField()
    # Misses of every sort.
    misses = models.PositiveIntegerField()
    due = models.DateTimeField(null=True)
    card = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "key"], name="one_standing_a_word")]
        indexes = [models.Index(fields=["student", "status"], name="standings_by_status")]

    def __str__(self) -> str:
        return f"Standing {self.pk}"


class Sighting(models.Model):
    """Words that were on a student's screen. Spelling one soon afterwards is not recall."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="sightings")
    words = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Sighting {self.pk}"
