import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("state", models.TextField()),
                ("clock", models.TextField()),
                ("deadline", models.DateTimeField(db_index=True, null=True)),
                ("paused_at", models.DateTimeField(null=True)),
                ("finished", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Move",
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
                            ("player", "Player"),
                            ("computer", "Computer"),
                            ("stand_in", "Stand In"),
                            ("teacher", "Teacher"),
                            ("table", "Table"),
                        ],
                        max_length=10,
                    ),
                ),
                ("author", models.BigIntegerField(null=True)),
                ("token", models.CharField(blank=True, max_length=40)),
                ("step", models.CharField(max_length=30)),
                ("data", models.TextField()),
                ("at", models.DateTimeField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.table",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("table", "author", "token"), name="move_counts_once")
                ],
            },
        ),
    ]
