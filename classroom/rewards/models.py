"""What students and classes have earned. None of it points at the work, so it outlasts the purge."""

from django.db import models
from django.utils import timezone

from classroom.progress.models import LONGEST_WORD
from classroom.rosters.models import SchoolClass, Student


class Star(models.Model):
    """One star in a student's sky. It holds no word and no mark."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="stars")
    # The class whose goal it counted toward.
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="stars")
    # What earned it, such as `drill:12`.
    work = models.CharField(max_length=40)
    # For work that a student can do again and again: what sort it is, such as `review`.
    repeatable = models.CharField(max_length=40, blank=True)
    day = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "work"], name="one_star_a_piece_of_work"),
            models.UniqueConstraint(
                fields=["student", "day", "repeatable"],
                condition=~models.Q(repeatable=""),
                name="one_star_a_day_for_repeats",
            ),
        ]

    def __str__(self) -> str:
        return f"Star {self.pk}"


class CountedWord(models.Model):
    """A word that has counted toward a star, so that it never counts twice. It is purged with its tries."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="counted_words")
    key = models.CharField(max_length=LONGEST_WORD)
    # False while it waits for the other words of its star.
    has_star = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "key"], name="a_word_counts_once")]

    def __str__(self) -> str:
        return f"Counted word {self.pk}"


class Goal(models.Model):
    """A number of stars for a class to reach together. All but its latest goal have been reached."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="goals")
    number = models.PositiveIntegerField()
    # Both are counts of all the stars that the class has earned.
    starts_at = models.PositiveIntegerField()
    ends_at = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school_class", "number"], name="one_goal_a_number")]

    def __str__(self) -> str:
        return f"Goal {self.number}"


class Find(models.Model):
    """Something in a class's collection. It does not say who found it."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="finds")
    key = models.CharField(max_length=60)
    found_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school_class", "key"], name="found_once_a_class")]

    def __str__(self) -> str:
        return self.key
