from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="sessioncards", name="exit_list_data", field=models.JSONField(null=True)
        )
    ]
