from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0004_correct_stored_evidence"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="is_placement",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="drill",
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
    ]
