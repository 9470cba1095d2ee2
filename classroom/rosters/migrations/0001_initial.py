import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import classroom.rosters.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SchoolClass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "code",
                    models.CharField(
                        default=classroom.rosters.models.new_class_code, max_length=12, unique=True
                    ),
                ),
                (
                    "accent",
                    models.CharField(
                        choices=[("us", "US English"), ("uk", "UK English")], default="us", max_length=2
                    ),
                ),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
                (
                    "school",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="classes",
                        to="accounts.school",
                    ),
                ),
                ("teachers", models.ManyToManyField(related_name="classes", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="ClassInvitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key_hash", models.CharField(max_length=64, unique=True)),
                ("label", models.CharField(blank=True, max_length=100)),
                ("expires_at", models.DateTimeField()),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="rosters.schoolclass",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first", models.CharField(max_length=60)),
                ("last", models.CharField(blank=True, max_length=60)),
                ("name", models.CharField(max_length=125)),
                ("external_id", models.CharField(blank=True, max_length=64)),
                (
                    "card_salt",
                    models.CharField(default=classroom.rosters.models.new_card_salt, max_length=32),
                ),
                ("removed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "time",
                    models.CharField(
                        choices=[
                            ("usual", "Usual time"),
                            ("extra", "Time and a half"),
                            ("double", "Twice as long"),
                            ("untimed", "No timer"),
                        ],
                        default="usual",
                        max_length=10,
                    ),
                ),
                ("read_aloud", models.BooleanField(default=False)),
                ("large_text", models.BooleanField(default=False)),
                ("wide_spacing", models.BooleanField(default=False)),
                ("keyboard", models.BooleanField(default=False)),
                ("tiles", models.BooleanField(default=False)),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="students",
                        to="rosters.schoolclass",
                    ),
                ),
            ],
            options={
                "ordering": ["first", "last", "pk"],
            },
        ),
    ]
