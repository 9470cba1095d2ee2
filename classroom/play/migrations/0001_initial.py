import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import classroom.play.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("practice", "0001_initial"),
        ("progress", "0001_initial"),
        ("rosters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ClassPlan",
            fields=[
                (
                    "school_class",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="plan",
                        serialize=False,
                        to="rosters.schoolclass",
                    ),
                ),
                ("last_game", models.CharField(blank=True, max_length=20)),
                ("last_options", models.JSONField(default=dict)),
                ("tables", models.JSONField(default=list)),
                ("apart", models.JSONField(default=list)),
                ("allowed_words", models.JSONField(default=list)),
                ("blocked_words", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("deck_title", models.CharField(max_length=100)),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("class", "Class"),
                            ("homework", "Homework"),
                            ("trial", "Trial"),
                            ("practice", "Practice"),
                        ],
                        default="class",
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("lobby", "Lobby"), ("playing", "Playing"), ("ended", "Ended")],
                        db_index=True,
                        default="lobby",
                        max_length=10,
                    ),
                ),
                ("option_data", models.JSONField(default=dict)),
                ("largest_table", models.PositiveSmallIntegerField()),
                ("largest_fresh_table", models.PositiveSmallIntegerField(default=0)),
                ("seed", models.CharField(default=classroom.play.models.new_seed, max_length=32)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ends_at", models.DateTimeField(db_index=True, null=True)),
                ("time_is_up", models.BooleanField(default=False)),
                ("paused_at", models.DateTimeField(null=True)),
                ("paused_by_outage", models.BooleanField(default=False)),
                ("slide", models.PositiveSmallIntegerField(default=0)),
                (
                    "activity",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="sessions",
                        to="progress.activity",
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to="practice.assignment",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to="rosters.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("sitting_out", models.BooleanField(default=False)),
                ("online", models.BooleanField(db_index=True, default=True)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("timeouts_in_a_row", models.PositiveSmallIntegerField(default=0)),
                ("nudged_step", models.CharField(blank=True, max_length=30)),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="rosters.student",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="players", to="play.session"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HeldWord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word", models.CharField(max_length=80)),
                ("prompt", models.CharField(max_length=80)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="held_words",
                        to="play.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SessionCards",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="copy",
                        serialize=False,
                        to="play.session",
                    ),
                ),
                ("data", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="SessionTable",
            fields=[
                (
                    "table_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="games.table",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tables", to="play.session"
                    ),
                ),
            ],
            bases=("games.table",),
        ),
        migrations.AddField(
            model_name="player",
            name="table",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="players",
                to="play.sessiontable",
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(("mode", "class"), models.Q(("status", "ended"), _negated=True)),
                fields=("school_class",),
                name="one_open_session_a_class",
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("session", "student"), name="student_joins_once"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("session", "teacher"), name="teacher_joins_once"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("table", "seat"), name="one_player_a_seat"),
        ),
    ]
