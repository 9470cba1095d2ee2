"""The log of what students spelt. It keeps its own copy of everything, so decks can change freely."""

from django.db import models
from django.utils import timezone

from classroom.rosters.models import SchoolClass, Student


class Activity(models.Model):
    """A session or an assignment, as reports name it and filter by it."""

    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="activities")
    title = models.CharField(max_length=150)
    deck_title = models.CharField(max_length=100, blank=True)
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title


class Attempt(models.Model):
    class Source(models.TextChoices):
        GAME = "game"
        EXIT_CHECK = "exit_check"
        ASSIGNMENT = "assignment"
        REVIEW = "review"

    class Evidence(models.TextChoices):
        RECALLED = "recalled"
        AIDED = "aided"
        COPIED = "copied"
        FREE = "free"

    class Aid(models.TextChoices):
        TILES = "tiles"
        RETRY = "retry"
        NO_CLUE = "no_clue"
        JUST_SEEN = "just_seen"

    student = models.ForeignKey(Student, models.CASCADE, related_name="attempts")
    activity = models.ForeignKey(Activity, models.SET_NULL, null=True, related_name="attempts")
    source = models.CharField(max_length=12, choices=Source)
    at = models.DateTimeField(default=timezone.now)

    word = models.CharField(max_length=60)
    # The `decks.cards.HomophoneSet` that the word came from, or a set of just the word.
    card = models.JSONField()
    prompt = models.CharField(max_length=700, blank=True)
    typed = models.CharField(max_length=80)

    correct = models.BooleanField()
    kind = models.CharField(max_length=20)
    pattern = models.CharField(max_length=20, blank=True)
    evidence = models.CharField(max_length=10, choices=Evidence)
    aid = models.CharField(max_length=10, choices=Aid, blank=True)

    def __str__(self) -> str:
        return f"Attempt {self.pk}"


class Sighting(models.Model):
    """Words that were on a student's screen. Spelling one soon afterwards is not recall."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="sightings")
    words = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Sighting {self.pk}"
