from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_throttle_wait"),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sealed_reply", models.TextField(blank=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
