"""A stored game and its moves. Seats are only numbers here."""

from django.db import models


class Table(models.Model):
    game = models.CharField(max_length=20)
    # Text and not JSON columns, which reorder keys. See `codec` and `pacing.Clock`.
    state = models.TextField()
    clock = models.TextField()
    deadline = models.DateTimeField(null=True, db_index=True)
    paused_at = models.DateTimeField(null=True)
    finished = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Table {self.pk}"


class DealtCards(models.Model):
    """The large part of a table's state, which most moves leave alone. See `Game.dealt`."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="dealt")
    data = models.TextField()

    def __str__(self) -> str:
        return f"Cards of table {self.pk}"


class Move(models.Model):
    class Source(models.TextChoices):
        PLAYER = "player"
        COMPUTER = "computer"
        STAND_IN = "stand_in"
        TEACHER = "teacher"
        TABLE = "table"

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    source = models.CharField(max_length=10, choices=Source)
    # The site's number for the player, and the browser's id for the move, so that a repeat counts once.
    author = models.BigIntegerField(null=True)
    token = models.CharField(max_length=40, blank=True)
    step = models.CharField(max_length=30)
    # A `rules.shared.Move` as JSON.
    data = models.TextField()
    at = models.DateTimeField()

    class Meta:
        # Only players' moves have an author, and rows without one never clash.
        constraints = [models.UniqueConstraint(fields=["table", "author", "token"], name="move_counts_once")]

    def __str__(self) -> str:
        return f"Move {self.pk}"
