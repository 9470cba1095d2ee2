from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0004_latecomers_and_slides")]

    operations = [
        migrations.AddField("sessiontable", "seat_history", models.TextField(blank=True)),
        migrations.AddField("player", "stood_in", models.BooleanField(default=False)),
    ]
