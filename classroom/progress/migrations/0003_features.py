import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("progress", "0002_tests_and_stamps"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="known_features",
            field=models.CharField(blank=True, default="", max_length=500),
        ),
        migrations.AddField(
            model_name="attempt",
            name="missed_features",
            field=models.CharField(blank=True, default="", max_length=500),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="evidence",
            field=models.CharField(
                choices=[
                    ("recalled", "Unaided"),
                    ("aided", "Aided"),
                    ("copied", "Copied"),
                    ("free", "Free writing"),
                    ("placement", "Placement check"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="source",
            field=models.CharField(
                choices=[
                    ("game", "Game"),
                    ("exit_check", "Exit check"),
                    ("assignment", "Assignment"),
                    ("review", "Review"),
                    ("test", "Test"),
                    ("paper", "Paper test"),
                    ("placement", "Placement check"),
                ],
                max_length=12,
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                fields=["student", "at", "evidence", "aid", "correct", "voided", "activity", "deck"],
                name="attempts_by_time",
            ),
        ),
        migrations.CreateModel(
            name="FeatureLesson",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("feature", models.CharField(max_length=30)),
                (
                    "activity",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lesson",
                        to="progress.activity",
                    ),
                ),
            ],
        ),
    ]
