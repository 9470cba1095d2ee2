import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import classroom.progress.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("rosters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Activity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=150)),
                ("deck_title", models.CharField(blank=True, max_length=100)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "school_class",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="activities",
                        to="rosters.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("game", "Game"),
                            ("exit_check", "Exit check"),
                            ("assignment", "Assignment"),
                            ("review", "Review"),
                        ],
                        max_length=12,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("word", models.CharField(max_length=60)),
                ("key", classroom.progress.models.WordKeyField(default="", editable=False, max_length=60)),
                ("card", models.JSONField()),
                ("prompt", models.CharField(blank=True, max_length=700)),
                ("typed", models.CharField(max_length=80)),
                ("correct", models.BooleanField()),
                ("voided", models.BooleanField(default=False)),
                ("kind", models.CharField(max_length=20)),
                ("pattern", models.CharField(blank=True, max_length=20)),
                (
                    "evidence",
                    models.CharField(
                        choices=[
                            ("recalled", "Unaided"),
                            ("aided", "Aided"),
                            ("copied", "Copied"),
                            ("free", "Free writing"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "aid",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("tiles", "Letter tiles"),
                            ("retry", "Retry"),
                            ("no_clue", "No clue on the card"),
                            ("just_seen", "Just seen"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "activity",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="attempts",
                        to="progress.activity",
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="rosters.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MarkChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "before",
                    models.CharField(
                        choices=[("right", "Right"), ("wrong", "Missed"), ("void", "Not counted")],
                        max_length=5,
                    ),
                ),
                (
                    "after",
                    models.CharField(
                        choices=[("right", "Right"), ("wrong", "Missed"), ("void", "Not counted")],
                        max_length=5,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "attempt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="progress.attempt",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Sighting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("words", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sightings",
                        to="rosters.student",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("word", models.CharField(max_length=60)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("needs_help", "Needs help"),
                            ("learning", "Learning"),
                            ("secure", "Secure"),
                            ("too_early", "Too early to say"),
                        ],
                        max_length=10,
                    ),
                ),
                ("right", models.PositiveIntegerField()),
                ("tries", models.PositiveIntegerField()),
                ("misses", models.PositiveIntegerField()),
                ("due", models.DateTimeField(null=True)),
                ("card", models.JSONField()),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="rosters.student",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                fields=[
                    "student",
                    "key",
                    "at",
                    "evidence",
                    "aid",
                    "correct",
                    "voided",
                    "activity",
                    "kind",
                    "pattern",
                    "typed",
                ],
                name="attempts_for_reports",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["student", "status"], name="standings_by_status"),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(fields=("student", "key"), name="one_standing_a_word"),
        ),
    ]
